"""The one loop: a round, and a source of commands for each chef."""

import secrets
from collections.abc import Sequence
from typing import Protocol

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
    def __init__(self, setup: Setup, people: Sequence[CommandSource] = ()) -> None:
        """`people` has a source for each human chef, in order."""
        self.id = secrets.token_hex(8)
        self.setup = setup
        self.round = Round(setup)
        self.view = self.round.view
        self.sources = list(people)
        self.log: list[tuple[int, Event]] = []
        """Every event so far, with its tick."""

    def step(self) -> list[Event]:
        events = self.round.step([source.command() for source in self.sources])
        if events:
            self.log += [(self.view.now, event) for event in events]
        return events

    def stop(self) -> None:
        if not self.view.ending:
            self.log.append((self.view.now, self.round.stop()))

    def close(self) -> None:
        self.round.close()
