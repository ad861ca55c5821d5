"""Rounds for tests: built through the real loader, and driven by commands alone.

    play = one_customer(size=2)
    play.cook(*play.customer.order.names)
    served = only(play.serve(), Served)

Chefs are indices from 0, as in events. A tile is (column, row), from 0 at the north-west corner.
Whatever moves a round on gives back the events that happened meanwhile.
"""

from functools import cache

from game.content.kitchen.items import is_salad, names_in
from game.content.loading.loader import Content
from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.components import TILE
from game.sim.modes.kitchen.events import Arrived, PickedUp, Refused
from game.sim.round import Round
from game.sim.shared.commands import IDLE, Command
from game.sim.shared.setup import ChefSetup, Setup

NORTH, SOUTH, WEST, EAST = Command(0, -1), Command(0, 1), Command(-1, 0), Command(1, 0)
ACT = Command(act=True)

CRATES = {"L": "lettuce", "T": "tomato", "K": "carrot", "O": "onion", "P": "pepper", "U": "cucumber"}
LEGEND = {letter: {"crate": name} for letter, name in CRATES.items()}
ROOM = """
##@#@#@#@##
L.........O
T..1...2..=
K..3...4..X
#aAbB#cCdD#
"""
"""One of everything, for up to four chefs."""

ONLY_ONE_COMES = {"arrival_seconds": 600, "hurry_seconds": 600}
LONGEST_WAIT = to_ticks(700)


# --- Building


@cache
def _builtin():
    return Content.load()


def content(pack=None):
    """The built-in data, or that with a pack folder over it. A pack that is loaded already is given back."""
    if isinstance(pack, Content):
        return pack
    return Content.load(pack) if pack else _builtin()


def kitchen_values(layout, *, legend=None, recipes=(), **rules):
    """What a kitchen's file would hold. The letters of `CRATES` need no legend."""
    return {
        "format": 1,
        "mode": "kitchen",
        "name": "Test Kitchen",
        "layout": layout,
        "recipes": list(recipes),
        "legend": LEGEND | (legend or {}),
        "rules": rules,
    }


def _start(level_id, level, data, chefs, seed, items, manual=(), versus=False):
    seats = tuple(ChefSetup(manual=index in manual) for index in range(chefs))
    setup = Setup(
        level_id=level_id, level=level, catalog=data.catalog, seed=seed, chefs=seats, versus=versus, items=tuple(items)
    )
    return DRIVERS[level.mode](Round(setup))


def _build(values, data):
    level, faults = data.build_level(values)
    assert not [fault for fault in faults if not fault.warning], faults
    return level


def shipped(level_id, *, chefs=1, seed=1, items=(), versus=False, pack=None):
    """A level as it is in its file."""
    data = content(pack)
    return _start(level_id, data.find_level(level_id).level, data, chefs, seed, items, versus=versus)


def kitchen(layout=ROOM, *, chefs=1, seed=1, items=(), manual=(), versus=False, pack=None, **values):
    """Further keywords are the level's `legend` and `recipes`, or else its rules. `manual` lists chefs."""
    data = content(pack)
    level = _build(kitchen_values(layout, **values), data)
    return _start("test", level, data, chefs, seed, items, manual, versus)


def empty_kitchen(layout=ROOM, **options):
    """No customer comes."""
    return kitchen(layout, **{"first_arrival_seconds": 600} | options)


def steady_kitchen(layout=ROOM, *, size=1, **options):
    """Customers are regulars who order `size` vegetables, and drop no boosters unless some are listed."""
    plain = {"customers": ["regular"], "boosters": []}
    sized = {"smallest_order": {"start": size}, "largest_order": {"start": size}}
    return kitchen(layout, **plain | sized | options)


def one_customer(layout=ROOM, **options):
    """A steady kitchen whose only customer has just sat down."""
    play = steady_kitchen(layout, **ONLY_ONE_COMES | options)
    play.wait_for(Arrived)
    return play


def burger_bar(recipes=("hamburger", "cheeseburger"), *, seed=1, items=(), pack=None, **rules):
    data = content(pack)
    values = {"format": 1, "mode": "burger", "name": "Test Bar", "recipes": list(recipes), "rules": rules}
    return _start("test", _build(values, data), data, 1, seed, items)


def pizza_counter(*, toppings=None, seed=1, items=(), pack=None, **rules):
    """The level `pizza`, but for what is given."""
    data = content(pack)
    toppings = list(toppings or data.find_level("pizza").level.toppings)
    values = {"format": 1, "mode": "pizza", "name": "Test Counter", "toppings": toppings, "rules": rules}
    return _start("test", _build(values, data), data, 1, seed, items)


# --- Reading events


def every(events, kind):
    return [event for event in events if isinstance(event, kind)]


def only(events, kind):
    """The one event of a kind."""
    found = every(events, kind)
    assert len(found) == 1, f"expected one {kind.__name__} in {events}"
    return found[0]


# --- Driving


class Play:
    """Drives a round of any mode, and keeps all that has happened in it."""

    def __init__(self, round_):
        self.round, self.state, self.catalog = round_, round_.state, round_.setup.catalog
        self.events = []
        self.ticks = []
        """The tick of each event."""

    @property
    def now(self):
        return self.state.now

    @property
    def scores(self):
        return self.state.scores

    @property
    def ending(self):
        return self.state.ending

    def times(self, kind):
        """The ticks on which events of a kind happened."""
        return [tick for tick, event in zip(self.ticks, self.events, strict=True) if isinstance(event, kind)]

    def step(self, *commands, ticks=1):
        """A command for each chef in order; those left out stand idle."""
        commands += (IDLE,) * (len(self.state.chefs) - len(commands))
        start = len(self.events)
        for _ in range(ticks):
            for event in self.round.step(commands):
                self.events.append(event)
                self.ticks.append(self.now)
        return self.events[start:]

    def hold(self, command, ticks=1, chef=0):
        return self.step(*[IDLE] * chef, command, ticks=ticks)

    def hold_until(self, done, command=IDLE, chef=0):
        start, began = len(self.events), self.now
        while not done():
            assert not self.ending, f"the round ended first ({self.ending})"
            assert self.now - began < LONGEST_WAIT, "it never happened"
            self.hold(command, chef=chef)
        return self.events[start:]

    def wait(self, seconds):
        return self.step(ticks=to_ticks(seconds))

    def wait_until_tick(self, tick):
        assert tick >= self.now, f"it is already tick {self.now}"
        return self.step(ticks=tick - self.now)

    def wait_for(self, kind):
        """Stand idle until the next event of a kind, and give that one."""
        began = self.now
        while not (found := every(self.step(), kind)):
            assert not self.ending, f"the round ended ({self.ending}) with no {kind.__name__}"
            assert self.now - began < LONGEST_WAIT, f"no {kind.__name__} came"
        return found[0]


class KitchenPlay(Play):
    """A station is named by its letter (the first such in the layout) or by its tile."""

    @property
    def customers(self):
        return self.state.customers

    @property
    def customer(self):
        """The one who has waited longest."""
        return self.customers[0]

    def cell(self, where):
        return self.state.map.letters.index(where) if isinstance(where, str) else self.state.map.cell(*where)

    def tile(self, chef=0):
        return self.state.map.place(self.state.cell_of(self.state.chefs[chef].body))

    def position(self, chef=0):
        """In tiles, so that the middle of a tile is its whole column and row."""
        body = self.state.chefs[chef].body
        return (body.x - TILE // 2) / TILE, (body.y - TILE // 2) / TILE

    def hands(self, chef=0):
        """A vegetable reads "tomato", and a salad ("tomato", "onion")."""
        return [_spelled(item) for item in self.state.held(self.state.chefs[chef].hands)]

    def on(self, station):
        """What lies on a stove, plate or pass, spelled as in `hands`, or None."""
        return _spelled(self.state.item_at(self.cell(station)))

    def holds(self, chef=0):
        """Each held item in a recipe's words, such as "bun + chopped tomato"."""
        return [in_words(item) for item in self.state.held(self.state.chefs[chef].hands)]

    def load(self, station):
        """What lies on a station, spelled as in `holds`."""
        return in_words(self.state.item_at(self.cell(station)))

    def station(self, station):
        return self.state.stations[self.cell(station)]

    def ready(self, station, chef=0):
        """Stand flush with a station. Gives the command that uses it on the next tick."""
        return self.using(self.touch(station, chef), chef)

    def use_on_tick(self, station, tick, chef=0):
        command = self.ready(station, chef)
        self.wait_until_tick(tick - 1)
        return self.hold(command, chef=chef)

    def visit(self, stations, chef=0):
        """Use each of some stations in turn, and stay until any work there is done. None may refuse."""
        start = len(self.events)
        for station in stations:
            assert not every(events := self.use(station, chef), Refused), (station, events)
            self.hold_until(lambda: not self.state.chefs[chef].busy)
        return self.events[start:]

    def refusal(self, station, chef=0):
        return only(self.use(station, chef), Refused).reason

    def long_push(self, station, chef=0, seconds=1):
        """A chef who uses stations by key holds that key alone."""
        command = self.ready(station, chef)
        events = self.hold(command, chef=chef)
        return events + self.hold(ACT if command.act else command, to_ticks(seconds), chef)

    def face(self, tile, way, chef=0):
        """Stand on a tile and look one way."""
        self.walk_to(tile, chef)
        self.hold(way, chef=chef)
        self.step()

    def is_chopping(self, chef=0):
        return bool(self.state.chefs[chef].busy)

    def walk_to(self, tile, chef=0):
        """To the middle of a floor tile, by the shortest way, using nothing."""
        start = len(self.events)
        self._walk([self.cell(tile)], chef)
        return self.events[start:]

    def stand_at(self, station, chef=0):
        """Walk up to a station without touching it. Gives the command that would push it."""
        cell = self.cell(station)
        self._walk(self.state.map.beside(cell), chef)
        return self._towards(cell, chef)

    def touch(self, station, chef=0):
        """Stand flush with a station, so that the next tick of the command given back uses it."""
        push = self.stand_at(station, chef)
        # A diagonal uses nothing, and the idle tick after it makes the next push a fresh one.
        for side in (1, -1):
            self.hold(Command(push.dx or side, push.dy or side), 2, chef)
        self.step()
        return push

    def using(self, push, chef=0):
        """A push as a chef must give it to use a station: with the action key, if they use stations by key."""
        return push._replace(act=self.state.chefs[chef].push.manual)

    def use(self, station, chef=0):
        """Walk to a station and push it once. Gives the events of the push alone."""
        push = self.touch(station, chef)
        events, held = self.hold(self.using(push, chef), chef=chef), self.state.chefs[chef].push
        for _ in range(10):  # A nudge or a conveyor may have opened a gap.
            if held.manual or held.spent_at is not None:
                break
            events += self.hold(push, chef=chef)
        return events

    def take(self, *ingredients, chef=0):
        for name in ingredients:
            crates = [cell for cell in self.state.map.cells("crate") if self.state.map.can_reach(chef, cell)]
            cell = next(cell for cell in crates if self.state.map.tiles[cell].crate == name)
            only(self.use(self.state.map.place(cell), chef), PickedUp)

    def chop(self, chef=0):
        """Use the chef's own stove, and wait for the chopping to end."""
        events = self.use("ABCD"[chef], chef)
        assert not every(events, Refused), events
        return events + self.hold_until(lambda: not self.is_chopping(chef))

    def cook(self, *ingredients, chef=0):
        """Make a salad and pick it up. The chef's hands must be empty."""
        for name in ingredients:
            self.take(name, chef=chef)
            self.chop(chef)
        only(self.use("ABCD"[chef], chef), PickedUp)

    def seat_of(self, customer=None):
        return self.state.map.place((customer or self.customer).visit.seat)

    def serve(self, customer=None, chef=0):
        return self.use(self.seat_of(customer), chef)

    def serve_rightly(self, chef=0):
        """Cook and serve the oldest order, waiting for one if need be."""
        self.hold_until(lambda: self.customers)
        self.cook(*self.customer.order.names, chef=chef)
        return self.serve(chef=chef)

    def serve_on_tick(self, tick):
        """Cook the oldest order, and hand it over on just that tick. Gives that tick's events."""
        self.cook(*self.customer.order.names)
        push = self.touch(self.seat_of())
        self.wait_until_tick(tick - 1)
        return self.step(push._replace(act=True))

    def serve_wrongly(self, chef=0):
        self.hold_until(lambda: self.customers)
        self.cook(next(name for name in self.state.menu.vegetables if (name,) != self.customer.order.names), chef=chef)
        return self.serve(chef=chef)

    def _towards(self, cell, chef):
        (column, row), (here_column, here_row) = self.state.map.place(cell), self.tile(chef)
        return Command(column - here_column, row - here_row)

    def _walk(self, goals, chef):
        state, body, began = self.state, self.state.chefs[chef].body, self.now
        distances = state.map.distances(goals)
        while True:
            assert not self.ending and self.now - began < to_ticks(60), f"chef {chef} never got there"
            here = state.cell_of(body)
            x, y = state.centre(here)
            if distances[here]:
                command = self._towards(min((here + step for step in state.map.steps), key=distances.__getitem__), chef)
            elif abs(x - body.x) >= body.step:
                command = EAST if x > body.x else WEST
            elif abs(y - body.y) >= body.step:
                command = SOUTH if y > body.y else NORTH
            else:
                break
            self.hold(command, chef=chef)
        self.step()


def in_words(item):
    return " + ".join(part.name if part.state in ("raw", "cooked") else f"{part.state} {part.name}" for part in item)


def _spelled(item):
    if not item:
        return None
    return names_in(item) if is_salad(item) else item[0].name


class BurgerPlay(Play):
    def next_order(self):
        """Wait for a ticket that is not yet served, and give its layers."""
        self.hold_until(lambda: self.state.chef.next_layer)
        return self.state.chef.ticket.order

    def tap(self, *ingredients):
        pantry = self.state.rules.pantry
        return [event for name in ingredients for event in self.step(Command(pick=pantry.index(name)))]

    def serve_rightly(self):
        return self.tap(*self.next_order()[self.state.chef.stack.layers :])

    def serve_wrongly(self):
        order = self.next_order()
        return self.tap(next(name for name in order if name != order[self.state.chef.stack.layers]))


class PizzaPlay(Play):
    def next_order(self):
        """Dismiss the result card if it is showing, and give the order."""
        self.hold_until(lambda: self.state.chef.ticket.round and not self.state.chef.card.grade, ACT)
        return self.state.chef.ticket.order

    def unwanted(self):
        """Toppings on offer that the order lacks."""
        return [name for name in self.state.chef.ticket.offer if name not in self.state.chef.ticket.order]

    def top(self, *toppings):
        offer = self.state.chef.ticket.offer
        return [event for name in toppings for event in self.step(Command(pick=offer.index(name)))]

    def serve(self, *toppings):
        return self.top(*toppings) + self.step(ACT)

    def serve_rightly(self):
        return self.serve(*self.next_order())

    def serve_wrongly(self):
        """The order with one topping too many."""
        return self.serve(*self.next_order(), self.unwanted()[0])


DRIVERS = {"kitchen": KitchenPlay, "burger": BurgerPlay, "pizza": PizzaPlay}
