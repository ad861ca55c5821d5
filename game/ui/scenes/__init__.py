"""Draws a round from its state, and turns its events into motion and sound."""
