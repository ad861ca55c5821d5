"""Plays a replay's commands into a new round."""

import json

from game.ecs.ticks import to_seconds
from game.errors import GameError
from game.replay.file import Replay
from game.replay.recorder import CHECKPOINT_TICKS, Recorder
from game.round import Round
from game.rules.commands import IDLE, Command
from game.rules.events import Event, as_json


class Playback:
    def __init__(self, replay: Replay) -> None:
        """Raises GameError if the replay cannot be played."""
        self.replay = replay
        self.round = Round(replay.read_setup())
        self.recorder = Recorder(self.round)
        """It records the round again, to check it or to go on with it."""
        self.recorder.id = replay.id
        self._commands = [IDLE] * len(self.round.setup.chefs)
        self._next = self._changed_at = 0

    @property
    def finished(self) -> bool:
        return self.round.view.now >= self.replay.result.ticks or self.round.view.ending is not None

    def step(self) -> list[Event]:
        changes, now = self.replay.commands, self.round.view.now
        while self._next < len(changes) and self._changed_at + changes[self._next][0] == now:
            _, chef, dx, dy, act, pick = changes[self._next]
            self._commands = self._commands.copy()
            self._commands[chef] = Command(dx, dy, act, pick)
            self._next, self._changed_at = self._next + 1, now
        return self.recorder.step(self._commands)

    def run_to(self, tick: int) -> None:
        while self.round.view.now < tick and not self.finished:
            self.step()

    def verify(self) -> None:
        """Play to the end. Raises GameError unless everything came out as it was recorded."""
        replay = self.replay
        self.run_to(replay.result.ticks)
        if replay.result.reason == "stopped":
            self.recorder.stop()
        for number, (now, then) in enumerate(zip(self.recorder.digests, replay.digests, strict=False), 1):
            if now != then:
                raise GameError(f"This replay plays out differently by {to_seconds(number * CHECKPOINT_TICKS):g} s.")
        events = json.dumps([as_json(*entry) for entry in self.recorder.log])
        if (self.round.result(), self.recorder.digests, events) != (
            replay.result,
            replay.digests,
            json.dumps(replay.events),
        ):
            raise GameError("This replay plays out differently from its recorded result.")
