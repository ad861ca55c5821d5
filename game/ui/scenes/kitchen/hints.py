"""Hints for the first time in a round that food smokes, burns or catches fire, or a dirty dish waits."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, get_args

from game.content.kitchen.items import DIRTY_DISH, is_burnt
from game.content.kitchen.map import Cell
from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.queries import KitchenChef, Station
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.uses import Use, plan_use
from game.ui.scenes.kitchen.wording import station_named

Trouble = Literal["fire", "burnt", "smoke", "dirty"]
"""The most pressing comes first."""

ALARMS: dict[Trouble, str] = {"fire": "Fire!", "burnt": "Burnt!", "smoke": "About to burn!", "dirty": "A dirty dish!"}
REMEDIES: dict[Trouble, str] = {
    "fire": "beat it out",
    "burnt": "take it off before it catches fire",
    "smoke": "take it off",
    "dirty": "clear it",
}
LONGEST_TICKS = to_ticks(12)
"""A hint that is not followed goes away after this long."""


class Hint(NamedTuple):
    trouble: Trouble
    chef: int
    cell: Cell
    words: str


def trouble_at(kitchen: Kitchen, station: Station) -> Trouble | None:
    if station.on_fire:
        return "fire"
    if station.seat and station.seat.dirty and kitchen.now >= station.seat.free_from:  # Its customer has gone.
        return "dirty"
    if station.worktop and station.worktop.stage == "burnt":
        return "burnt"
    return "smoke" if station.worktop and station.worktop.is_smoking(kitchen.now) else None


def going_to(kitchen: Kitchen, chef: KitchenChef, station: Station, act_key: str, place: str = "") -> str:
    """Say how a chef uses a station, as the start of a sentence. `place` is other words for the station."""
    place = place or station_named(kitchen, station)
    if chef.push.manual:
        return f"Face {place} and press {act_key}"
    still_pushing = chef.push.spent_at is not None and kitchen.faced(chef.body) is station
    return f"Let go, then walk into {place}" if still_pushing else f"Walk into {place}"


class Hints:
    """Each kind of trouble is explained from when it is first shown until it has been cleared up, and never again."""

    def __init__(self, kitchen: Kitchen, act_keys: dict[int, str]) -> None:
        self._kitchen, self._act_keys = kitchen, act_keys
        can_happen = kitchen.menu.can_burn or kitchen.supply.has_sink
        self._to_teach: list[Trouble] = list(get_args(Trouble)) if can_happen and act_keys else []
        self._first_shown: dict[tuple[Trouble, Cell], int] = {}

    def current(self) -> Hint | None:
        if not self._to_teach:
            return None
        now = self._kitchen.now
        chefs = [chef for chef in self._kitchen.chefs if chef.index in self._act_keys and chef.clock.running]
        hints = [*self._in_hands(chefs), *self._at_stations(chefs)]
        fresh = [hint for hint in hints if now - self._first_shown.get((hint.trouble, hint.cell), now) < LONGEST_TICKS]
        over = {trouble for trouble, _ in self._first_shown} - {hint.trouble for hint in fresh}
        self._to_teach = [trouble for trouble in self._to_teach if trouble not in over]
        hint = next((hint for trouble in self._to_teach for hint in fresh if hint.trouble == trouble), None)
        if hint:
            self._first_shown.setdefault((hint.trouble, hint.cell), now)
        return hint

    def _at_stations(self, chefs: list[KitchenChef]) -> Iterator[Hint]:
        kitchen = self._kitchen
        for station in kitchen.stations.values():
            if trouble := trouble_at(kitchen, station):
                able = [chef for chef in chefs if kitchen.supply.users[station.cell] >> chef.index & 1]
                if able:
                    chef = min(able, key=lambda chef: chef.body.gap_to(*kitchen.centre(station.cell)))
                    yield Hint(
                        trouble, chef.index, station.cell, f"{ALARMS[trouble]} {self._cure(chef, station, trouble)}"
                    )

    def _cure(self, chef: KitchenChef, station: Station, trouble: Trouble) -> str:
        if worker := self._kitchen.worker_at(station.entity):
            return "Stay until it is out" if worker is chef else "It is being beaten out"
        if not isinstance(plan_use(self._kitchen, chef, station), Use):
            return f"Free a hand, then {REMEDIES[trouble]}"
        return f"{self._going_to(chef, station)} to {REMEDIES[trouble]}"

    def _in_hands(self, chefs: list[KitchenChef]) -> Iterator[Hint]:
        """Burnt food and dirty dishes are followed to where they are got rid of."""
        stations = self._kitchen.stations.values()
        for chef in chefs:
            held = self._kitchen.held(chef.hands)
            if any(map(is_burnt, held)):
                yield from self._to_nearest(chef, (each for each in stations if each.bin), "burnt", "throw it away")
            if DIRTY_DISH in held:
                washes = self._kitchen.menu.process_at
                sinks = (each for each in stations if washes(each.usable.station, DIRTY_DISH))
                yield from self._to_nearest(chef, sinks, "dirty", "wash it")

    def _to_nearest(self, chef: KitchenChef, stations: Iterable[Station], trouble: Trouble, aim: str) -> list[Hint]:
        kitchen = self._kitchen
        usable = [station for station in stations if kitchen.supply.users[station.cell] >> chef.index & 1]
        usable.sort(key=lambda station: chef.body.gap_to(*kitchen.centre(station.cell)))
        return [
            Hint(trouble, chef.index, station.cell, f"{ALARMS[trouble]} {self._going_to(chef, station)} to {aim}")
            for station in usable[:1]
        ]

    def _going_to(self, chef: KitchenChef, station: Station) -> str:
        return going_to(self._kitchen, chef, station, self._act_keys[chef.index])
