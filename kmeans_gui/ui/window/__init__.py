"""The main window, its layout, actions and menus."""
