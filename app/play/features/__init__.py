"""A folder or file for each thing that the player can do.

Each is listed in registry/installed.py.
"""
