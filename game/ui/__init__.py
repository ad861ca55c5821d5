"""The window. Only this package imports arcade and pyglet, and it never changes a round's world."""
