"""Files, arrays and typed text, read as tables."""
