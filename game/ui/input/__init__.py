"""Turns keys and pads into menu controls and chefs' commands."""
