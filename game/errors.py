"""The one kind of failure that is the user's to mend rather than ours, and help with wording it."""


class GameError(Exception):
    """Its text is a whole message: it is shown as it is, with no traceback."""


def printable(text: str) -> str:
    """Spell out control characters, so that text from a file cannot steer a terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def counted(number: int, noun: str) -> str:
    """One chef, but two chefs."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
