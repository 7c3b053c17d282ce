"""What the table can be used for. Each activity owns its game, its answers and its scene."""
