"""Holds the player's screens and dialogs, one to a module, and the protocols by which they see the window."""
