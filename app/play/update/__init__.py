"""Intents: functions from one state to the next, a file for each kind."""
