"""Work on other threads, and its cached results."""
