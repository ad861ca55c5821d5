"""A kitchen's tiles, and who can reach what in it."""
