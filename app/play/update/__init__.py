"""The updates that every activity shares: moves, hints, playback, navigation and time."""
