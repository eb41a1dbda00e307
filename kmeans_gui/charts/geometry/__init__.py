"""Geometry for plots: density images, Voronoi regions and label placement."""
