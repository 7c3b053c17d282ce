"""What can be said of a position or a game, from the solver's findings. No words, and no state."""
