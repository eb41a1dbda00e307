"""Tables: reading, roles, edits, features, examples and project files."""
