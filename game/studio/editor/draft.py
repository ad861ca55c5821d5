"""A kitchen being made. A draft never changes: each edit gives a new one, so undoing is only going back."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from game.content.kitchen.legend import letter_for
from game.content.kitchen.map import MAX_SIDE, TILES, WALKABLE, Place, layout_rows
from game.content.kitchen.recipes import CHOPPED
from game.content.problems import KeyPath
from game.content.reading.source import Table

Ink = str | Table
"""An ink says what a tile is, whatever letter it has here: one of the fixed letters, or a legend entry."""
Patch = Mapping[Place, Ink]
Edge = Literal["left", "right", "top", "bottom"]

NEW_NAME = "My Kitchen"
STARTS = "1234"
_FLOOR = {letter for letter, tile in TILES.items() if tile.kind in WALKABLE}


@dataclass(frozen=True)
class Draft:
    rows: tuple[str, ...]
    keys: Table
    """These are all of the file's values. Their layout is the one that was opened, and only lends its indentation."""
    own_letters: frozenset[str] = frozenset()
    """These letters were in the legend when it was opened. They stay even when unused; those added since do not."""

    @classmethod
    def of(cls, values: Table) -> "Draft":
        """Make a draft from a file's values. The layout must be text of a legal size, and the legend a table."""
        return cls(_rows_of(values["layout"]), values, frozenset(values.get("legend", {})))

    @classmethod
    def blank(cls, width: int = 13, height: int = 7) -> "Draft":
        rows = ["#" * width, *[f"#{'.' * (width - 2)}#"] * (height - 2), "#" * width]
        return cls.of(
            {"format": 1, "mode": "kitchen", "name": NEW_NAME, "layout": "\n".join([*rows, ""]), "legend": {}}
        )

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def legend(self) -> Table:
        legend: Table = self.keys.get("legend", {})
        return legend

    def values(self) -> Table:
        """Return the values that the draft's file should hold."""
        opened: str = self.keys["layout"]
        if _rows_of(opened) == self.rows:
            return self.keys
        lines = opened.split("\n")
        used = list(layout_rows(opened)) or [0]
        if len(used) == self.height and lines[used[0]].strip():
            for number, row in zip(used, self.rows, strict=True):
                lines[number] = lines[number].replace(lines[number].strip(), row, 1)
        else:
            indent = lines[used[0]].removesuffix(lines[used[0]].lstrip())
            lines[used[0] : used[-1] + 1] = [indent + row for row in self.rows]
        return self.keys | {"layout": "\n".join(lines)}

    def holds(self, place: Place) -> bool:
        return 0 <= place[0] < self.width and 0 <= place[1] < self.height

    def ink_at(self, place: Place) -> Ink:
        letter = self.rows[place[1]][place[0]]
        ink: Ink = letter if letter in TILES else self.legend.get(letter, letter)
        return ink

    def painted(self, patch: Patch) -> "Draft":
        """Return the draft with a patch painted on it.

        What falls outside is left out. A chef's start is moved, since there is only one.
        """
        grid, legend = [list(row) for row in self.rows], dict(self.legend)
        for (column, row), ink in patch.items():
            if not self.holds((column, row)):
                continue
            if letter := ink if isinstance(ink, str) else _letter_in_legend(ink, legend, self.rows):
                if letter in STARTS:
                    grid = [["." if tile == letter else tile for tile in line] for line in grid]
                grid[row][column] = letter
        return self._with(["".join(line) for line in grid], legend)

    def erased(self, places: Iterable[Place]) -> "Draft":
        """Return the draft with these places turned back to floor or, along the outer edge, to wall."""
        inside = range(1, self.width - 1), range(1, self.height - 1)
        return self.painted({(x, y): "." if x in inside[0] and y in inside[1] else "#" for x, y in places})

    def resized(self, edge: Edge, change: int) -> "Draft":
        """Move a wall outwards or inwards. What stands on it goes with it, and walls that meet it grow."""
        sideways = edge in ("left", "right")
        lines = ["".join(column) for column in zip(*self.rows, strict=True)] if sideways else list(self.rows)
        if edge in ("right", "bottom"):
            lines.reverse()
        inner = "".join("#" if _FLOOR.isdisjoint(tiles) else "." for tiles in zip(*lines[1:3] or lines, strict=True))
        fresh = f"#{inner[1:-1]}#" if len(inner) > 1 else "."
        if change > 0:
            lines[1:1] = [fresh] * min(change, MAX_SIDE - len(lines))
        else:
            del lines[1 : 1 + max(0, min(-change, len(lines) - 3))]
        if edge in ("right", "bottom"):
            lines.reverse()
        return self._with(["".join(row) for row in zip(*lines, strict=True)] if sideways else lines, self.legend)

    def _with(self, rows: list[str], legend: Table) -> "Draft":
        wanted = self.own_letters.union(*rows)
        legend = {letter: entry for letter, entry in legend.items() if letter in wanted}
        keys = self.keys if legend == self.legend else self.keys | {"legend": legend}
        return dataclasses.replace(self, rows=tuple(rows), keys=keys)

    def value_at(self, path: KeyPath) -> Any:
        """Return the value at a path, or None if the key is not set."""
        value: Any = self.keys
        for step in path:
            try:
                value = value[step]
            except (LookupError, TypeError):
                return None
        return value

    def with_value(self, path: KeyPath, value: Any) -> "Draft":
        """Return the draft with a key set. None takes the key out, and its table or list too if that is left empty."""
        if value == self.value_at(path):
            return self
        return dataclasses.replace(self, keys=_set(self.keys, path, value))

    def replaced_by(self, values: Table) -> "Draft":
        """Return a draft of another kitchen, to be saved in the same file."""
        return dataclasses.replace(self, rows=_rows_of(values["layout"]), keys=values | {"layout": self.keys["layout"]})


def _rows_of(layout: str) -> tuple[str, ...]:
    rows = list(layout_rows(layout).values()) or ["#"]
    width = max(map(len, rows))
    return tuple(row.ljust(width, "#") for row in rows)


def _set(held: Any, path: KeyPath, value: Any) -> Any:
    """Return a copy with a key set. A table in a list stays even when empty, so that later ones keep their places."""
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        items = held if isinstance(held, list) else []
        value = _set(items[step], rest, value) if rest else value
        return [*items[:step], *([] if value is None else [value]), *items[step + 1 :]]
    table = held if isinstance(held, dict) else {}
    value = (_set(table.get(step), rest, value) or None) if rest else value
    return {key: kept for key, kept in (table | {step: value}).items() if kept is not None}


def _letter_in_legend(entry: Table, legend: Table, rows: tuple[str, ...]) -> str:
    """Return an entry's letter in the legend, adding it if need be, or an empty string if every letter is taken."""
    for letter, known in legend.items():
        if known == entry and len(letter) == 1 and letter not in TILES:
            return letter
    named = (entry.get(key) for key in ("crate", "station", "prop")) if isinstance(entry, dict) else ()
    name = str(next(filter(None, named), "gate")).removeprefix(CHOPPED)
    if letter := letter_for(name, set(legend).union(*rows)):
        legend[letter] = entry
    return letter
