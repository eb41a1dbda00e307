"""Formats that store their own names and types."""
