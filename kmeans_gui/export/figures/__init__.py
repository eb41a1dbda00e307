"""Charts drawn with matplotlib and saved as figures."""
