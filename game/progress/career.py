"""Which of the career's levels are open."""

from game.content.career import Career
from game.progress.profile import Progress


def open_levels(progress: Progress, career: Career) -> list[str]:
    """In order: the first, each one after a starred level, and any that has stars itself."""
    levels = career.levels
    passed = {name for name in levels if progress.stars.get(name)}
    return [
        name
        for index, name in enumerate(levels)
        if index == 0 or name in passed or levels[index - 1] in passed
    ]


def next_level(progress: Progress, career: Career) -> str:
    """The furthest that is open."""
    return open_levels(progress, career)[-1]
