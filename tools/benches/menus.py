"""Whether bots can cook any menu: seeded recipes and stations that do not ship, in open and split kitchens."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benches import Figure
from benches.random_menus import is_split, random_pack
from game.session.loop import Session
from game.sim.ecs.streams import Stream
from game.sim.ecs.ticks import to_seconds, to_ticks
from game.sim.modes.kitchen.events import Burnt, Made, Served
from game.sim.modes.kitchen.queries import Cooker
from game.sim.modes.kitchen.state import Kitchen
from game.sim.shared.commands import IDLE, Command
from game.sim.shared.setup import Setup

LOOK_TICKS = to_ticks(0.25)
HEADINGS = ((0, 0), *((1, 0), (-1, 0), (0, 1), (0, -1)) * 2, (1, 1), (1, -1), (-1, 1), (-1, -1))


class Masher:
    """A chef who holds random keys for up to a second at a time."""

    def __init__(self, seed: int) -> None:
        self._luck, self._keys, self._ticks_left = Stream(seed, "masher"), IDLE, 0

    def command(self) -> Command:
        if not self._ticks_left:
            luck = self._luck
            self._keys = Command(*luck.pick(HEADINGS), act=luck.chance(0.2), dash=luck.chance(0.1))
            self._ticks_left = luck.between(2, 60)
        self._ticks_left -= 1
        return self._keys


class Outcome(NamedTuple):
    served: int
    made: int
    burnt: int
    standstill_seconds: float


def watch(setup: Setup) -> Outcome:
    """A standstill is while a customer waits, nothing cooks, and no chef works, uses a station or leaves their tile."""
    session = Session(setup)
    kitchen, log, last_stirred, longest = session.state, session.recorder.log, 0, 0
    assert isinstance(kitchen, Kitchen)
    while not kitchen.ending:
        places, seen = [kitchen.cell_of(chef.body) for chef in kitchen.chefs], len(log)
        session.run_to(kitchen.now + LOOK_TICKS)
        moved = places != [kitchen.cell_of(chef.body) for chef in kitchen.chefs]
        acted = any(chef.busy for chef in kitchen.chefs) or any(hasattr(event, "chef") for _, event in log[seen:])
        cooking = any(each.worktop.stage == "working" and not each.attended for each in kitchen.query(Cooker))
        if moved or acted or cooking or not kitchen.customers:
            last_stirred = kitchen.now
        longest = max(longest, kitchen.now - last_stirred)
    made, burnt = (sum(isinstance(event, kind) for _, event in log) for kind in (Made, Burnt))
    return Outcome(kitchen.ledger.served, made, burnt, to_seconds(longest))


def serves_beside_a_masher(setup: Setup) -> bool:
    session = Session(setup.played_by(["expert", "human"]), [Masher(setup.seed)])
    while not session.state.ending:
        if any(isinstance(event, Served) and event.chef == 0 for event in session.step()):
            return True
    return False


def random_menus(seeds: Sequence[int]) -> Iterator[Figure]:
    refused, outcomes, beside_a_masher = 0, [], []
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            content = random_pack(Path(folder), seed)
            file = content.level_file("random")
            if content.errors or file.errors:
                refused += 1
                continue
        setup = Setup.of(content, file, ["expert", "expert"], seed)
        outcomes.append(watch(setup))
        if not is_split(seed):
            beside_a_masher.append(serves_beside_a_masher(setup))
    served, made, burnt, standstills = zip(*outcomes, strict=True)
    yield Figure(f"{len(seeds)} random menus that can be made: refused by check", refused, "menus", at_most=0)
    yield Figure("  the fewest served by two experts", min(served), "orders", at_least=3)
    yield Figure("  the longest standstill", max(standstills), "s", at_most=5)
    yield Figure(f"  burnt, of {sum(made):,} things cooked", 100 * sum(burnt) / sum(made), "%", at_most=2)
    share = 100 * sum(beside_a_masher) / len(beside_a_masher)
    yield Figure("  open kitchens where an expert serves beside random keys", share, "%", at_least=95)


def measure() -> Iterator[Figure]:
    yield from random_menus(range(1000, 1300))
