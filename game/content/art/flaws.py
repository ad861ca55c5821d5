"""Defines what can be wrong with a picture."""

from typing import NamedTuple

MAX_PIXELS_A_SIDE = 4096
TOO_LARGE = f"this picture is over the limit of {MAX_PIXELS_A_SIDE} pixels a side. Shrink it."


class BadPicture(Exception):
    """The picture cannot be drawn at all. Its text says what is wrong, and what to do about it."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Flaw(NamedTuple):
    """Describes a way in which a picture that can be drawn does not show as its maker sees it."""

    message: str
    line: int = 1


def check_size(*sides: float) -> None:
    if any(side > MAX_PIXELS_A_SIDE for side in sides):
        raise BadPicture(TOO_LARGE)
