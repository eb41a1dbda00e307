"""Examples, icons, translations and templates."""
