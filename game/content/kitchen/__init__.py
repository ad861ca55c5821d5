"""These modules describe a kitchen: its tiles, its menu, and who can make what in it."""
