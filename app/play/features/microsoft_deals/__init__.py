"""Working through Microsoft's first 32,000 deals, as players did on Windows."""
