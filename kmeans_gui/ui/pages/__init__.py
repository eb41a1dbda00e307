"""The tabs of tables and charts."""
