"""Every screen, as axe sees it."""
