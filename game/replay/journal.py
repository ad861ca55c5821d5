"""A journal extends a saved replay a few seconds at a time, so that saving never costs more as a round goes on.

It is a file of JSON lines beside the replay. A line that a crash cut short, or that was written twice, is passed over.
"""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.content.schema.fields import Def
from game.errors import GameError
from game.replay.file import Change, Replay
from game.sim.round import Result


class Stretch(Def):
    """Holds what was recorded between the tick `since` and the tick of its result."""

    since: int
    result: Result
    commands: list[Change]
    events: list[dict[str, Any]]


def append_stretches(journal: Path, stretches: Iterable[Stretch]) -> None:
    """Add to a journal, and wait until the disk has it. Raises GameError if that fails."""
    try:
        with journal.open("ab") as file:
            file.writelines(b"\n" + stretch.model_dump_json().encode() for stretch in stretches)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise GameError(f"{journal}: cannot be saved: {error.strerror}.") from error


def extended(replay: Replay, journal: Path) -> Replay:
    """Give a replay that goes on as far as its journal does. Raises OSError if the journal cannot be read."""
    result, commands, events = replay.result, [*replay.commands], [*replay.events]
    for line in journal.read_bytes().splitlines() if journal.exists() else ():
        with contextlib.suppress(ValidationError):
            stretch = Stretch.model_validate_json(line)
            if stretch.since == result.ticks and not result.reason:
                result = stretch.result
                commands += stretch.commands
                events += stretch.events
    return replay.changed(result=result, commands=commands, events=events)
