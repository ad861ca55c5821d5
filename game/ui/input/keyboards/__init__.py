"""What pyglet leaves out of its key events, read from each system: where a key is, and what the layout calls it."""
