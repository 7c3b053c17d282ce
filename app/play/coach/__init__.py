"""The coach: its `facts`, their `words`, its turns in `hints` and its messages in `advice`."""
