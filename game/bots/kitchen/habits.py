"""What makes a kitchen bot play like a person of its skill: what it misreads, forgets, bothers with and shows off."""

from game.bots.kitchen.plan import Want
from game.bots.kitchen.routes import TILE_COST
from game.bots.kitchen.survey import Thing
from game.bots.kitchen.team import Errand, Team
from game.content.kitchen.items import NOTHING, Item, is_salad, names_in, salad
from game.content.schema.skills import Skill
from game.sim.ecs.streams import Stream
from game.sim.ecs.ticks import NEVER, to_ticks
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.throwing import is_throwable

PRESSING_TICKS = to_ticks(12)
"""A customer with less time than this comes before a booster."""
WORTH_A_THROW = 2 * TILE_COST
"""It throws only where that saves so much walking."""


class Habits:
    def __init__(self, team: Team, index: int, skill: Skill, luck: Stream) -> None:
        self._kitchen, self._routes, self._index, self._skill, self._luck = (
            team.kitchen,
            team.routes,
            index,
            skill,
            luck,
        )
        self._board = team.board
        self.orders_read: set[int] = set()
        self.armful = team.kitchen.rules.hands
        """How many items it fetches at a time for its latest order."""
        self._whims: dict[tuple[object, ...], bool] = {}

    def _whim(self, chance: float, *about: object) -> bool:
        """Make up its mind about something once, and stick to that."""
        if about not in self._whims:
            self._whims[about] = self._luck.chance(chance)
        return self._whims[about]

    def misreads(self, team: Team, want: Want) -> bool:
        """Read an order, if it is new to it. Say whether it got it wrong, which only the first to read it can."""
        if want.customer in self.orders_read:
            return False
        self.orders_read.add(want.customer)
        self.armful = 1 if self._luck.chance(self._skill.one_hand_chance) else self._kitchen.rules.hands
        may_err = want.customer not in team.board.claims.values() and team.logistics.users[want.seat] >> self._index & 1
        if not (may_err and self._luck.chance(self._skill.misread_chance)):
            return False
        mistaken = self._mistaken(want.item)
        if team.logistics.who(mistaken) >> self._index & 1:
            team.misread.setdefault(want.customer, mistaken)
        return want.customer in team.misread

    def _mistaken(self, order: Item) -> Item:
        """Give another dish on the menu or, for a salad, the same with one vegetable changed or left out."""
        menu, luck = self._kitchen.menu, self._luck
        if not (is_salad(order) and menu.random_salads):
            return luck.pick(list(menu.dishes.values()) or [order])
        others = [name for name in menu.vegetables if name not in names_in(order)]
        return (*luck.sample(order, len(order) - 1), *salad(*luck.sample(others, min(1, len(others))))) or order

    def forgets(self, thing: Thing) -> bool:
        """Say whether it has forgotten about food that is on the heat."""
        if thing.spoils_at == NEVER or not self._skill.forget_chance:
            return False
        if (key := (thing.cell, thing.spoils_at)) not in self._board.distractions:
            self._board.distractions[key] = self._luck.fraction()
        return self._board.distractions[key] < self._skill.forget_chance

    def as_a_throw(self, chef: KitchenChef, errand: Errand) -> Errand:
        """Throw an ingredient to its station in place of walking there, if it can and cares to."""
        kitchen = self._kitchen
        station = kitchen.stations[errand.cell] if errand.verb == "put" and errand.cell is not None else None
        if not station or not (station.table or (station.worktop and not station.attended)):
            return errand
        if kitchen.held(chef.hands)[:1] != [errand.item] or not is_throwable(errand.item):
            return errand
        route, here = self._routes.to_throw_at(station.cell, kitchen.rules.throw_tiles), kitchen.cell_of(chef.body)
        saves_a_walk = route.costs[here] + WORTH_A_THROW < errand.route.costs[here]
        keen = saves_a_walk and self._whim(self._skill.trick_chance, "throw", chef.hands.items[0], errand.customer)
        return errand._replace(verb="throw", route=route) if keen else errand

    def booster_errand(self, chef: KitchenChef, claim: int | None) -> Errand | None:
        """Go for a booster of its own that it fancies and can get to, unless its customer is about to leave."""
        kitchen, body = self._kitchen, chef.body
        for booster in kitchen.boosters:
            pickup, life = booster.pickup, booster.lifetime
            if pickup.chef != self._index or not self._whim(self._skill.booster_chance, "booster", life.since):
                continue
            deadlines = (each.patience.deadline for each in kitchen.customers if each.visit.number == claim)
            in_time = abs(pickup.x - body.x) + abs(pickup.y - body.y) < body.step * (life.deadline - kitchen.now)
            if in_time and next(deadlines, NEVER) - kitchen.now >= PRESSING_TICKS:
                return Errand("collect", NOTHING, self._routes.to(pickup.cell), pickup.cell)
        return None
