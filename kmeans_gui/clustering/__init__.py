"""From a table and settings to a run, its result, or a sweep over k."""
