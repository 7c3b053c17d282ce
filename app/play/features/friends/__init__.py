"""Friends: one link carries recent results, which are kept by person and add up to a table."""
