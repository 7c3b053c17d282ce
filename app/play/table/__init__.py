"""The table as a surface: geometry, gestures, tap targets and focus."""
