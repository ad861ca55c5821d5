"""Works out the tiles that each tool covers, and their mirror images."""

from game.content.kitchen.map import Mirror, Place, reflected
from game.studio.editor.draft import STARTS, Draft, Ink, Patch


def line(start: Place, end: Place) -> list[Place]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    return [(start[0] + round(dx * step / steps), start[1] + round(dy * step / steps)) for step in range(steps + 1)]


def rectangle(start: Place, end: Place, *, hollow: bool = False) -> list[Place]:
    left, right = sorted((start[0], end[0]))
    top, bottom = sorted((start[1], end[1]))
    return [
        (x, y)
        for y in range(top, bottom + 1)
        for x in range(left, right + 1)
        if not hollow or x in (left, right) or y in (top, bottom)
    ]


def flood(draft: Draft, start: Place) -> list[Place]:
    """Return the tiles that are like the one at `start` and are joined to it."""
    if not draft.holds(start):
        return []
    letter, found, seen = draft.rows[start[1]][start[0]], [start], {start}
    for x, y in found:
        for place in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if place not in seen and draft.holds(place) and draft.rows[place[1]][place[0]] == letter:
                seen.add(place)
                found.append(place)
    return found


def mirrored(draft: Draft, patch: Patch, mirror: Mirror | None) -> Patch:
    """Return the patch with its reflection."""
    if not mirror:
        return patch

    def reflect(ink: Ink) -> Ink:
        if isinstance(ink, str):
            return reflected(ink, mirror)
        is_owned = isinstance(ink, dict) and str(ink.get("chef")) in set(STARTS)
        return ink | {"chef": int(reflected(str(ink["chef"]), mirror))} if is_owned else ink

    sideways = mirror == "sideways"
    right, bottom = draft.width - 1, draft.height - 1
    return {**{(right - x, y) if sideways else (x, bottom - y): reflect(ink) for (x, y), ink in patch.items()}, **patch}


def moved(patch: Patch, dx: int, dy: int) -> Patch:
    return {(x + dx, y + dy): ink for (x, y), ink in patch.items()}
