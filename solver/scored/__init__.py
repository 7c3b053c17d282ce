"""The searches that score positions: best-first for a win, and the beam that shortens it."""
