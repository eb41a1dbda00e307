"""Rules that choose the first centres."""
