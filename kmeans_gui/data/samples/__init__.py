"""Built-in examples and generated data."""
