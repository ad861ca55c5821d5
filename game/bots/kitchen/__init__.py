"""The bot in a kitchen: it chooses an order, picks one errand at a time, and steers there."""
