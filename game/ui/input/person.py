"""Queues a person's presses until a tick takes them, so that even a tap shorter than a frame counts."""

from collections import deque
from collections.abc import Callable, Collection, Sequence

from game.sim.shared.commands import IDLE, Command
from game.ui.input.controls import DIRECTIONS, Device, Press


class Person:
    def __init__(self, devices: Sequence[Device], is_in_long_push: Callable[[], bool] = lambda: False) -> None:
        """The action key counts as held only during a long push, since some stations would repeat it."""
        self.devices, self._is_in_long_push = devices, is_in_long_push
        self._changes: deque[tuple[Press, bool]] = deque()
        self._held: list[Press] = []
        self._taps: deque[Command] = deque()

    def change(self, press: Press, down: bool) -> None:
        if press.device in self.devices and (press.control in DIRECTIONS or press.control == "act"):
            self._changes.append((press, down))

    def tap(self, command: Command) -> None:
        """Queue a command that is done once, such as acting or picking an ingredient."""
        self._taps.append(command)

    @property
    def has_tapped(self) -> bool:
        return bool(self._taps)

    def hold_only(self, presses: Collection[Press]) -> None:
        """Forget the queue and hold only the given presses, as is needed after a pause or a countdown."""
        self._changes.clear()
        self._held.clear()
        self._taps.clear()
        for press in presses:
            self.change(press, True)

    def command(self) -> Command:
        changed: list[Press] = []
        while self._changes and self._changes[0][0] not in changed:  # A tick sees one change of each key.
            press, down = self._changes.popleft()
            changed.append(press)
            self._held = [other for other in self._held if other != press] + [press] * down
        dx = dy = 0
        for press in self._held:  # Of two opposite keys, the later one counts.
            x, y = DIRECTIONS.get(press.control, (0, 0))
            dx, dy = x or dx, y or dy
        command = self._taps.popleft() if self._taps else IDLE
        holds_on = any(press.control == "act" for press in self._held) and self._is_in_long_push()
        return command._replace(dx=dx, dy=dy, act=command.act or holds_on)
