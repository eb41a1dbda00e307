"""From many features to the two or three directions that a plot shows."""
