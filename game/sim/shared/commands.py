"""What a chef means to do on one tick, whether keys, a pad, a bot or a replay says so."""

from typing import NamedTuple


class Command(NamedTuple):
    dx: int = 0
    """-1 is west and 1 is east."""
    dy: int = 0
    """-1 is north and 1 is south."""
    act: bool = False
    """Use the station ahead, throw, serve the pizza, or go on from its result card."""
    pick: int | None = None
    """Add the ingredient on this button."""
    dash: bool = False


IDLE = Command()
