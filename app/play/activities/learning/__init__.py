"""Lessons, puzzles and practice. None of them touches the player's own game or its figures."""
