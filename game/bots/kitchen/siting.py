"""Chooses the station for a piece of work. All that counts for or against one is weighed in hand-overs."""

from collections.abc import Iterable, Mapping, Sequence

from game.bots.kitchen.logistics import FAR
from game.bots.kitchen.plan import CLOSED, Plan
from game.bots.kitchen.survey import Thing
from game.content.kitchen.items import Item, raw, without
from game.content.kitchen.map import Cell
from game.content.kitchen.supply import Chefs

AGREED = -12
AGREED_FOR_ANOTHER = 5
EACH_PART_THERE = -2
A_PERSON_HOLDS_A_PART = -7
A_BOT_HOLDS_A_PART = -1
A_PERSONS_EMPTY_STATION = 6
ANOTHER_BOTS_STATION = 0.25
A_HATCH = 1.5
OCCUPIED = 3
EACH_TILE = 0.01


class Siting:
    def __init__(self, plan: Plan, me: int, agreed: Mapping[Cell, int]) -> None:
        """`agreed` gives the customer for whom a station was chosen before."""
        self._plan, self._logistics, self._users = plan, plan.logistics, plan.logistics.users
        self._me, self.agreed = 1 << me, agreed

    def for_a_load(
        self, parts: Item, sites: Sequence[Cell], customer: int, then: Cell | None, goal: Chefs
    ) -> Cell | None:
        """Choose among the stations that are empty, or that have some of the parts already."""
        logistics, open_sites = self._logistics, []
        for cell in sites:
            rest = None if cell in self._plan.reserved else self.lacking_at(cell, parts)
            if rest is not None and (cell not in logistics.spare_hatches or len(parts) - len(rest) > 1):
                open_sites.append((cell, rest))
        if len(open_sites) == 1 and logistics.cost(self._users[open_sites[0][0]], goal) < FAR:
            return open_sites[0][0]
        best, least = None, float(FAR)
        for cell, rest in open_sites:
            agreed = self.agreed.get(cell)
            cost = self._onward_cost(cell, then, goal) + self._fetching_cost(rest, cell)
            cost += EACH_PART_THERE * (len(parts) - len(rest)) + A_HATCH * (cell in logistics.hatches)
            cost += 0 if agreed is None else AGREED if agreed == customer else AGREED_FOR_ANOTHER
            if cost < least:
                best, least = cell, cost
        return best

    def for_one_item(self, sites: Iterable[Cell], source: Chefs, then: Cell | None, goal: Chefs) -> Cell | None:
        """Choose a board or a sink. Those are never reserved, since nothing stays on one for long."""
        best, least, plan = None, float(FAR), self._plan
        for cell in sites:
            if plan.reserved.get(cell) != CLOSED:
                cost = self._logistics.cost(source, self._users[cell]) + self._onward_cost(cell, then, goal)
                cost += 0 if plan.is_free(cell) else OCCUPIED
                if cost < least:
                    best, least = cell, cost
        return best

    def for_staging(self, pieces: list[Thing], unmade: list[Item], goal: Chefs) -> Cell | None:
        """Choose a table on which to put a load together: that with the most of it already, or else a free one."""
        best, most, plan = None, -1, self._plan
        for cell in self._logistics.inner_tables:
            thing = plan.on.get(cell)
            usable = not thing or thing in pieces or (thing.portions > 0 and thing.item in unmade)
            parts = len(thing.item) if thing else 0
            if usable and self._users[cell] & goal and cell not in plan.reserved and parts > most:
                best, most = cell, parts
        return best

    def lacking_at(self, station: Cell, parts: Item) -> Item | None:
        """Give what a station lacks of some parts, or None if it has anything else on it."""
        thing = self._plan.on.get(station)
        if not thing:
            return parts
        if thing.rank is not None or not (thing.load or thing.cooks_on):
            return None
        if thing.load and (rest := without(parts, thing.load)) is not None:
            return rest
        return without(parts, thing.item) if thing.portions == 1 or thing.cooks_on else None

    def _onward_cost(self, station: Cell, then: Cell | None, goal: Chefs) -> float:
        """Weigh whose a station is, and the way from it to where its product is wanted."""
        users, logistics = self._users[station], self._logistics
        cost: float = logistics.cost(users, goal)
        if then is not None:
            cost += EACH_TILE * logistics.supply.map.tiles_between(station, then)
        if users & self._me:
            return cost
        if users & ~logistics.people:
            return cost + ANOTHER_BOTS_STATION
        return cost + A_PERSONS_EMPTY_STATION * (station not in self._plan.on)

    def _fetching_cost(self, parts: Item, station: Cell) -> float:
        """Weigh getting some parts to a station. Whoever holds one of them is likely to want their own stove."""
        logistics, users, total, in_hand = self._logistics, self._users[station], 0, False
        for part in parts:
            item = raw(part.name) if part.state == "chopped" else (part,)
            source = logistics.crate_users.get(item) or logistics.made_alone(item) or logistics.who(item)
            for thing in self._plan.things:
                if thing.item == item and thing.portions > 0:
                    source |= thing.reach
                    in_hand |= thing.holder is not None and thing.reach == users
            total += logistics.cost(source, users)
        if not in_hand or station not in logistics.stoves:
            return total
        return total + (A_PERSON_HOLDS_A_PART if users & logistics.people else A_BOT_HOLDS_A_PART)
