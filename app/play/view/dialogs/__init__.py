"""A file for each dialog. They load after the first move is possible."""
