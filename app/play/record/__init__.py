"""The player's attempts and results, and what they add up to."""
