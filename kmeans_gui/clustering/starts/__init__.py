"""Starts as the user gives them, and how the start rules compare."""
