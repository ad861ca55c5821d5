"""Works out which of the career's levels are unlocked."""

from game.content.career import Career
from game.progress.profile import Progress


def open_levels(progress: Progress, career: Career) -> list[str]:
    """Return the unlocked levels in order: the first, any that is starred or skipped, and the one after each."""
    levels = career.levels
    passed = {name for name in levels if progress.stars.get(name) or name in progress.skipped}
    return [name for index, name in enumerate(levels) if index == 0 or name in passed or levels[index - 1] in passed]


def next_level(progress: Progress, career: Career) -> str:
    """Return the furthest unlocked level of the career."""
    return open_levels(progress, career)[-1]


def skip(progress: Progress, level_id: str) -> None:
    if level_id not in progress.skipped:
        progress.skipped.append(level_id)
