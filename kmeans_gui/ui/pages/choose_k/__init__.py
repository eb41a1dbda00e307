"""The Choose k page."""
