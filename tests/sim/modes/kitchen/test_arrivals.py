from itertools import pairwise

import pytest

from game.sim.ecs.ticks import to_seconds, to_ticks
from game.sim.modes.kitchen.events import Arrived, Served, Walkout
from tests.support.rounds import ROOM, every, kitchen, steady_kitchen

MANY_SEATS = ROOM.replace("##@#@#@#@##", "#@@@@@@@@@#")
RUSH = {"arrival_seconds": 0.5, "seat_clear_seconds": 0, "patience_seconds": 1, "patience_seconds_per_ingredient": 0}


def arrival_seconds(play):
    return [to_seconds(tick) for tick in play.times(Arrived)]


def orders_in_a_rush(layout=ROOM, seconds=40, **options):
    play = kitchen(layout, **RUSH | options)
    return [event.order for event in every(play.wait(seconds), Arrived)]


@pytest.mark.parametrize(("chefs", "gap"), [(1, 12), (2, 6), (3, 4), (4, 3)])
def test_customers_come_after_two_seconds_and_then_every_twelve_divided_by_the_chefs(chefs, gap):
    play = steady_kitchen(MANY_SEATS, chefs=chefs, hurry_seconds=600)
    play.wait(2 + 2 * gap)
    assert arrival_seconds(play) == [2, 2 + gap, 2 + 2 * gap]


def test_customers_hurry_in_until_there_is_one_for_each_chef():
    play = steady_kitchen(MANY_SEATS, chefs=3, hurry_seconds=1)
    play.wait(12)
    assert arrival_seconds(play) == [2, 3, 4, 8, 12]


def test_a_chef_who_has_served_everyone_soon_has_another_customer():
    play = steady_kitchen(hurry_seconds=1)
    play.serve_rightly()
    play.wait_for(Arrived)
    assert play.now == play.times(Served)[0] + to_ticks(1)


def test_a_quicker_chef_scores_more():
    def score(dawdle):
        play = steady_kitchen()
        while play.now < to_ticks(90):
            play.serve_rightly()
            play.wait(dawdle)
        return play.scores[0]

    assert score(0) > score(3) > score(6)


def test_nobody_comes_while_every_seat_is_taken():
    play = steady_kitchen(arrival_seconds=1)
    play.wait(36)
    assert len({event.cell for event in every(play.events, Arrived)}) == len(play.times(Arrived)) == 4
    walkout = play.wait_for(Walkout)
    assert play.wait_for(Arrived).cell == walkout.cell


def test_no_more_wait_than_the_level_allows():
    play = steady_kitchen(MANY_SEATS, arrival_seconds=1, max_waiting=3)
    assert len(every(play.wait(30), Arrived)) == 3


def test_each_arrival_has_a_new_number():
    numbers = [event.customer for event in every(kitchen(**RUSH).wait(20), Arrived)]
    assert len(set(numbers)) == len(numbers) > 20


def test_waves_make_busier_and_calmer_spells():
    waves = [{"at_seconds": 14, "arrival_seconds": 2}, {"at_seconds": 20, "arrival_seconds": 10}]
    play = steady_kitchen(MANY_SEATS, waves=waves)
    play.wait(40)
    assert arrival_seconds(play) == [2, 14, 16, 18, 28, 38]


def test_a_wave_begins_on_time_even_in_the_middle_of_a_long_lull():
    waves = [{"at_seconds": 10, "arrival_seconds": 2}, {"at_seconds": 15, "arrival_seconds": 60}]
    play = steady_kitchen(MANY_SEATS, arrival_seconds=60, waves=waves)
    play.wait(30)
    assert arrival_seconds(play) == [2, 10, 12, 14]


def test_a_wave_is_divided_by_the_number_of_chefs():
    play = steady_kitchen(MANY_SEATS, chefs=2, hurry_seconds=600, waves=[{"at_seconds": 0, "arrival_seconds": 4}])
    play.wait(6)
    assert arrival_seconds(play) == [2, 4, 6]


def test_an_order_is_one_to_three_different_vegetables_from_the_kitchens_crates():
    orders = orders_in_a_rush()
    assert {len(order) for order in orders} == {1, 2, 3}
    assert all(len(set(order)) == len(order) for order in orders)
    assert set().union(*orders) == {"lettuce", "tomato", "carrot", "onion"}


def test_an_order_is_never_larger_than_the_kitchen_has_crates_for():
    orders = orders_in_a_rush("#@@@#\nL.1.T\n#ALX#", smallest_order={"start": 3})
    assert {frozenset(order) for order in orders} == {frozenset({"lettuce", "tomato"})}


@pytest.mark.parametrize("most", [1, 2, 4])
def test_an_order_is_never_larger_than_a_salad_can_be(most):
    assert max(map(len, orders_in_a_rush(max_ingredients=most))) == most


def test_a_levels_named_recipes_are_ordered_among_the_other_salads():
    play = kitchen(recipes=["house_salad", "slaw"], **RUSH)
    ordered = set()
    for _ in range(40):
        play.wait_for(Arrived)
        newest = play.customers[-1].order
        assert not newest.recipe or newest.names == play.catalog.recipes[newest.recipe].ingredients
        ordered.add(newest.recipe)
    assert ordered == {"house_salad", "slaw", None}


def test_a_level_can_make_orders_grow():
    growing = {"start": 1, "change": 1, "every": 10, "limit": 3}
    play = kitchen(smallest_order=growing, largest_order=growing, **RUSH)
    sizes = [len(event.order) for event in every(play.wait(45), Arrived)]
    assert sizes == [min(3, 1 + int(seconds // 10)) for seconds in arrival_seconds(play)]


def test_a_named_recipe_waits_until_orders_have_grown_to_its_size():
    growing = {"start": 1, "change": 1, "every": 10, "limit": 2}
    play = kitchen(largest_order=growing, recipes=["slaw"], recipe_chance=1, **RUSH)
    assert {len(event.order) for event in every(play.wait(9.9), Arrived)} == {1}
    assert {event.order for event in every(play.wait(5), Arrived)} == {("carrot", "onion")}


def test_a_level_can_make_patience_shrink():
    shrinking = {"start": 1, "change": -0.4, "every": 25, "limit": 0.4}
    play = steady_kitchen(max_waiting=1, patience_scale=shrinking)
    play.wait(80)
    stays = [left - came for came, left in zip(play.times(Arrived), play.times(Walkout), strict=False)]
    assert stays == [to_ticks(35), to_ticks(21), to_ticks(14)]


def test_every_temperament_comes_unless_the_level_lists_some():
    def seen(**rules):
        return {event.temperament for event in every(kitchen(**RUSH | rules).wait(60), Arrived)}

    assert seen() == set(kitchen().catalog.customers)
    assert seen(customers=["critic", "tourist"]) == {"critic", "tourist"}


def test_the_seed_decides_the_orders():
    runs = [orders_in_a_rush(seconds=10, seed=seed) for seed in range(4)]
    assert all(one != other for one, other in pairwise(runs))
    assert orders_in_a_rush(seconds=10, seed=0) == runs[0]
