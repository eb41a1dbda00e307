"""k-modes, for categories."""
