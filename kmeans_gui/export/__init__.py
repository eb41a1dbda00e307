"""Writing tables, figures and reports."""
