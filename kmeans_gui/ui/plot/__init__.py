"""Charts drawn on screen, and the gestures on them."""
