"""Tables as CSV, Excel, JSON and text to paste."""
