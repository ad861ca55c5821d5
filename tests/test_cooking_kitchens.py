"""The cooking kitchens that ship in quick play, and the lesson for heat."""

import pytest

from game.sim.shared.events import as_json
from game.sim.shared.setup import Setup
from game.studio.runs import play_out
from tests.support.rounds import content

FAMILIES = ["soup-kitchen", "steakhouse", "burger-joint", "chip-shop", "pizzeria", "sushi-bar", "trattoria", "bakery"]


def level(name):
    return content().find_level(name).level


def played(name, chefs):
    return play_out(Setup.of(content(), content().find_level(name), chefs, seed=0), 600)


def test_customers_order_two_dozen_dishes_and_each_in_one_kitchen():
    dishes = [dish for name in FAMILIES for dish in level(name).recipes]
    assert len(set(dishes)) == len(dishes) >= 24


@pytest.mark.parametrize("name", [*FAMILIES, "first-heat"])
def test_each_is_a_small_quick_play_kitchen_for_any_team(name):
    kitchen = level(name)
    assert not content().find_level(name).problems
    assert name not in content().career.levels
    assert list(kitchen.team_sizes) == [1, 2, 3, 4]
    assert kitchen.map.width <= 14 and kitchen.map.height <= 8
    assert not kitchen.menu.random_salads


@pytest.mark.parametrize("name", FAMILIES)
def test_a_pair_of_bots_is_kept_busy_and_shares_the_work(name):
    events = [as_json(*entry) for entry in played(name, ["regular"] * 2).recorder.log]
    served = [event for event in events if event["type"] == "served"]
    assert len(served) >= 10
    assert sum(event["type"] == "walkout" for event in events) <= len(served) / 4
    assert sum(len(event["cooks"]) == 2 for event in served) >= len(served) / 3


def test_a_novice_finishes_the_lesson_for_heat_with_no_clock():
    assert level("first-heat").lesson and not level("first-heat").rules.has_clocks
    result = played("first-heat", ["novice"]).round.result()
    assert (result.served, result.walkouts) == (3, 0)
