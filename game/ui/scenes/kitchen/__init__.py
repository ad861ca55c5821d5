"""The kitchen on screen."""
