"""Stations that cook by themselves: loading, waiting, portions, cooking on and burning."""

import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.events import Burnt, FireStarted, Made, PickedUp, PutDown, Refused
from tests.support.rounds import every, only

TWO_ONIONS = "chopped onion + chopped onion"


def test_a_whole_load_cooks_while_the_chef_is_away_and_becomes_one_new_part(bistro):
    play = bistro()
    play.visit("ooQ")
    loaded = play.now
    play.walk_to("1")
    assert play.load("Q") == TWO_ONIONS
    assert play.wait_for(Made) == Made("broth", "pot", play.cell("Q"), 1)
    assert play.now == loaded + to_ticks(4)
    play.visit("Q")
    assert (play.holds(), play.load("Q")) == (["broth"], "")


@pytest.mark.parametrize("errand", ["FEY", "EFY", "EYFY"])
def test_parts_go_in_in_any_order_and_food_with_no_burning_time_keeps_for_ever(bistro, errand):
    play = bistro()
    play.visit(errand)
    assert [type(event) for event in play.wait(120)] == [Made]
    assert play.load("Y") == "fritter"


def test_a_load_that_is_no_whole_recipe_neither_cooks_nor_burns(bistro):
    play = bistro()
    play.visit("oQ")
    assert play.wait(120) == []


def test_only_held_items_that_fit_go_in(bistro):
    play = bistro(hands=3)
    play.visit("oToQ")
    assert (play.holds(), play.load("Q")) == (["tomato"], TWO_ONIONS)


def test_no_more_goes_in_than_a_recipe_has(bistro):
    play = bistro()
    play.visit("ooQooQ")
    assert play.holds() == ["chopped onion"]


def test_a_station_refuses_what_the_menu_does_not_make_there(bistro):
    play = bistro(recipes=["broth"])
    assert play.refusal("Q") == "hands_empty"
    play.visit("OS")
    assert (play.refusal("Q"), play.refusal("G")) == ("does_not_fit", "does_not_fit")


def test_full_hands_at_half_a_load_are_told_that_nothing_fits(bistro):
    play = bistro(hands=1)
    play.visit("oQO")
    assert play.refusal("Q") == "does_not_fit"


def test_adding_more_starts_the_cooking_again(bistro):
    play = bistro()
    play.visit("ooQoQ")
    added = play.now
    assert (play.wait_for(Made).recipe, play.now) == ("stew", added + to_ticks(5))


@pytest.mark.parametrize(("late", "made", "hands"), [(0, ["stew"], []), (1, ["broth"], ["chopped onion", "broth"])])
def test_a_part_can_be_added_up_to_the_tick_on_which_the_load_is_done(bistro, late, made, hands):
    play = bistro(hands=3)
    play.visit("ooQ")
    done = play.now + to_ticks(4)
    play.visit("o")
    play.use_on_tick("Q", done + late)
    play.wait(5)
    assert ([event.recipe for event in every(play.events, Made)], play.holds()) == (made, hands)


def test_food_that_is_still_cooking_is_refused_however_long_the_push(bistro):
    play = bistro()
    play.visit("ooQ")
    assert only(play.long_push("Q"), Refused).reason == "not_ready"
    assert play.holds() == []


@pytest.mark.parametrize(("seconds", "hands"), [(0.5, []), (0.7, ["chopped onion"]), (3, ["chopped onion"])])
def test_half_a_load_comes_out_only_on_a_long_push_and_stays_out(bistro, seconds, hands):
    play = bistro()
    play.visit("oQ")
    play.long_push("Q", seconds=seconds)
    play.wait(2)
    assert play.holds() == hands


def test_a_long_push_may_be_one_press_of_the_action_key_with_the_direction_held_on(bistro):
    play = bistro()
    play.visit("oQ")
    push = play.touch("Q")
    play.step(play.using(push))
    play.step(push, ticks=to_ticks(1))
    assert play.holds() == ["chopped onion"]


def test_the_push_that_adds_a_part_does_not_take_it_out_again_however_long_it_is(bistro):
    play = bistro()
    play.visit("o")
    assert [type(event) for event in play.long_push("Q", seconds=3)] == [PutDown]


def test_a_long_push_takes_nothing_from_a_load_that_another_chef_makes_whole(bistro):
    play = bistro("#@o#\nX12#\n#.Q.\n#...", chefs=2, recipes=["broth"])
    play.visit("oQ")
    play.visit("o", chef=1)
    play.walk_to((3, 2))
    pull, add = play.ready("Q"), play.ready("Q", chef=1)
    play.step(pull, ticks=10)
    play.step(pull, add, ticks=60)
    assert (play.holds(), play.load("Q")) == ([], TWO_ONIONS)


def test_what_is_done_smokes_from_half_its_burning_time_and_then_burns(bistro):
    play = bistro()
    play.visit("ooQ")
    play.wait_for(Made)
    done, pot = play.now, play.station("Q").worktop
    play.hold_until(lambda: pot.is_smoking(play.now))
    assert play.now == done + to_ticks(3)
    assert (play.wait_for(Burnt), play.now) == (Burnt("broth", play.cell("Q")), done + to_ticks(6))


@pytest.mark.parametrize(("late", "taken"), [(0, "broth"), (1, "burnt broth")])
def test_food_can_be_saved_up_to_the_tick_on_which_it_burns(bistro, late, taken):
    play = bistro()
    play.visit("ooQ")
    play.use_on_tick("Q", play.now + to_ticks(4 + 6) + late)
    assert play.holds() == [taken]
    assert not every(play.wait(30), FireStarted)


def test_burnt_food_is_fit_only_for_the_bin_which_takes_it_first(with_order):
    play = with_order("slider")
    play.visit("MHGNt")
    play.wait_for(Burnt)
    play.visit("TG")
    assert (play.refusal("@"), play.refusal("G"), play.refusal("t")) == ("not_a_dish", "does_not_fit", "hands_full")
    play.visit("X")
    assert play.holds() == ["tomato"]


def test_portions_are_taken_one_at_a_time_and_after_the_first_the_rest_keeps(bistro):
    play = bistro(hands=3)
    play.visit("oooQ")
    assert play.wait_for(Made).portions == 2
    play.visit("Q")
    assert play.wait(120) == []
    play.visit("Q")
    assert (play.holds(), play.load("Q")) == (["stew", "stew"], "")


def test_portions_that_nobody_takes_burn_together(bistro):
    play = bistro(hands=3)
    play.visit("oooQ")
    play.wait_for(Burnt)
    play.visit("Q")
    assert (play.holds(), play.load("Q")) == (["burnt stew"], "")


@pytest.mark.parametrize(("seconds", "taken"), [(3.1, "seared"), (6, "seared"), (6.1, "roast"), (10.1, "burnt roast")])
def test_food_that_cooks_on_is_taken_as_its_last_finished_stage(bistro, seconds, taken):
    play = bistro()
    play.visit("SG")
    play.use_on_tick("G", play.now + to_ticks(seconds))
    assert play.holds() == [taken]


def test_food_cooks_on_only_into_what_is_on_the_menu(bistro):
    play = bistro(recipes=["seared"])
    play.visit("SG")
    play.wait(60)
    assert play.load("G") == "seared"


def test_a_stage_that_is_put_back_cooks_on_and_can_still_be_taken_as_it_is(bistro):
    play = bistro()
    play.visit("SG")
    play.wait_for(Made)
    play.visit("GGG")
    assert play.holds() == ["seared"]
    play.visit("G")
    assert play.wait_for(Made).recipe == "roast"


def test_all_the_portions_cook_on_together(bistro):
    play = bistro(hands=3)
    play.visit("FW")
    assert [play.wait_for(Made).portions for _ in range(2)] == [3, 3]
    play.visit("WWW")
    assert (play.holds(), play.load("W")) == (["sticky_dumplings"] * 3, "")


def test_once_a_portion_is_taken_the_rest_stops_cooking_on(bistro):
    play = bistro()
    play.visit("FW")
    play.wait_for(Made)
    play.visit("W")
    assert play.wait(60) == []
    play.visit("W")
    assert (play.holds(), play.load("W")) == (["dumplings"] * 2, "dumplings")


ISLAND = "#@o##\nX...#\n#1Q2#\n#####"


def at_once(play, station):
    return play.step(play.ready(station), play.ready(station, chef=1))


def two_at_a_pot(bistro, *errands):
    """Each chef runs an errand, and goes back to their own side of the pot."""
    play = bistro(ISLAND, chefs=2, recipes=["stew"], hands=3)
    for chef, errand in enumerate(errands):
        play.visit(errand, chef)
        play.walk_to("12"[chef], chef)
    return play


@pytest.mark.parametrize(("errands", "left"), [(("oo", "o"), 0), (("oo", "oo"), 1), (("ooQo", "o"), 1)])
def test_two_chefs_who_add_to_a_pot_on_one_tick_fill_it_and_keep_the_rest(bistro, errands, left):
    play = two_at_a_pot(bistro, *errands)
    at_once(play, "Q")
    assert len(play.holds(0) + play.holds(1)) == left
    assert play.wait_for(Made).recipe == "stew"


@pytest.mark.parametrize(("before", "taken"), [("", 2), ("Q", 1)])
def test_two_chefs_who_reach_into_a_pot_on_one_tick_get_no_more_portions_than_it_has(bistro, before, taken):
    play = two_at_a_pot(bistro, "oooQ")
    play.wait_for(Made)
    play.visit(before)
    assert len(every(at_once(play, "Q"), PickedUp)) == taken
    assert (play.holds(0) + play.holds(1), play.load("Q")) == (["stew", "stew"], "")
