"""One package for each way to cook. Modes never import each other."""
