"""Reads boards and moves as people and other programs write them, in linear time."""
