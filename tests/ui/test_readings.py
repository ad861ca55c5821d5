"""What a station tells a player, what an order lists, and what is heard, as real rounds go by."""

import pytest

from game.content.kitchen.items import salad
from game.content.kitchen.menu import CHOPPING
from game.sim.modes.kitchen.events import Burnt, FireStarted, Made
from tests.support.cookery import bistro, with_order
from tests.support.rounds import EAST


def read(play, letter):
    from game.ui.scenes.kitchen.readings import reading_of

    return reading_of(play.state, play.station(letter))


def test_food_that_is_left_goes_from_working_to_ready_to_smoking_to_burnt_to_fire():
    play = bistro()
    assert read(play, "G").state == "empty"
    play.visit("MHG")
    play.wait(1.5)
    assert (read(play, "G").state, read(play, "G").steps) == ("working", 8)
    play.wait_for(Made)
    play.wait(1.9)
    assert read(play, "G").state == "ready"
    play.wait(0.1)
    assert read(play, "G").state == "smoking"
    play.wait_for(Burnt)
    assert read(play, "G").state == "burnt"
    play.wait_for(FireStarted)
    assert (read(play, "G").state, read(play, "G").steps) == ("on_fire", None)


@pytest.mark.parametrize(("order", "onions"), [("broth", 1), ("stew", 2)])
def test_a_part_load_lacks_what_the_waiting_order_needs(order, onions):
    play = with_order(order)
    play.visit("oQ")
    assert (read(play, "Q").state, read(play, "Q").lacks) == ("lacking", salad("onion") * onions)


def test_work_that_is_walked_off_keeps_its_ring_and_is_nobodys():
    play = bistro()
    play.visit("E")
    play.hold(play.ready("I"))
    play.wait(1)
    assert read(play, "I")[3:5] == (8, 0)
    play.hold(EAST)
    play.wait(3)
    assert (read(play, "I").state, read(play, "I").steps, read(play, "I").chef) == ("paused", 8, None)


def test_the_portions_that_are_left_are_counted():
    play = bistro()
    play.visit("ooQoQ")
    play.wait(5)
    assert read(play, "Q").portions == 2
    play.visit("Q")
    assert (read(play, "Q").state, read(play, "Q").portions) == ("ready", 1)


def test_food_that_cooks_on_can_be_taken_and_says_how_long_until_its_next_stage():
    play = bistro()
    play.visit("SG")
    assert (read(play, "G").portions, read(play, "G").seconds) == (0, 0)
    play.wait_for(Made)
    play.wait(1)
    assert (read(play, "G").portions, read(play, "G").seconds) == (1, 2)


def test_a_stage_is_named_by_the_words_that_tell_it_from_the_others():
    from game.ui.scenes.kitchen.readings import stage_name

    menu = bistro(recipes=["well_done_steak", "plain_burger"]).state.menu
    names = {part.name: stage_name(menu, "grill", (part,)) for part in menu.processes if part.state == "cooked"}
    assert names == {
        "rare_steak": "Rare",
        "medium_steak": "Medium",
        "well_done_steak": "Well-Done",
        "grilled_patty": "",
    }


def test_an_order_lists_each_part_with_its_station_unless_a_crate_gives_it():
    from game.ui.scenes.kitchen.dish_cards import needs_of

    menu = bistro().state.menu

    def listed(dish):
        at, needs = needs_of(menu, menu.dishes[dish])
        return at, [(need.part.name, need.at) for need in needs]

    assert listed("stacker") == (None, [("bun", None), ("rissole", "grill"), ("tomato", CHOPPING)])
    assert listed("broth") == ("pot", [("onion", None)] * 2)
    assert listed("roast") == ("grill", [("steak", None)])
