"""The one loop: a round, a source of commands for each chef, and the recorder."""

import secrets
from collections.abc import Sequence
from typing import Protocol

from game.bots import make_bots
from game.replay.file import Replay
from game.replay.playback import Playback
from game.replay.recorder import Recorder
from game.sim.round import Round
from game.sim.shared.commands import Command
from game.sim.shared.events import Event
from game.sim.shared.setup import Setup


class CommandSource(Protocol):
    def command(self) -> Command:
        """Say what the chef does on the next tick."""


def new_seed() -> int:
    return secrets.randbelow(1_000_000)


class Session:
    def __init__(self, start: Setup | Replay, people: Sequence[CommandSource] = ()) -> None:
        """Start a round, or go on from the end of a replay. `people` steer the human chefs, in order."""
        self.recorder = Recorder(Round(start)) if isinstance(start, Setup) else Playback(start).verify()
        self.round = self.recorder.round
        self.setup, self.state = self.round.setup, self.round.state
        self.bots = make_bots(self.state)
        sources = {**dict(zip(self.setup.humans, people, strict=True)), **self.bots}
        self._askers = [sources[chef].command for chef in sorted(sources)]

    def step(self) -> list[Event]:
        return self.recorder.step([ask() for ask in self._askers])

    def run_to(self, tick: int) -> None:
        """Play to a tick or to the round's end. With only bots, nobody is asked again until one of them is due."""
        timeline, advance, askers = self.state.timeline, self.recorder.advance, self._askers
        bots, people = list(self.bots.values()), bool(self.setup.humans)
        while timeline.now < tick and not timeline.ending:
            commands = tuple([ask() for ask in askers])
            until = tick
            for bot in bots:
                if bot.due < until:
                    until = bot.due
            advance(commands, timeline.now + 1 if people or until <= timeline.now else until)
