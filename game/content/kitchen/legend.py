"""A level's `[legend]` gives letters to these tiles. Every new kind of tile is one of these."""

import string
from collections.abc import Container, Iterator, Mapping
from typing import Annotated, Self

from pydantic import AfterValidator, model_validator

from game.content.kitchen.map import TILES, Tile, TileKind
from game.content.problems import Fault, check_reference
from game.content.reading.source import Table
from game.content.schema.catalog import StationKind
from game.content.schema.fields import Def, Id, Number, PartName, Whole, key

_LETTERS = string.ascii_uppercase + string.ascii_lowercase + "567890!$%&*+?/|:;()[]{}_-"


def letter_for(name: str, taken: Container[str]) -> str:
    """Give a free letter for a new entry, from its name if possible, or "" if none is left."""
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
    crate: PartName | None = key("A crate of this part or, with station, what that station hands out.", default=None)
    station: Id | None = key("This entry of stations.toml.", default=None)
    chef: Whole | None = key("Whose the station is, if its entry says that it is owned.", 1, 4, default=None)
    gate: GateDef | None = key("Floor with a gate that opens and shuts on a timer.", default=None)
    prop: Id | None = key("A plain counter with this entry of props.toml on it, only for show.", default=None)

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if bool(self.station_id) + bool(self.gate) + bool(self.prop) != 1:
            raise ValueError(
                'a tile is either a crate or a station or a gate or a prop. Write one, such as { crate = "tomato" }'
            )
        return self

    @property
    def station_id(self) -> str | None:
        return self.station or (self.crate and "crate")

    def tile(self, stations: Mapping[str, StationKind]) -> Tile:
        """Give the tile that the entry stands for. An unknown station is a plain counter."""
        if self.prop:
            return Tile("counter", f"a counter with {self.prop.replace('_', ' ')}", prop=self.prop)
        if self.gate:
            return Tile("gate", "a gate that starts later" if self.gate.offset_seconds else "a gate")
        name = self.station_id or ""
        if name not in stations:
            return Tile("counter", "an unknown station")
        kind, owner = stations[name], self.chef - 1 if self.chef else None
        words = f"the {self.crate} " if self.crate else "the "
        words += kind.name.lower() + (f" of chef {self.chef}" if self.chef else "")
        return Tile(_tile_kind(kind), words, owner, self.crate or "", station=name)

    def check(self, stations: Mapping[str, StationKind]) -> Iterator[Fault]:
        """Say where the entry does not give what its station needs. The paths start at the entry."""
        kind = stations.get(self.station_id or "")
        if self.station and not kind:
            yield from check_reference(("station",), "station", self.station, stations)
            return
        for name, value, needed, meaning, example in (
            ("crate", self.crate, kind and kind.dispenses, "hands something out", '"tomato"'),
            ("chef", self.chef, kind and kind.owned, "is owned", "1"),
        ):
            if needed and not value:
                yield Fault((), f"this station {meaning}. Add {name}, such as {name} = {example}.")
            elif value and not needed:
                yield Fault((name,), f"this is only for a station that {meaning}. Remove it.")


def _tile_kind(station: StationKind) -> TileKind:
    """Name the built-in station whose part it plays in a kitchen."""
    if station.is_worktop:
        return "worktop"
    if station.holds:
        return "stove" if station.makes_salads else "plate" if station.owned or station.holds != "anything" else "pass"
    return "crate" if station.dispenses else "seat" if station.serves else "bin"


EXAMPLES: list[Table] = [
    {"gate": {"open_seconds": 3, "shut_seconds": 3}},
    {"gate": {"open_seconds": 3, "shut_seconds": 3, "offset_seconds": 3}},
]
"""The editor's palette offers these, besides each ingredient's crate and each prop."""
