"""Keeps what lasts between rounds: the profile, the shop, the career, scores and settings."""
