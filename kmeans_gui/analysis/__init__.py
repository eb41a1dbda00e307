"""A table and settings in, numbers and plot descriptions out, for every interface alike."""
