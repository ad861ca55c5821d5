"""The kitchen editor, less its window: the draft, what can be done to it, its history and its file."""
