"""Draws a round from its view, and turns its events into motion and sound."""
