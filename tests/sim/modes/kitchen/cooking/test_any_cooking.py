"""What holds in a kitchen with heat, fire, throwing and dashing, whatever the chefs do."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.kitchen.items import DIRTY_DISH
from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen import events as told
from game.sim.modes.kitchen.throwing import loose_items
from game.sim.round import Round
from tests.support import cookery
from tests.support.cookery.accounts import Accounts, stocktake
from tests.support.cookery.rascal import mash, rascal
from tests.support.rounds import only

MAYHEM = """
#@OoTSMN@#
A1~....>2R
Z...QG...U
X3.....<4=
#HtYWIVFE#
"""
RULES = {"throwing": True, "dashing": True, "first_arrival_seconds": 0, "arrival_seconds": 2, "patience_seconds": 10}
RULES |= {"fire_seconds": 1, "spread_seconds": 4, "boosters": ["speed", "time"], "shared_boosters": True}

set_ups = st.fixed_dictionaries(
    {
        "seed": st.integers(0, 10_000),
        "chefs": st.integers(1, 4),
        "hands": st.integers(1, 3),
        "manual": st.sets(st.integers(0, 3)),
        "versus": st.booleans(),
        "recipe_chance": st.sampled_from([1, 0.7]),
    }
)


def start(**set_up):
    return cookery.bistro(MAYHEM, **RULES | set_up | {"versus": set_up.get("versus", False) and set_up["chefs"] > 1})


def errands(play):
    return zip(*[rascal(play.state, chef.index, play.round.setup.seed) for chef in play.state.chefs], strict=False)


def keys(play):
    seed = play.round.setup.seed
    return zip(*[mash(random.Random(f"{seed} {chef.index}"), 10**6) for chef in play.state.chefs], strict=False)


def audit(play, script, seconds):
    accounts = Accounts(play.state)
    for _ in range(to_ticks(seconds)):
        if events := play.step(*next(script)):
            for event in events:
                accounts.enter(event)
            accounts.check()
    accounts.check()


@settings(max_examples=12)
@given(set_ups, st.sampled_from([errands, keys]))
def test_nothing_comes_from_nowhere_or_vanishes_and_every_item_is_in_one_place(set_up, script):
    play = start(**set_up)
    audit(play, script(play), seconds=40)


def test_the_accounts_hold_through_every_kind_of_event():
    """This also shows that random errands do all that the other tests here rely on them for."""
    play = start(chefs=4, manual=(1, 3), recipes=["foam", "broth", "roast", "sticky_dumplings"])
    audit(play, errands(play), seconds=200)
    cooking = {told.Chopped, told.Made, told.Served, told.WrongDish, told.Washed, told.Trashed}
    accidents = {told.Burnt, told.FireStarted, told.FirePutOut, told.Thrown, told.Landed, told.Dashed}
    assert {type(event) for event in play.events} >= cooking | accidents


def empty_hands(play, chef=0):
    while held := play.state.held(play.state.chefs[chef].hands):
        put_out_fires(play)
        play.hold_until(lambda: not play.state.chefs[chef].busy)
        play.use("Z" if DIRTY_DISH in held else "X", chef)
        play.hold_until(lambda: not play.state.chefs[chef].busy)


def put_out_fires(play):
    while fires := [cell for cell, station in play.state.stations.items() if station.on_fire]:
        play.use(play.state.map.place(fires[0]))
        play.hold_until(lambda: not play.state.chefs[0].busy)


def clear_up(play):
    """Fetch whatever lies about, one thing at a time, and bin or wash it."""
    state = play.state
    for _ in range(200):
        play.hold_until(lambda: not any(chef.busy for chef in state.chefs))
        put_out_fires(play)
        for chef in state.chefs:
            empty_hands(play, chef.index)
        if littered := [cell for cell in stocktake(state) if cell in state.stations]:
            play.long_push(state.map.place(littered[0]))
        elif loose := loose_items(state):
            play.walk_to(state.map.place(loose[0].loose.cell))
        elif not stocktake(state):
            return
    raise AssertionError(f"the kitchen cannot be cleared of {stocktake(state)}")


@settings(max_examples=8)
@given(set_ups)
def test_after_any_mess_and_a_fire_left_to_rage_the_kitchen_can_be_cleared_and_serve_again(set_up):
    play = start(**set_up | {"recipes": ["roast", "broth"], "recipe_chance": 1, "spread_seconds": 8, "chefs": 2})
    script = errands(play)
    for _ in range(to_ticks(30)):
        play.step(*next(script))
    play.wait(70)
    clear_up(play)
    play.hold_until(lambda: play.customers and play.customers[-1].patience.since == play.now)
    customer = play.customers[-1]
    station, errand = ("G", "SG") if customer.order.recipe == "roast" else ("Q", "oQoQ")
    play.visit(errand)
    play.hold_until(lambda: play.station(station).worktop.stage == "done")
    play.visit(station)
    only(play.serve(customer), told.Served)


@pytest.mark.parametrize(("seed", "hands", "script"), [(1, 2, errands), (2, 3, errands), (3, 1, keys)])
def test_another_round_restored_at_every_tick_plays_that_tick_the_same(seed, hands, script):
    """Restoring also wakes every system, so this shows that none sleeps through its work."""
    play = start(seed=seed, hands=hands, chefs=3, manual=(1,))
    commands, other = script(play), Round(play.round.setup)
    before = play.round.snapshot()
    for _ in range(to_ticks(30 if script is errands else 10)):
        other.restore(before)
        held = next(commands)
        assert other.step(held) == play.step(*held)
        before = play.round.snapshot()
        assert other.snapshot() == before
    seen = {type(event) for event in play.events}
    assert seen >= {told.Thrown, told.Dashed} | ({told.FireStarted} if script is errands else set())
