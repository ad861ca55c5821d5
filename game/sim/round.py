"""One round of any mode: a frozen Setup in, a step for each tick, a Result out."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from game.content.schema.fields import Def
from game.sim.ecs.schedule import CHANGED, Due, Schedule
from game.sim.ecs.snapshots import Snapshot, Snapshots, digest
from game.sim.ecs.ticks import NEVER, to_seconds
from game.sim.modes.burger import BURGER
from game.sim.modes.kitchen import KITCHEN
from game.sim.modes.pizza import PIZZA
from game.sim.shared.commands import Command
from game.sim.shared.effects import apply_effects
from game.sim.shared.events import Ending, Event, ItemUsed, RoundOver
from game.sim.shared.mode import Mode
from game.sim.shared.scoring import start_combo
from game.sim.shared.setup import Setup, require_playable
from game.sim.shared.state import RoundState

SIMULATION = 1
"""Raise it when the same set-up and commands play out differently. The replays in tests/replay say when."""

MODES: dict[str, Mode[Any]] = {"kitchen": KITCHEN, "burger": BURGER, "pizza": PIZZA}


class Result(Def):
    scores: tuple[int, ...]
    coins: int
    served: int
    walkouts: int
    ticks: int
    reason: Ending | None
    """None while the round is still going."""
    digest: str

    @property
    def total(self) -> int:
        return sum(self.scores)

    @property
    def game_seconds(self) -> float:
        return to_seconds(self.ticks)

    @property
    def winner(self) -> int | None:
        """In versus, the index of the chef with the highest score. None for a draw."""
        best = max(self.scores)
        return self.scores.index(best) if self.scores.count(best) == 1 else None


class Round:
    def __init__(self, setup: Setup) -> None:
        """Raises GameError if the level cannot be played by this many chefs."""
        require_playable(setup)
        mode = MODES[setup.level.mode]
        self.setup = setup
        self.state: RoundState = mode.build(setup, setup.level)
        self._items_used = _use_items(self.state)
        start_combo(self.state)
        for system in mode.at_start:
            system(self.state, 0)
        systems = [system for system in mode.systems if system not in mode.needs or mode.needs[system](self.state)]
        self._schedule = Schedule([*systems, _announce_end], mode.read_input, mode.shortcuts)

    def step(self, commands: Sequence[Command]) -> list[Event]:
        """Play one tick, with a command for each chef. After the end, nothing more happens."""
        return self.advance(commands, self.state.timeline.now + 1)

    def advance(self, commands: Sequence[Command], until: int) -> list[Event]:
        """Hold the same commands up to a later tick, or only until something happens. Give that tick's events."""
        state = self.state
        timeline = state.timeline
        if timeline.ending:
            return []
        events = state.events = [] if timeline.now else [*self._items_used]
        if (commands := tuple(commands)) != state.inputs.commands:
            state.inputs.commands = commands
            self._schedule.wake_for_input(timeline.now + 1)
        self._schedule.run(state, timeline, 1 if events else until, events)
        return events

    def stop(self) -> RoundOver:
        """End a round before its rules do."""
        self.state.timeline.ending = "stopped"
        return RoundOver(self.state.scores, "stopped")

    @cached_property
    def _snapshots(self) -> Snapshots:
        return Snapshots(self.state.world)

    def snapshot(self) -> Snapshot:
        """Give the whole state as plain data. With the set-up, it is all that another process needs to play on."""
        return self._snapshots.take()

    def restore(self, snapshot: object) -> None:
        """Go back, or forward, to a snapshot of a round with this set-up. Raises ValueError if it is no such thing."""
        self._snapshots.restore(snapshot)
        self.state.events = []
        self.state.rebuild_indexes()
        self._schedule.wake_all(self.state.now + 1)

    def __reduce__(self) -> tuple[type["Round"], tuple[Setup], Snapshot]:
        """A copy has a world of its own."""
        return Round, (self.setup,), self.snapshot()

    __setstate__ = restore

    def digest(self) -> str:
        return digest(self.snapshot())

    def result(self) -> Result:
        state, ledger = self.state, self.state.ledger
        return Result(
            scores=state.scores,
            coins=ledger.coins,
            served=ledger.served,
            walkouts=ledger.walkouts,
            ticks=state.now,
            reason=state.ending,
            digest=self.digest(),
        )


def _use_items(state: RoundState) -> list[Event]:
    """Apply the shop items and assists, and give the events for the first tick to report."""
    setup, events = state.setup, list[Event]()
    for table, names in (("shop", setup.items), ("assists", setup.assists)):
        for name in names:
            effects = getattr(setup.catalog, table)[name].effects
            events.append(ItemUsed(name, apply_effects(state, f"{table}.{name}", effects, state.chefs)))
    return events


def _announce_end(state: RoundState, _: int) -> Due:
    if not state.ending:
        return NEVER
    state.events.append(RoundOver(state.scores, state.ending))
    return CHANGED
