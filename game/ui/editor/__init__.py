"""The kitchen editor on screen. Its logic is in `game.studio.editor`."""
