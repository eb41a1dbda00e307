"""Trying a range of k, and choosing among its values."""
