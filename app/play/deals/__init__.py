"""The kinds of deal, and their addresses."""
