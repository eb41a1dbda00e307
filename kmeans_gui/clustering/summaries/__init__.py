"""What is said of finished clusters and of new rows."""
