"""The Steps page and its tabs."""
