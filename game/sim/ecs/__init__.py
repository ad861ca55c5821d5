"""What any fixed-step simulation on esper needs. Nothing here knows about cooking."""
