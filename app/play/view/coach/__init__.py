"""The coach's facts in words and pictures."""
