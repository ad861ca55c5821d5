"""These models declare the keys of every data file, with their ranges and meanings."""
