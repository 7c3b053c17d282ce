"""Habits across games: finished games are reviewed while the device is idle, and what the player
keeps doing is told in Statistics.
"""
