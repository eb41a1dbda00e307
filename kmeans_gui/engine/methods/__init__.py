"""The clustering methods, and what they have in common."""
