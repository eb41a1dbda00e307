"""A run in words: narration, worked steps and advice."""
