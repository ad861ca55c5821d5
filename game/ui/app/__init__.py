"""The window, its loop and sound, and its dealings with the desktop."""
