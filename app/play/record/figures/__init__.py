"""What is worked out from the games: totals, streaks, trophies, the rating and the trend."""
