"""Sound and the cascade of a win. They load after the first move is possible."""
