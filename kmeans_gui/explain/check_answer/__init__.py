"""Checking a hand calculation against a run."""
