"""Evidence for the number of clusters."""
