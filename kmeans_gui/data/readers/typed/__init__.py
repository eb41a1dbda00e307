"""Reading what is typed or pasted."""
