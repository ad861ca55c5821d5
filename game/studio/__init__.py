"""Holds the logic of the tools that designers and level makers run. None of it opens a window."""
