"""The tiles that a level's `[legend]` gives a letter to. Every new kind of tile is one of these."""

import string
from collections.abc import Container
from typing import Annotated, Self

from pydantic import AfterValidator, model_validator

from game.content.fields import Def, Id, Number, key
from game.content.kitchen_map import TILES, Tile
from game.content.source import Table

_LETTERS = string.ascii_uppercase + string.ascii_lowercase + "567890!$%&*+?/|:;()[]{}_-"


def letter_for(name: str, taken: Container[str]) -> str:
    """For a new entry: from its name if one of those is free, and empty if none is."""
    wishes = [letter for letter in name.upper() + name if letter in _LETTERS] + list(_LETTERS)
    return next((letter for letter in wishes if letter not in TILES and letter not in taken), "")


def _free_letter(letter: str) -> str:
    if letter in TILES:
        raise ValueError(f'"{letter}" is always {TILES[letter].name}. Choose another character')
    if len(letter) != 1 or not "!" <= letter <= "~" or letter in '\\"':
        raise ValueError('a tile is one ASCII letter, digit or sign, other than \\ and ". Choose another')
    return letter


Letter = Annotated[str, AfterValidator(_free_letter)]


class GateDef(Def):
    open_seconds: Number = key("Seconds that it stays open.", 1, 60)
    shut_seconds: Number = key("Seconds that it stays shut.", 0.5, 60)
    offset_seconds: Number = key("How far into its cycle it starts; it is open first.", 0, 120, default=0)


class LegendEntry(Def):
    crate: Id | None = key("A crate of this ingredient.", default=None)
    gate: GateDef | None = key("Floor with a gate that opens and shuts on a timer.", default=None)
    prop: Id | None = key("A plain counter with this entry of props.toml on it, only for show.", default=None)

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            kinds = " or ".join(f"a {kind}" for kind in type(self).model_fields)
            raise ValueError(f'a tile is either {kinds}. Write one, such as {{ crate = "tomato" }}')
        return self

    @property
    def tile(self) -> Tile:
        if self.crate:
            return Tile("crate", f"the {self.crate} crate", ingredient=self.crate)
        if self.prop:
            return Tile("counter", f"a counter with {self.prop.replace('_', ' ')}", prop=self.prop)
        return Tile("gate", "a gate that starts later" if self.gate and self.gate.offset_seconds else "a gate")


EXAMPLES: list[Table] = [
    {"gate": {"open_seconds": 3, "shut_seconds": 3}},
    {"gate": {"open_seconds": 3, "shut_seconds": 3, "offset_seconds": 3}},
]
"""What the editor's palette offers, besides each ingredient's crate and each prop."""
