"""The learned weights of each game."""
