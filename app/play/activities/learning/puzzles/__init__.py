"""Playing the published puzzles."""
