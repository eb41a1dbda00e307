"""The state behind the window. No widgets."""
