"""Which order to take. Everything that counts for or against one is weighed in seconds."""

import math

from game.bots.kitchen.parcels import Parcel
from game.bots.kitchen.routes import TILE_COST
from game.bots.kitchen.team import Orders, Team, Worker
from game.content.checks.walks import fetching_walk
from game.content.kitchen.items import ingredients_of, is_salad
from game.content.kitchen.map import UNREACHABLE
from game.sim.ecs.ticks import to_seconds
from game.sim.modes.kitchen.queries import Customer

HANDOVER_SECONDS = 4
WASTE_SECONDS = 4
"""To get rid of something that the order has no use for."""
DOUBT_SECONDS = 30
"""Against an order that may come to nothing: it is late, a rival is ahead, or it rests on another's goodwill."""
LOYALTY_SECONDS = 6
"""For the order in hand, so that it is not dropped for one that is barely better."""
URGENCY = 0.2
"""Each second that a customer can still wait counts this much against starting on them now."""


def choose(team: Team, me: Worker, orders: Orders, parcels: list[Parcel]) -> Customer | None:
    """The best order that is open to this bot. The one that it has counts as open."""
    best, least = None, math.inf
    for customer in team.kitchen.customers:
        if is_taken(team, me, customer, orders, parcels) or _better_left(team, me, customer, orders):
            continue
        work = _work_seconds(team, me, customer)
        if work >= UNREACHABLE:
            continue
        left = to_seconds(customer.patience.deadline - team.kitchen.now)
        doubts = (work > left) + _is_behind(me, customer, orders) + needs_goodwill(team, me, customer)
        weight = work + DOUBT_SECONDS * doubts + URGENCY * left
        weight -= LOYALTY_SECONDS * (customer.visit.number == me.claim)
        if weight < least:
            best, least = customer, weight
    return best


def choose_stopgap(team: Team, me: Worker, orders: Orders, parcels: list[Parcel]) -> Customer | None:
    """For a bot that has been kept waiting: an order that needs nobody's help, and wastes nothing on its stove."""
    chopped = set(ingredients_of(me.on_stove))
    for customer in team.kitchen.customers:
        alone = not _handovers(team, me, customer) and chopped.issubset(customer.order.ingredients)
        if alone and not is_taken(team, me, customer, orders, parcels):
            return customer
    return None


def is_taken(team: Team, me: Worker, customer: Customer, orders: Orders, parcels: list[Parcel]) -> bool:
    """Whether the salad is made already, or a teammate has the better right to make it."""
    versus = team.kitchen.setup.versus
    for parcel in parcels:
        if parcel.customer is customer and not parcel.cook and parcel.holder is not me:
            return isinstance(parcel.holder, int) or not versus
    if versus:
        return False
    if orders.get(me) is customer:
        return _is_behind(me, customer, orders)
    return any(other is customer for other in orders.values())


def needs_goodwill(team: Team, me: Worker, customer: Customer) -> bool:
    """Whether a person or a rival would have to hand something over."""
    rooms = team.rooms
    if len(rooms.all) == 1:
        return False
    versus = team.kitchen.setup.versus
    sure = {me.room} | {worker.room for worker in team.working if worker.is_bot and not versus}
    offered = {part.ingredient for each in rooms.between[me.room, me.room] for part in team.kitchen.item_at(each)}
    lacking = set(customer.order.ingredients) - me.gathered() - offered
    gives_it_away = versus and me.room not in rooms.beside[customer.visit.seat]
    return gives_it_away or any(sure.isdisjoint(rooms.stocking[name]) for name in lacking)


def _is_behind(me: Worker, customer: Customer, orders: Orders) -> bool:
    return any(
        theirs is customer and other is not me and _progress(other, customer) > _progress(me, customer)
        for other, theirs in orders.items()
    )


def _progress(worker: Worker, customer: Customer) -> int:
    return len(worker.gathered().intersection(customer.order.ingredients))


def _better_left(team: Team, me: Worker, customer: Customer, orders: Orders) -> bool:
    """Whether a bot with nothing to make, or a person at whose seat it is, would need fewer things handed over."""
    if len(team.rooms.all) == 1 or team.kitchen.setup.versus or _progress(me, customer):
        return False
    free = [worker for worker in team.working if worker.is_bot and worker not in orders]
    people = [
        worker for worker in team.working if not worker.is_bot and worker.room in team.rooms.beside[customer.visit.seat]
    ]
    return any(_handovers(team, other, customer) < _handovers(team, me, customer) for other in free + people)


def _handovers(team: Team, worker: Worker, customer: Customer) -> int:
    rooms = team.rooms
    fetching = sum(rooms.hops(worker.room, rooms.stocking[name]) for name in customer.order.ingredients)
    return fetching + rooms.hops(worker.room, rooms.beside[customer.visit.seat])


def _work_seconds(team: Team, me: Worker, customer: Customer) -> float:
    """A rough time to make and serve an order from here. UNREACHABLE or more if it cannot be done."""
    kitchen, rooms, routes = team.kitchen, team.rooms, team.routes
    order = set(customer.order.ingredients)
    chopped = set[str]()
    raw = set[str]()
    waste = 0
    for item in (*me.held, me.on_stove):
        names = ingredients_of(item)
        if not order.issuperset(names):
            waste += 1
        elif is_salad(item):
            chopped = max(chopped, set(names), key=len)
        else:
            raw.update(names)
    to_chop = [name for name in customer.order.ingredients if name not in chopped]
    handovers = rooms.hops(me.room, rooms.beside[customer.visit.seat])
    walk = 0 if handovers else routes.cost_to(customer.visit.seat, me.home)
    trips = []
    for name in to_chop:
        if name not in raw:
            if me.room in rooms.stocking[name]:
                trips.append(min(routes.to_crate[name].costs[end] for end in me.home.ends))
            elif not _lies_about(team, me, name):
                handovers += rooms.hops(me.room, rooms.stocking[name])
    walk += fetching_walk(trips, kitchen.rules.hands)
    chopping = sum(kitchen.catalog.ingredients[name].chop_seconds for name in to_chop)
    walking = walk / TILE_COST / kitchen.rules.move_speed
    return walking + chopping + HANDOVER_SECONDS * handovers + WASTE_SECONDS * waste


def _lies_about(team: Team, me: Worker, name: str) -> bool:
    items = [me.on_plate, *(team.kitchen.item_at(each) for each in team.rooms.between[me.room, me.room])]
    return any(ingredients_of(item) == (name,) for item in items)
