"""Puzzles: positions from real deals, each with a goal and a proved shortest way to it."""
