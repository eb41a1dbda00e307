"""Small shared widgets, and the theme."""
