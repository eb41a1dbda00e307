"""Tools for maintainers. The Makefile runs them."""
