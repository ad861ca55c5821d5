"""Holds the kitchen editor's logic: the draft, what can be done to it, its history and its file."""
