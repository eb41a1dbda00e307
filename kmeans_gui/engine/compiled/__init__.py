"""Support for the loops that Numba compiles."""
