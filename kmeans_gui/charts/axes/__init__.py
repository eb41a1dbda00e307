"""Ticks, their labels and the box around three dimensions."""
