"""Picking a plan and then playing it, in a lesson, a puzzle or the guided game."""
