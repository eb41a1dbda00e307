"""k-means: Lloyd's iteration, its accelerations and the search for the lowest J."""
