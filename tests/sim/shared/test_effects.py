"""The effects mechanism, through shop items that a pack adds with no Python."""

import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.burger.events import Served as BurgerServed
from game.sim.modes.kitchen.events import Chopped, Walkout
from game.sim.modes.pizza.events import Served as PizzaServed
from game.sim.shared.events import ItemUsed, RoundOver
from tests.support.designer import write_pack
from tests.support.rounds import EAST, burger_bar, empty_kitchen, one_customer, only, pizza_counter


@pytest.fixture
def equipped(tmp_path):
    """The options of a round with one new item for each effect."""

    def options(*effects):
        shop = {
            f"item{number}": {"name": "Item", "about": "New.", "price": 1, "effects": [effect]}
            for number, effect in enumerate(effects)
        }
        return {"pack": write_pack(tmp_path, shop=shop), "items": list(shop)}

    return options


def coins_for_a_burger(play):
    return only(play.serve_rightly(), BurgerServed).coins


@pytest.mark.parametrize("order", [1, -1])
def test_additions_come_before_factors_whichever_item_is_first(equipped, order):
    effects = [{"stat": "order_coins", "multiply": 2}, {"stat": "order_coins", "add": 5}][::order]
    assert coins_for_a_burger(burger_bar(**equipped(*effects))) == 60


def test_factors_from_different_items_multiply(equipped):
    options = equipped({"stat": "order_coins", "multiply": 2}, {"stat": "order_coins", "multiply": 3})
    assert coins_for_a_burger(burger_bar(**options)) == 150


def test_no_effect_takes_a_stat_below_zero(equipped):
    assert coins_for_a_burger(burger_bar(**equipped({"stat": "order_coins", "add": -100}))) == 0


def test_a_timed_effect_ends_and_leaves_the_others_at_work(equipped):
    options = equipped({"stat": "order_coins", "add": 100, "seconds": 5}, {"stat": "order_coins", "add": 1})
    play = burger_bar(**options)
    assert coins_for_a_burger(play) == 126
    play.wait(5)
    assert coins_for_a_burger(play) == 26 * 2


def test_points_given_at_once_go_to_every_chef_and_are_in_the_event(equipped):
    play = empty_kitchen(chefs=3, **equipped({"stat": "score", "add": 40}))
    assert only(play.step(), ItemUsed).points == play.scores == (40, 40, 40)


@pytest.mark.parametrize(("change", "ticks"), [({"multiply": 2}, to_ticks(90)), ({"add": -100}, 1)])
def test_a_clock_can_be_multiplied_or_run_down(equipped, change, ticks):
    play = burger_bar(**equipped({"stat": "clock"} | change))
    play.wait_for(RoundOver)
    assert play.now == ticks


def test_an_item_can_raise_the_highest_combo(equipped):
    play = burger_bar(**equipped({"stat": "max_combo", "add": 1}))
    assert [coins_for_a_burger(play) for _ in range(7)][-3:] == [125, 150, 150]


def test_the_combo_never_starts_above_its_highest(equipped):
    assert coins_for_a_burger(burger_bar(**equipped({"stat": "starting_combo", "add": 9}))) == 125


def test_an_item_can_add_bonus_time_and_the_round_still_ends(equipped):
    play = burger_bar(**equipped({"stat": "bonus_time", "add": 1}))
    assert only(play.serve_rightly(), BurgerServed).bonus_seconds == 3
    while play.now < to_ticks(90):
        last = only(play.serve_rightly(), BurgerServed)
        play.wait(2)
    assert last.bonus_seconds == 0


def test_an_item_can_raise_a_pizzas_points(equipped):
    plain, doubled = pizza_counter(), pizza_counter(**equipped({"stat": "order_points", "multiply": 2}))
    (usual,), (more,) = (only(play.serve_rightly(), PizzaServed).points for play in (plain, doubled))
    assert more == 2 * usual


def test_an_item_speeds_up_every_chef(equipped):
    play = empty_kitchen(chefs=2, **equipped({"stat": "move_speed", "multiply": 2}))
    play.step(EAST, EAST, ticks=6)
    assert (play.position(0), play.position(1)) == ((4, 2), (8, 2))


def test_no_speed_carries_a_chef_through_a_wall(equipped):
    play = empty_kitchen("#LA###\n#1.#.#\n#@X###", **equipped({"stat": "move_speed", "add": 10_000}))
    play.hold(EAST, 30)
    assert play.tile() == (2, 1)


def test_a_slower_drain_counts_once_however_many_chefs_there_are(equipped):
    play = one_customer(chefs=3, **equipped({"stat": "patience_drain", "multiply": 0.5}))
    came = play.now
    play.wait_for(Walkout)
    assert play.now - came == to_ticks(70)


def test_no_effect_keeps_a_chef_chopping_for_ever(equipped):
    play = empty_kitchen(**equipped({"stat": "chop_speed", "multiply": 0}))
    play.take("lettuce")
    assert only(play.chop(), Chopped).ingredient == "lettuce"
