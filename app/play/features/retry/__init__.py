"""Trying a mistake again, with the better move kept hidden. The review and practice both use it."""
