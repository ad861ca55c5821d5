"""Puts pictures, boxes and text on the screen. Nothing here knows about the game."""
