"""Says what a designer's save has changed."""

from collections.abc import Iterator
from typing import Any

from game.content.problems import quoted


def differences(old: Any, new: Any, path: str = "") -> Iterator[str]:
    """Describe each key that differs between two tables."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old | new:
            yield from differences(old.get(name), new.get(name), f"{path}.{name}" if path else name)
    elif old is None or new is None:
        yield from [] if old is new else [f"{path} {'added' if old is None else 'removed'}"]
    elif old != new:
        short = all(len(quoted(value)) < 24 for value in (old, new))
        yield f"{path}: {quoted(old)} to {quoted(new)}" if short else f"{path} changed"
