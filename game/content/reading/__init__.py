"""Reads TOML as people write it, and names the line of whatever is wrong."""
