"""The way from a question to the solver, and back with a finding."""
