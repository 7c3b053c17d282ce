"""Runs the solver: in its worker, or failing that on the page."""
