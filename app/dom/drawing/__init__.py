"""Puts the views on the page."""
