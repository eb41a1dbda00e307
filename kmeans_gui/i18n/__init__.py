"""Translation, and numbers and lists written for people."""
