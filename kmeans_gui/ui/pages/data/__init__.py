"""The Data page: getting the table ready to cluster."""
