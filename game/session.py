"""The one loop: a round, a source of commands for each chef, and the recorder."""

import secrets
from collections.abc import Sequence
from typing import Protocol

from game.bots import make_bots
from game.replay.file import Replay
from game.replay.playback import Playback
from game.replay.recorder import Recorder
from game.round import Round
from game.rules.commands import Command
from game.rules.events import Event
from game.rules.setup import Setup


class CommandSource(Protocol):
    def command(self) -> Command:
        """What the chef does on the next tick."""


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


class Session:
    def __init__(self, start: Setup | Replay, people: Sequence[CommandSource] = ()) -> None:
        """A new round, or one that goes on from the end of a replay. `people` steer the human chefs, in order."""
        self.recorder = Recorder(Round(start)) if isinstance(start, Setup) else _catch_up(start)
        self.round = self.recorder.round
        self.setup, self.view = self.round.setup, self.round.view
        self.bots = make_bots(self.view)
        sources = {**dict(zip(self.setup.humans, people, strict=True)), **self.bots}
        self._askers = [sources[chef].command for chef in sorted(sources)]

    def step(self) -> list[Event]:
        return self.recorder.step([ask() for ask in self._askers])

    def run_to(self, tick: int) -> None:
        """Or to the round's end, if that comes first."""
        view, step, askers = self.view, self.recorder.step, self._askers
        while view.now < tick and not view.ending:
            step([ask() for ask in askers])

    def close(self) -> None:
        self.round.close()


def _catch_up(replay: Replay) -> Recorder:
    playback = Playback(replay)
    playback.verify()
    return playback.recorder
