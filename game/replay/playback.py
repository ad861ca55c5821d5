"""Plays a replay's commands into a new round: forwards, to any moment, or to check it."""

import json
from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import Any

from game.errors import GameError
from game.replay.file import Change, Replay
from game.replay.recorder import Recorder
from game.sim.ecs.snapshots import Snapshot
from game.sim.ecs.ticks import NEVER, to_ticks
from game.sim.round import Round
from game.sim.shared.commands import IDLE, Command
from game.sim.shared.events import Event, as_json

SNAPSHOT_TICKS = to_ticks(10)
"""Playback keeps one snapshot for each stretch of this many ticks, and seeking back plays on from one."""

Advance = Callable[[tuple[Command, ...], int], list[Event]]


class Playback:
    def __init__(self, replay: Replay) -> None:
        """Start at the beginning of a replay. Raises GameError if the replay cannot be played."""
        self.replay = replay
        self.round = Round(replay.read_setup())
        script = _script(replay.commands, len(self.round.setup.chefs))
        self._ticks, self._commands = [*script, NEVER], [*script.values()]
        self._snapshots: list[Snapshot] = [self.round.snapshot()]

    @property
    def finished(self) -> bool:
        return self.round.state.now >= self.replay.result.ticks or self.round.state.ending is not None

    def step(self) -> list[Event]:
        return self._advance(self.round.advance, self.round.state.now + 1)

    def seek(self, tick: int) -> None:
        """Go back or forward to a tick, or to the end if that comes first."""
        nearest = min(tick // SNAPSHOT_TICKS, len(self._snapshots) - 1)
        if not nearest * SNAPSHOT_TICKS <= self.round.state.now <= tick:
            self.round.restore(self._snapshots[nearest])
        while self.round.state.now < tick and not self.finished:
            self._advance(self.round.advance, tick)

    def _advance(self, advance: Advance, until: int) -> list[Event]:
        """Play on no further than the next change of command, or the next snapshot."""
        state, next_snapshot = self.round.state, len(self._snapshots) * SNAPSHOT_TICKS
        line = bisect_right(self._ticks, state.now)
        events = advance(
            self._commands[line - 1], min(until, self._ticks[line], next_snapshot, self.replay.result.ticks)
        )
        if state.now == next_snapshot:
            self._snapshots.append(self.round.snapshot())
        return events

    def verify(self) -> Recorder:
        """Record the round again, so that it can go on. Raises GameError unless its events and result are the same."""
        replay, recorder = self.replay, Recorder(self.round)
        recorder.id = replay.id
        self.seek(0)
        while not self.finished:
            self._advance(recorder.advance, NEVER)
        if replay.result.reason == "stopped":
            recorder.stop()
        known = [as_json(tick, event) for tick, event in recorder.log if event.type in replay.event_types]
        for then, now in zip_longest(*json.loads(json.dumps([replay.events, known])), fillvalue=dict[str, Any]()):
            if not then or not _holds(now, then):
                seconds = min(event["t"] for event in (then, now) if event)
                raise GameError(f"This replay plays out differently at {seconds:g} s.")
        if self.round.result().changed(digest=replay.result.digest) != replay.result:
            raise GameError("This replay plays out differently from its recorded result.")
        return recorder


def _holds(event: dict[str, Any], recorded: dict[str, Any]) -> bool:
    """Say whether an event matches its record. An event may have gained fields since it was recorded."""
    return all(key in event and event[key] == value for key, value in recorded.items())


def _script(changes: Iterable[Change], chefs: int) -> dict[int, tuple[Command, ...]]:
    """Give everyone's commands after each tick on which any of them changed."""
    commands, tick = [IDLE] * chefs, 0
    script = {0: tuple(commands)}
    for wait, chef, dx, dy, act, pick, dash in changes:
        tick += wait
        commands[chef] = Command(dx, dy, act, pick, dash)
        script[tick] = tuple(commands)
    return script
