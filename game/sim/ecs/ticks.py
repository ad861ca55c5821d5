"""The simulation counts in whole numbers, so that it plays out the same on every machine."""

TICKS_PER_SECOND = 60
NEVER = 2**30 - 1
"""The deadline of something that is not going to happen: 207 days of play."""
WHOLE = 1000
"""Factors and shares are counted in thousandths."""


def to_ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def to_seconds(ticks: float) -> float:
    return ticks / TICKS_PER_SECOND


def ticks_to_cover(amount: int, rate: int) -> int:
    """Count the ticks that an amount takes at some rate a tick, with the last part tick as a whole one."""
    return -(-amount // rate)


def to_thousandths(share: float) -> int:
    return round(share * WHOLE)
