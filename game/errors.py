"""The one kind of failure that is the user's to mend rather than ours."""


class GameError(Exception):
    """Its text is a whole message: it is shown as it is, with no traceback."""


def printable(text: str) -> str:
    """Spell out control characters, so that text from a file cannot steer a terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)
