"""Turns PNG and SVG files into what their makers see, and notes whatever cannot be shown so."""
