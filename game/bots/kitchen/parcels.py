"""What has to cross the passes, and whose turn it is to move it.

Nothing is agreed or remembered: each bot works this out from what it sees, and so all come to one answer.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bots.kitchen.rooms import Room, Rooms
from game.bots.kitchen.team import Orders, Team, Worker
from game.content.kitchen.items import Item, fills, vegetable
from game.content.kitchen.map import Cell
from game.sim.modes.kitchen.queries import Customer


class Parcel(NamedTuple):
    """A salad on its way to a seat, or a vegetable on its way to a cook."""

    item: Item
    holder: Cell | Worker | None
    """None while it is still in its crate."""
    room: Room
    """Where it is to be moved by someone next."""
    onward: Room | None
    """The room to hand it to. None once it is in the right one."""
    customer: Customer
    cook: Worker | None
    """Who needs it, if it is a vegetable."""


class _Spare(NamedTuple):
    item: Item
    holder: Cell | Worker | None
    rooms: Sequence[Room]


def find_parcels(team: Team, orders: Orders) -> list[Parcel]:
    rooms = team.rooms
    lying = [_Spare(item, each, rooms.beside[each]) for each in rooms.passes if (item := team.kitchen.item_at(each))]
    if not lying and len(rooms.all) == 1:
        return []
    # What is in hand comes first, so that picking a parcel up never changes where it is going.
    spares = [spare for worker in team.working if worker.is_bot for spare in _spares_of(worker, orders)] + lying
    salads = list(_salads(team, orders, spares))
    unmade = _without_salad(orders | _guesses(team, orders, salads), salads)
    return salads + list(_vegetables(rooms, unmade, spares))


def awaited_from_people(team: Team, cook: Worker, parcels: list[Parcel]) -> str | None:
    """A vegetable for this cook that is still in its crate, in a room where no bot would fetch it."""
    for parcel in parcels:
        unfetched = parcel.cook is cook and parcel.holder is None
        if unfetched and not any(worker.is_bot and worker.room == parcel.room for worker in team.working):
            return parcel.item[0].ingredient
    return None


def _spares_of(worker: Worker, orders: Orders) -> Iterator[_Spare]:
    """All that a bot has, but for the vegetables of its own order."""
    order = orders[worker].order.ingredients if worker in orders else ()
    chopped = worker.on_stove
    own = [vegetable(name) for name in order if all(part.ingredient != name for part in chopped)]
    for item in (*worker.held, worker.on_plate):
        if item in own:
            own.remove(item)
        elif item:
            yield _Spare(item, worker, [worker.room])


def _salads(team: Team, orders: Orders, spares: list[_Spare]) -> Iterator[Parcel]:
    """A salad that its cook cannot serve goes first to a customer whom nobody is cooking for."""
    taken = [customer.visit.number for customer in orders.values()]
    for customer in sorted(team.kitchen.customers, key=lambda each: each.visit.number in taken):
        right = [
            spare
            for spare in spares
            if fills(customer.order.ingredients, spare.item) and not _meant_for_another(team, spare, customer, orders)
        ]
        if parcel := _send(team.rooms, right, spares, team.rooms.beside[customer.visit.seat], customer, None):
            yield parcel


def _meant_for_another(team: Team, spare: _Spare, customer: Customer, orders: Orders) -> bool:
    """Whether whoever holds a salad is about to serve it to a customer of their own."""
    cook = spare.holder
    if not isinstance(cook, Worker) or (own := orders.get(cook, customer)) is customer:
        return False
    return fills(own.order.ingredients, spare.item) and cook.room in team.rooms.beside[own.visit.seat]


def _guesses(team: Team, orders: Orders, salads: list[Parcel]) -> Orders:
    """For each person who has shown no order, one on their side that they cannot make alone."""
    rooms, guesses = team.rooms, Orders()
    for person in team.working:
        if person.is_bot or person in orders or team.kitchen.setup.versus:
            continue
        taken = [*orders.values(), *guesses.values(), *(parcel.customer for parcel in salads)]
        likely = [
            customer
            for customer in team.kitchen.customers
            if customer not in taken
            and person.room in rooms.beside[customer.visit.seat]
            and any(person.room not in rooms.stocking[name] for name in customer.order.ingredients)
        ]
        if likely:
            guesses[person] = max(likely, key=lambda each: len(person.gathered().intersection(each.order.ingredients)))
    return guesses


def _without_salad(orders: Orders, salads: list[Parcel]) -> list[tuple[Worker, Customer]]:
    """The oldest first."""
    made = [parcel.customer.visit.number for parcel in salads]
    unmade = [(cook, customer) for cook, customer in orders.items() if customer.visit.number not in made]
    return sorted(unmade, key=lambda pair: pair[1].visit.number)


def _vegetables(rooms: Rooms, orders: list[tuple[Worker, Customer]], spares: list[_Spare]) -> Iterator[Parcel]:
    for cook, customer in orders:
        gathered = cook.gathered()
        for name in customer.order.ingredients:
            item = vegetable(name)
            if cook.room in rooms.stocking[name] or name in gathered or item == cook.on_plate:
                continue
            # Chefs in one room cannot hand things to each other.
            sources = [
                spare
                for spare in spares
                if spare.item == item and not (isinstance(spare.holder, Worker) and cook.room in spare.rooms)
            ]
            crate = _Spare(item, None, rooms.stocking[name])
            if parcel := _send(rooms, [*sources, crate], spares, [cook.room], customer, cook):
                yield parcel


def _send(
    rooms: Rooms,
    sources: list[_Spare],
    spares: list[_Spare],
    goals: Sequence[Room],
    customer: Customer,
    cook: Worker | None,
) -> Parcel | None:
    """Make a parcel of the source that is nearest to the goals. That is then no longer spare."""
    starts = [(room, each) for each in sources if (room := rooms.nearest(each.rooms, goals)) is not None]
    if not starts:
        return None
    room, source = min(starts, key=lambda start: rooms.hops(start[0], goals))
    if source.holder is not None:
        spares.remove(source)
    return Parcel(source.item, source.holder, room, rooms.onward(room, goals), customer, cook)
