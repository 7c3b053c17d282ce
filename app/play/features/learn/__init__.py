"""The path from the first lesson to rated games, and the guided game on it."""
