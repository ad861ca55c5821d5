from itertools import pairwise

import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.burger.events import Mistake, Ordered, Served, Stacked
from game.sim.shared.commands import Command
from game.sim.shared.events import RoundOver
from tests.support.rounds import burger_bar, content, every, only, shipped

LEVELS = [f"burger-{number}" for number in range(1, 9)]


def cook_flat_out(play):
    """One right tap on every tick, to the end of the round."""
    pantry = play.state.rules.pantry
    while not play.ending and play.now < to_ticks(900):
        wanted = play.state.chef.next_layer
        play.step(Command(pick=pantry.index(wanted) if wanted else None))


def test_a_round_with_no_burgers_lasts_forty_five_seconds():
    play = burger_bar()
    assert play.wait_for(RoundOver) == RoundOver((0,), "time")
    assert play.now == to_ticks(45)


def test_the_ticket_shows_a_named_recipe_from_the_bottom_up():
    ordered = only(burger_bar(["cheeseburger"]).step(), Ordered)
    assert (ordered.recipe, ordered.order) == ("cheeseburger", ("bun_bottom", "patty", "cheese", "bun_top"))


def test_each_right_tap_drops_a_layer_and_the_last_serves_the_burger():
    play = burger_bar(["hamburger"])
    play.next_order()
    assert play.tap("bun_bottom", "patty") == [Stacked("bun_bottom"), Stacked("patty")]
    served = only(play.tap("bun_top"), Served)
    assert (served.recipe, served.coins, served.combo) == ("hamburger", 25, 1)
    assert every(play.wait(1), Ordered)


def test_a_repeated_ingredient_must_be_tapped_each_time():
    play = burger_bar(["double_cheese"])
    play.next_order()
    assert every(play.tap("bun_bottom", "patty", "cheese", "bun_top"), Mistake)
    assert every(play.tap("bun_bottom", "patty", "cheese", "patty", "cheese", "bun_top"), Served)


def test_one_wrong_tap_starts_the_same_burger_again():
    play = burger_bar(["cheeseburger"])
    play.next_order()
    assert only(play.tap("bun_bottom", "patty", "patty"), Mistake).dish == ("bun_bottom", "patty")
    assert only(play.tap("cheese"), Mistake).dish == ()
    assert every(play.tap("bun_bottom", "patty", "cheese", "bun_top"), Served)
    assert len(every(play.events, Ordered)) == 1


def test_a_mistake_costs_no_time():
    play = burger_bar()
    play.serve_wrongly()
    play.wait_for(RoundOver)
    assert play.now == to_ticks(45)


def test_a_tap_meant_for_the_last_burger_does_not_spill_into_the_next():
    play = burger_bar()
    play.serve_rightly()
    assert play.tap("bun_top", "bun_top", "bun_bottom") == []
    assert only(play.serve_rightly(), Served).combo == 2


def test_a_key_with_no_ingredient_on_show_does_nothing():
    play = burger_bar(["hamburger"])
    play.next_order()
    assert play.tap("egg") + play.step(Command(pick=99)) + play.step(Command(1, 1, act=True)) == []


def test_an_early_burger_adds_two_seconds():
    play = burger_bar()
    assert only(play.serve_rightly(), Served).bonus_seconds == 2
    play.wait_for(RoundOver)
    assert play.now == to_ticks(47)


def test_a_burger_on_the_last_tick_still_counts():
    play = burger_bar(["hamburger"])
    play.wait_until_tick(to_ticks(45) - 3)
    assert every(play.serve_rightly(), Served)
    assert not play.ending


def test_bonus_time_falls_to_nothing_as_the_round_goes_on():
    play = burger_bar()
    cook_flat_out(play)
    bonuses = [event.bonus_seconds for event in every(play.events, Served)]
    assert bonuses == sorted(bonuses, reverse=True)
    assert (bonuses[0], bonuses[-1]) == (2, 0)
    assert play.now == to_ticks(45 + sum(bonuses))


@pytest.mark.parametrize("level", LEVELS)
def test_every_round_ends_even_for_a_flawless_cook_and_its_result_is_the_coins(level):
    play = shipped(level, items=["oven", "knife", "sauce"])
    cook_flat_out(play)
    result, served = play.round.result(), every(play.events, Served)
    assert result.reason == "time"
    assert result.total == result.coins == sum(event.coins for event in served)
    assert {event.recipe for event in served} == set(play.state.level.recipes)


def test_bonus_time_that_never_runs_out_is_refused():
    values = {"format": 1, "mode": "burger", "name": "For ever", "recipes": ["hamburger"]}
    _, faults = content().build_level(values | {"rules": {"bonus_seconds": {"limit": 1}}})
    assert [fault.key for fault in faults] == ["rules.bonus_seconds"]


def test_the_same_burger_is_not_ordered_twice_running():
    play = burger_bar(["hamburger", "cheeseburger", "blt"])
    for _ in range(20):
        play.serve_rightly()
    assert all(one.recipe != other.recipe for one, other in pairwise(every(play.events, Ordered)))


def test_a_level_sets_its_own_clock():
    play = burger_bar(round_seconds=10)
    play.wait_for(RoundOver)
    assert play.now == to_ticks(10)


def test_each_ingredient_keeps_its_key_in_every_level():
    (pantry,) = {content().find_level(level).level.rules.pantry for level in LEVELS}
    assert len(pantry) >= 10


def test_the_levels_have_at_least_twelve_recipes_between_them():
    assert len({name for level in LEVELS for name in content().find_level(level).level.recipes}) >= 12
