"""Writes down a round as it is played."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from game.replay.file import Change, Replay
from game.replay.journal import Stretch
from game.sim.round import Round
from game.sim.shared.commands import IDLE, Command
from game.sim.shared.events import Event, as_json, event_types


class Mark(NamedTuple):
    """Marks a place in a recording: its tick, and how much of each kind had been written down by then."""

    tick: int
    commands: int
    events: int


class Recorder:
    """Steps a round, and keeps its commands (only where they change) and its events."""

    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.id = secrets.token_hex(8)
        self.log: list[tuple[int, Event]] = []
        self._changes: list[Change] = []
        self._last: Sequence[Command] = (IDLE,) * len(round_.setup.chefs)
        self._changed_at = 0

    def step(self, commands: Sequence[Command]) -> list[Event]:
        return self.advance(tuple(commands), self.round.state.now + 1)

    def advance(self, commands: tuple[Command, ...], until: int) -> list[Event]:
        """Hold the same commands up to a later tick, or only until something happens."""
        timeline = self.round.state.timeline
        if commands != self._last and not timeline.ending:
            for chef, command in enumerate(commands):
                if command != self._last[chef]:
                    self._changes.append((timeline.now - self._changed_at, chef, *command))
                    self._changed_at = timeline.now
            self._last = commands
        events = self.round.advance(commands, until)
        if events:
            self.log += [(timeline.now, event) for event in events]
        return events

    def stop(self) -> None:
        """End the round before its rules do."""
        if not self.round.state.ending:
            self.log.append((self.round.state.now, self.round.stop()))

    def mark(self) -> Mark:
        return Mark(self.round.state.now, len(self._changes), len(self.log))

    def stretch_since(self, mark: Mark) -> Stretch:
        return Stretch(
            since=mark.tick,
            result=self.round.result(),
            commands=self._changes[mark.commands :],
            events=[as_json(*entry) for entry in self.log[mark.events :]],
        )

    def replay(self) -> Replay:
        setup = self.round.setup
        return Replay(
            id=self.id,
            level_name=setup.level.name,
            chef_names=tuple(map(setup.name_of, range(len(setup.chefs)))),
            result=self.round.result(),
            events=[as_json(*entry) for entry in self.log],
            setup=setup.model_dump(mode="json"),
            commands=self._changes,
            event_types=tuple(event_types()),
        )
