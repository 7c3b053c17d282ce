"""Packs of deals that can be won under other rules: Baker's Game, one cell and no cells."""
