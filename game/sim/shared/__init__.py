"""What two or more modes use. Nothing here asks which mode is running."""
