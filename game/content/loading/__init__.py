"""Reads the built-in data and a pack over it, and notices when they change."""
