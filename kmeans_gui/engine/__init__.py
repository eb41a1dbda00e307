"""Clustering on NumPy arrays: starts, iteration, methods, search and scores."""
