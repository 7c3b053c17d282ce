"""History: the list of past games, and what can be done with each."""
