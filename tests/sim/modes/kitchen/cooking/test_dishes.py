"""Putting parts together, serving them, and what an order is worth."""

import pytest

from game.sim.ecs.ticks import WHOLE, to_ticks
from game.sim.modes.kitchen.events import Arrived, Made, Served, Walkout, WrongDish
from game.sim.shared.events import as_json
from tests.support.cookery import BISTRO
from tests.support.rounds import every, only


def grill_a_rissole(play, chef=0):
    play.visit("MHG", chef)
    play.wait_for(Made)


def test_an_empty_table_takes_any_item_and_gives_it_back(bistro):
    play = bistro(recipes=["broth"])
    assert play.refusal("t") == "hands_empty"
    play.visit("STt")
    assert (play.holds(), play.load("t")) == (["tomato"], "steak")
    play.visit("t")
    assert (play.holds(), play.load("t")) == (["tomato", "steak"], "")


def test_a_table_takes_each_held_item_that_belongs_with_what_is_there(bistro):
    play = bistro(hands=3)
    play.visit("THNNt")
    assert (play.holds(), play.load("t")) == (["bun"], "chopped tomato + bun")


def test_a_table_that_is_reached_from_two_sides_hands_things_over(bistro):
    play = bistro("#o#Q#\nX1t2@\n###X#", chefs=2, recipes=["broth"])
    play.visit("oot")
    play.visit("tQ", chef=1)
    assert play.wait_for(Made).recipe == "broth"


def test_a_dish_is_also_the_start_of_a_larger_one_and_fills_its_order_in_any_order(with_order):
    play = with_order("stacker")
    grill_a_rissole(play)
    play.visit("GNtTHtt")
    served = only(play.visit("@"), Served)
    assert (served.recipe, served.dish) == ("stacker", ("rissole", "bun", "tomato"))


@pytest.mark.parametrize(("hands", "left"), [(2, ""), (1, "rissole + bun + chopped tomato")])
def test_a_dish_that_is_ordered_is_taken_and_not_added_to_if_a_hand_is_free(with_order, hands, left):
    play = with_order("slider", hands=hands)
    grill_a_rissole(play)
    play.visit("GtNtTHt")
    assert play.load("t") == left


def test_with_no_hand_free_what_is_taken_goes_onto_a_held_item_that_it_fits(bistro):
    play = bistro(hands=1)
    grill_a_rissole(play)
    play.visit("NG")
    assert play.holds() == ["bun + rissole"]
    assert play.refusal("N") == "hands_full"


def test_a_free_hand_is_filled_before_anything_is_put_together(bistro):
    play = bistro()
    play.visit("FE")
    assert play.holds() == ["flour", "egg"]


def test_parts_that_were_put_together_in_a_hand_cook_like_any_others(bistro):
    play = bistro(hands=1)
    play.visit("FEY")
    assert play.wait_for(Made).recipe == "fritter"


def test_a_seat_takes_the_held_item_that_fills_its_order(with_order):
    play = with_order("wrap")
    only(play.visit("UHRHtEIt@"), Served)
    assert play.holds() == ["foam"]


def test_a_seat_takes_the_first_finished_dish_as_a_wrong_one(with_order):
    play = with_order("stew")
    assert only(play.visit("OEI@"), WrongDish).dish == ("foam",)
    assert play.holds() == ["onion"]


@pytest.mark.parametrize("errand", ["O", "o", "ooott", "FH"])
def test_a_seat_refuses_anything_less_than_a_dish_even_the_parts_of_its_own(with_order, errand):
    play = with_order("stew", hands=3)
    assert play.refusal("@") == "hands_empty"
    play.visit(errand)
    assert play.refusal("@") == "not_a_dish"


def orders_in(play):
    play.wait(200)
    return {event.order for event in every(play.events, Arrived)}


HASTY = {"first_arrival_seconds": 0, "patience_seconds": 1, "patience_seconds_per_ingredient": 0}


def test_only_the_levels_own_recipes_are_ordered_when_they_are_certain(bistro):
    assert orders_in(bistro(recipes=["roast", "foam"], **HASTY)) == {("roast",), ("foam",)}


def test_random_salads_are_drawn_only_from_salad_vegetables(bistro):
    orders = orders_in(bistro(BISTRO.replace("E", "#"), recipes=["roast"], recipe_chance=0.2, **HASTY))
    assert orders == {("roast",), ("onion",), ("tomato",), ("cucumber",)}


def test_a_salad_of_one_vegetable_is_that_vegetable_chopped(with_order):
    play = with_order(None, "#@#O#\nH.1.Q\n#tX##", recipes=["broth"], recipe_chance=0.5)
    assert only(play.visit("OH@"), Served).recipe is None


def test_a_dish_with_no_points_is_worth_its_ingredients_and_something_for_each_step(with_order):
    play = with_order("sheet", step_points=100)
    served = only(play.visit("FHH@"), Served)
    assert sum(served.points) - served.tip == play.catalog.ingredients["flour"].points + 200


def test_patience_grows_with_the_cooking_in_an_order(with_order):
    seared, roast = (with_order(name, recipes=[name], patience_for_cooking=2) for name in ("seared", "roast"))
    assert roast.customer.patience.whole - seared.customer.patience.whole == to_ticks(2 * 3) * WHOLE


def test_a_walk_out_costs_for_each_ingredient_that_goes_into_the_order(with_order):
    play = with_order("stew", walkout_penalty=7, patience_seconds=1)
    assert play.wait_for(Walkout).points == (-21,)


def cook_as_a_team(play):
    """The first chef takes the beef, the second chops and grills it, and the fourth serves. The third only watches."""
    play.visit("Mt")
    play.walk_to("1")
    play.visit("tHG", chef=1)
    play.walk_to("2", chef=1)
    play.wait_for(Made)
    return only(play.visit("GNtt@", chef=3), Served)


def test_everyone_who_had_a_hand_in_a_dish_is_credited(with_order):
    served = cook_as_a_team(with_order("slider", chefs=4))
    assert (served.cooks, as_json(0, served)["cooks"]) == ((0, 1, 3), [1, 2, 4])


def test_each_portion_keeps_the_credit_for_the_whole_pot(with_order):
    play = with_order("stew", chefs=2, hands=3)
    play.visit("oooQ")
    play.walk_to("1")
    play.wait_for(Made)
    assert only(play.visit("Q@", chef=1), Served).cooks == (0, 1)


def test_in_versus_stations_are_fair_game_and_whoever_serves_a_dish_scores_it(with_order):
    play = with_order("slider", chefs=4, versus=True)
    cook_as_a_team(play)
    assert [score > 0 for score in play.scores] == [False, False, False, True]
