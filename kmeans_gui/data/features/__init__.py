"""A table's columns as the matrix that is clustered."""
