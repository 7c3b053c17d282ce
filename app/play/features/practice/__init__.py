"""Practice: the moves that lost the player's own games come back on later days, to be tried
again.
"""
