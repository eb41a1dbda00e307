"""Descriptions of the plots that the window and the exports draw."""
