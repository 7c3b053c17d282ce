"""What the solver has found, as facts about the cards. The views put them into words."""
