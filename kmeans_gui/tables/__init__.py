"""Descriptions of the tables that the window shows and the exports write."""
