"""The loop that plays a round, and what becomes of one that ends or is left."""
