"""Reads from each system what pyglet's key events leave out: where a key is, and what the layout calls it."""
