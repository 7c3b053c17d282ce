"""Statistics: what the player's record adds up to."""
