"""What a level must agree on with the catalog, and with itself."""
