"""What stays the same while the same chefs are at work: who can hand things to whom, and where each thing is made."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache

from game.content.kitchen.items import Item, Part, in_order, without
from game.content.kitchen.map import Cell
from game.content.kitchen.menu import Effort
from game.content.kitchen.supply import Chefs, Supply, anyone

FAR = 1000
"""The cost of getting something to a chef whom nobody can hand it to."""
VIA_A_PERSON = 4
"""A hand-over between two bots costs 1. One that needs a person costs this, since they may have other plans."""


class Logistics:
    def __init__(self, supply: Supply, people: Chefs) -> None:
        self.supply, self.menu, self.users, self.people = supply, supply.menu, supply.users, people
        self.everyone = anyone(1 << chef for chef in supply.chefs)
        plan = supply.map
        self.crates: dict[Item, list[Cell]] = {}
        for cell in filter(self.users.get, plan.cells("crate")):
            self.crates.setdefault(in_order(self.menu.crates[plan.tiles[cell].crate]), []).append(cell)
        self.crate_users = {item: anyone(map(self.users.__getitem__, cells)) for item, cells in self.crates.items()}
        self.bundles = [item for item in self.crates if item[1:]]
        """What crates hand out that is several parts already."""
        self.stoves = frozenset(plan.cells("stove"))
        self.hatches = [cell for cell in supply.surfaces if self._rooms_at(cell) > 1]
        """The surfaces that join two rooms, and so must be kept clear."""
        self.inner_tables = [cell for cell in supply.tables if cell not in self.hatches]
        self.spare_hatches = frozenset(self.hatches if self.inner_tables else ())
        """Those on which nothing need be put together, since there are other tables for that."""
        self._costs = self._hand_over_costs()
        # Each of these is asked again and again, and so remembers its answers.
        self.cost: Callable[[Chefs, Chefs], int] = cache(self._cost)
        self.carriers: Callable[[Chefs, Chefs], Chefs] = cache(self._carriers)
        self.ways_on: Callable[[int, Chefs], list[Cell]] = cache(self._ways_on)
        self.assembly_sites: Callable[[Item], list[Cell]] = cache(supply.assembly_sites)
        self.sites_for: Callable[[Part], list[Cell]] = cache(lambda part: supply.sites_for(self.menu.processes[part]))
        self.crates_of: Callable[[Item, Chefs], tuple[Cell, ...]] = cache(self._crates_of)
        self.who: Callable[[Item], Chefs] = cache(supply.who)
        self.effort: Callable[[Item], Effort] = cache(self.menu.effort)
        self.made_alone: Callable[[Item], Chefs] = cache(self._made_alone)
        self.nearest_users: Callable[[tuple[Cell, ...], Chefs], Chefs] = cache(self._nearest_users)
        self.hardest_first: Callable[[Item], int] = cache(lambda item: -self.menu.effort(item).steps)
        self.jobs_behind: Callable[[Part], frozenset[str]] = cache(self._jobs_behind)
        self.is_tangled: Callable[[Part], bool] = cache(self._is_tangled)
        self.starts_too_soon: Callable[[Part], bool] = cache(self._starts_too_soon)

    def _rooms_at(self, cell: Cell) -> int:
        plan = self.supply.map
        return len({id(plan.reach[chef]) for chef in self.supply.chefs if self.users[cell] >> chef & 1})

    def _hand_over_costs(self) -> dict[tuple[int, int], int]:
        chefs, links = self.supply.chefs, {self.users[cell] for cell in self.supply.surfaces}
        costs = {}
        for one in chefs:
            for other in chefs:
                both = 1 << one | 1 << other
                linked = any(link & both == both for link in links)
                costs[one, other] = (
                    0 if one == other else FAR if not linked else VIA_A_PERSON if both & self.people else 1
                )
        for middle in chefs:
            for one, other in costs:
                costs[one, other] = min(costs[one, other], costs[one, middle] + costs[middle, other])
        return costs

    def _cost(self, source: Chefs, goal: Chefs) -> int:
        """Give the cost of the hand-overs that take an item from any of some chefs to any of some others."""
        costs = (cost for (one, other), cost in self._costs.items() if source >> one & 1 and goal >> other & 1)
        return min(costs, default=FAR)

    def _carriers(self, source: Chefs, goal: Chefs) -> Chefs:
        """Give those of some chefs who are best placed to send an item on its way."""
        least = self.cost(source, goal)
        return anyone(
            bit for chef in self.supply.chefs if (bit := source & 1 << chef) and self.cost(bit, goal) == least
        )

    def _crates_of(self, item: Item, chefs: Chefs) -> tuple[Cell, ...]:
        return tuple([cell for cell in self.crates[item] if self.users[cell] & chefs])

    def _nearest_users(self, stations: tuple[Cell, ...], goal: Chefs) -> Chefs:
        """Give the users of whichever of some stations is nearest to a goal."""
        return min(map(self.users.__getitem__, stations), key=lambda users: self.cost(users, goal), default=goal)

    def _ways_on(self, chef: int, goal: Chefs) -> list[Cell]:
        """Give the surfaces on which a chef can leave an item for somebody who is nearer to the goal."""
        mine = [cell for cell in self.supply.surfaces if self.users[cell] >> chef & 1]
        least = min([self.cost(self.users[cell], goal) for cell in mine], default=FAR)
        return [cell for cell in mine if self.cost(self.users[cell], goal) == least < self.cost(1 << chef, goal)]

    @cached_property
    def has_false_starts(self) -> bool:
        return any(map(self.starts_too_soon, self.menu.processes))

    @cached_property
    def _loners(self) -> dict[int, Supply]:
        return {chef: Supply(self.supply.map, self.menu, [chef]) for chef in self.supply.chefs}

    def _made_alone(self, item: Item) -> Chefs:
        """Give the chefs who can make an item with no help."""
        return anyone(supply.who(item) for supply in self._loners.values())

    def _jobs_behind(self, part: Part) -> frozenset[str]:
        """Give the kinds of station at which a part, and all that goes into it, is cooked."""
        return frozenset(process.at for process in self.menu.steps((part,)) if process.recipe)

    def _is_tangled(self, part: Part) -> bool:
        """Say whether making a part may mean putting one cooked thing down while another is made."""
        cooked = (sum(each.state == "cooked" for each in process.inputs) for process in self.menu.steps((part,)))
        return any(count > 1 for count in cooked)

    def _starts_too_soon(self, part: Part) -> bool:
        """Say whether some of a load's parts would start to cook into something else before the rest came."""
        process = self.menu.processes[part]
        others = (other for other in self.menu.processes.values() if other.at == process.at and other != process)
        return any(without(process.inputs, other.inputs) for other in others)


@lru_cache(maxsize=32)
def logistics_of(supply: Supply, people: Chefs) -> Logistics:
    return Logistics(supply, people)
