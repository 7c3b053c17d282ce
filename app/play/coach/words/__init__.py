"""The coach's facts as sentences, and the cards that they light."""
