"""Finding the header, footer, types and roles in a grid of cells."""
