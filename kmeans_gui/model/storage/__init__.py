"""Opening, saving, exporting, recovery and preferences."""
