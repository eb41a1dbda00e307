"""The window: it draws the model and forwards gestures to it."""
