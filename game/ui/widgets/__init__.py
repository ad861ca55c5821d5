"""Buttons, fields and the other parts from which screens are made."""
