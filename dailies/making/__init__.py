"""How the published data is made: choosing deals, setting tiers and pars, and the census."""
