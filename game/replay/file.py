"""The replay file: gzipped JSON, data only, with a checksum.

A replay holds what players can see, and nothing of how the world is kept, so it outlasts any change that leaves play
the same. A key that its set-up lacks takes its default, and one that the game does not know is passed over.
"""

import gzip
import hashlib
import json
import zlib
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from game.content.checks.level_checks import check_level
from game.content.checks.teams import why_not
from game.content.kitchen.recipes import check_recipes
from game.content.loading.entry_checks import fixed_stations
from game.content.problems import only_warnings
from game.content.reading.source import MAX_FILE_BYTES, read_bytes
from game.content.schema.catalog import Catalog
from game.content.schema.fields import Def
from game.errors import GameError
from game.files import write_atomically
from game.replay.upgrade import upgraded
from game.sim.ecs.ticks import to_ticks
from game.sim.round import SIMULATION, Result
from game.sim.shared.setup import Setup

FORMAT = 2
MAX_SECONDS = 6 * 3600
MAX_UNPACKED_BYTES = 40_000_000

_Axis = Annotated[int, Field(ge=-1, le=1)]
Change = tuple[
    Annotated[int, Field(ge=0)],
    Annotated[int, Field(ge=0, le=3)],
    _Axis,
    _Axis,
    bool,
    Annotated[int, Field(ge=0)] | None,
    bool,
]
"""A change holds the ticks since the change before, the chef, and the fields of their new command."""


class NewerReplay(GameError):
    pass


class Replay(Def):
    format: Literal[2] = 2
    simulation: int = SIMULATION
    id: str = Field(pattern="^[0-9a-f]{16}$")
    level_name: str
    chef_names: tuple[str, ...] = Field(min_length=1, max_length=4)
    result: Result
    events: list[dict[str, Any]]
    """The events are stored as `sim --events` prints them."""
    setup: dict[str, Any]
    commands: list[Change]
    event_types: tuple[str, ...]
    """These are the types that the game knew when it recorded the round. Later types are no part of the record."""
    pack: str = ""
    stakes: Literal["career", "quick", "none"] = "none"
    """Together with `pack`, this says where a round that was kept for later is to be paid."""
    devices: tuple[str, ...] = ()
    """These steered the human chefs of a kept round, and give everyone the same chef back."""

    @property
    def plays(self) -> bool:
        return self.simulation == SIMULATION

    def read_setup(self) -> Setup:
        """Return the round's set-up. Raises GameError unless it is sound and was made for this simulation."""
        if not self.plays:
            raise GameError(
                f"This round was recorded by version {self.simulation} of the simulation, and this is version "
                f"{SIMULATION}. Its result and timeline can be shown, but it cannot be played."
            )
        try:
            setup = Setup.model_validate(self.setup, extra="ignore")
        except ValidationError as error:
            raise GameError("This replay's set-up is not one that the game writes: it has been altered.") from error
        catalog = setup.catalog
        sound = (
            _hangs_together(catalog)
            and all(name in catalog.assists for name in setup.assists)
            and all(item in catalog.shop for item in setup.items)
            and only_warnings(check_level(setup.level, catalog))
            and not why_not(setup.level, len(setup.chefs))
            and all(chef < len(setup.chefs) for _, chef, *_ in self.commands)
        )
        if not sound:
            raise GameError("This replay's data does not hang together: it has been altered.")
        return setup


def _hangs_together(catalog: Catalog) -> bool:
    """Say whether a catalog has all that it names, and the stations on which every kitchen relies."""
    stations = catalog.stations
    return (
        bool(catalog.customers)
        and all(name in stations and not stations[name].differences(kind) for name, kind in fixed_stations().items())
        and all(name in catalog.ingredients for recipe in catalog.recipes.values() for name in recipe.ingredients)
        and not any(check_recipes(catalog))
    )


def _checksum(values: object) -> str:
    return hashlib.sha256(json.dumps(values, separators=(",", ":")).encode()).hexdigest()


def save_replay(path: Path, replay: Replay) -> None:
    values = replay.model_dump(mode="json")
    text = json.dumps(values | {"checksum": _checksum(values)}, separators=(",", ":"))
    content = gzip.compress(text.encode(), compresslevel=6, mtime=0)
    if len(content) > MAX_FILE_BYTES or replay.result.ticks > to_ticks(MAX_SECONDS):
        raise GameError(f"{path}: this round is too long for a replay, which holds 6 hours and 1 MB at most.")
    write_atomically(path, content)


def load_replay(path: Path) -> Replay:
    """Read a replay's file. Raises GameError for anything that is not a whole replay."""
    content, unpacker = read_bytes(path), zlib.decompressobj(wbits=31)
    if not content.startswith(b"\x1f\x8b"):
        raise GameError(f"{path}: this is not a Lunch Rush replay.")
    try:
        text = unpacker.decompress(content, MAX_UNPACKED_BYTES)
        if not unpacker.eof:
            raise GameError(f"{path}: this replay is {'too large' if unpacker.unconsumed_tail else 'cut short'}.")
        values = json.loads(text)
        if values["format"] > FORMAT:
            raise NewerReplay(f"{path}: this replay is from a newer version of Lunch Rush.")
        if values.pop("checksum") == _checksum(values) and not unpacker.unused_data:
            replay = Replay.model_validate(upgraded(values))
            if 0 <= replay.result.ticks <= to_ticks(MAX_SECONDS) and _is_timeline(replay):
                return replay
    except (zlib.error, ValueError, KeyError, TypeError, RecursionError):
        pass
    raise GameError(f"{path}: this replay is damaged, or has been altered.")


def _is_timeline(replay: Replay) -> bool:
    return len(replay.chef_names) == len(replay.result.scores) and all(
        0 <= event["t"] <= MAX_SECONDS and isinstance(event["type"], str) and event.get("chef", 1) in (1, 2, 3, 4)
        for event in replay.events
    )
