"""The player's own game. It is the one feature that is downloaded before the first move."""
