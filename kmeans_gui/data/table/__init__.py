"""The immutable table, its columns and its edits."""
