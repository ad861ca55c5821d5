"""Throwing an ingredient to a teammate, a station or the floor."""

import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.components import MOST_LOOSE
from game.sim.modes.kitchen.events import Chopped, FireStarted, Made, Served, Thrown
from game.sim.modes.kitchen.throwing import loose_items
from tests.support.rounds import ACT, EAST, IDLE, WEST, every, in_words, only

RANGE = """
#Oo########
X1.{}#
S.........2
#@QGH#t####
"""
"""The first chef throws east along their row, which a test fills with seven tiles."""


@pytest.fixture
def armed(bistro):
    def build(lane=".......", errand="o", **options):
        play = bistro(RANGE.format(lane), **{"recipes": ["broth", "roast"], "throwing": True} | options)
        play.visit(errand)
        play.face("1", EAST)
        return play

    return build


def throw(play):
    return play.step(ACT) + play.wait(0.5)


def floor(play):
    return [(in_words(each.food.parts), play.state.map.place(each.loose.cell)) for each in loose_items(play.state)]


def test_there_is_no_throwing_unless_the_level_says_so(armed):
    assert throw(armed(throwing=False)) == []


def test_a_throw_goes_five_tiles_over_counters_and_is_picked_up_by_walking_over_it(armed):
    play = armed("##.....")
    assert only(throw(play), Thrown).chef == 0
    assert (play.holds(), floor(play)) == ([], [("chopped onion", (6, 1))])
    play.walk_to((6, 1))
    assert (play.holds(), floor(play)) == (["chopped onion"], [])


def test_a_chef_with_full_hands_walks_over_an_item_and_leaves_it(armed):
    play = armed(hands=1)
    throw(play)
    play.visit("S")
    play.walk_to((6, 1))
    assert (play.holds(), len(floor(play))) == (["steak"], 1)


def test_one_press_throws_one_item_however_long_it_is_held(armed):
    play = armed(errand="Oo")
    play.step(ACT, ticks=60)
    assert play.holds() == ["chopped onion"]


def test_only_one_raw_or_chopped_ingredient_can_be_thrown(armed):
    play = armed(errand="oottSG", hands=3)
    play.wait_for(Made)
    play.visit("GO")
    play.face("1", EAST)
    assert in_words(only(throw(play) + throw(play), Thrown).item) == "onion"


@pytest.mark.parametrize(("lane", "lands"), [("..#####", 4), ("#######", 2), ("..X....", 6), ("...S...", 5)])
def test_a_throw_that_would_end_on_a_counter_falls_on_the_last_floor_before_it(armed, lane, lands):
    play = armed(lane)
    throw(play)
    assert floor(play) == [("chopped onion", (lands, 1))]


def test_nothing_lands_on_floor_or_a_station_that_no_chef_can_reach(bistro):
    play = bistro("#o@#####\nX1.#.t..\n#Q######", recipes=["broth"], throwing=True)
    play.visit("o")
    play.face("1", EAST)
    throw(play)
    assert floor(play) == [("chopped onion", (2, 1))]


def test_a_throw_out_of_the_kitchen_comes_straight_back(bistro):
    play = bistro("#o@#\n1..X\n#Q##", recipes=["broth"], throwing=True)
    play.visit("o")
    play.face("1", WEST)
    throw(play)
    assert play.holds() == ["chopped onion"]


def test_a_station_that_would_take_it_does_and_starts_cooking(armed):
    play = armed("G.Q....", "oo")
    throw(play)
    throw(play)
    assert play.wait_for(Made) == Made("broth", "pot", play.cell((5, 1)), 1)


@pytest.mark.parametrize(("lane", "lands"), [("t.Q....", 5), ("=.Q....", 5), ("t.G....", 3), ("Q.Q....", 3)])
def test_a_throw_passes_over_an_empty_table_for_a_station_that_can_use_it(armed, lane, lands):
    play = armed(lane)
    throw(play)
    assert play.load((lands, 1)) == "chopped onion"


def test_what_is_thrown_onto_a_board_waits_for_a_chef_to_chop_it(armed):
    play = armed("H......", "O")
    throw(play)
    assert not every(play.wait(10), Chopped)
    play.visit([(3, 1)])
    assert play.holds() == ["chopped onion"]


def test_a_teammate_with_a_free_hand_comes_before_a_station(armed):
    play = armed("Q......", chefs=2)
    play.walk_to((5, 1), chef=1)
    throw(play)
    assert play.holds(1) == ["chopped onion"]


@pytest.mark.parametrize(("options", "errand"), [({"versus": True}, ""), ({"hands": 1}, "S")])
def test_a_throw_passes_a_rival_or_a_teammate_with_full_hands(armed, options, errand):
    play = armed("...Q...", chefs=2, **options)
    play.visit(errand, chef=1)
    play.walk_to((4, 1), chef=1)
    play.face("1", EAST)
    throw(play)
    assert play.load((6, 1)) == "chopped onion"


def test_a_teammate_at_a_board_catches_and_chops_it_next(armed):
    play = armed("..H####", "O", chefs=2)
    play.visit("O", chef=1)
    play.face("1", EAST)
    play.walk_to((4, 1), chef=1)
    play.use((5, 1), chef=1)
    throw(play)
    play.wait(10)
    assert play.holds(1) == ["chopped onion"] * 2


def test_a_teammate_whose_hands_fill_meanwhile_lets_it_fall(armed):
    play = armed("...S...", chefs=2, hands=1)
    play.walk_to((5, 1), chef=1)
    take = play.ready((6, 1), chef=1)
    play.step(ACT)
    play.step(IDLE, take)
    play.wait(1)
    assert (play.holds(1), floor(play)) == (["steak"], [("chopped onion", (5, 1))])


def test_of_two_throws_at_a_pot_with_room_for_one_the_second_falls(armed):
    play = armed("...Q...", "ooo", hands=3)
    for _ in range(3):
        play.step(ACT)
        play.step()
    play.wait(1)
    assert (play.load((6, 1)), floor(play)) == ("chopped onion + chopped onion", [("chopped onion", (5, 1))])


@pytest.mark.parametrize("thrown_after", [-5, 5], ids=["in flight", "already"])
def test_a_throw_onto_a_fire_falls_on_the_floor_unharmed(armed, thrown_after):
    play = armed("..Gt...", "So")
    throw(play)
    play.wait_for(FireStarted)
    play.wait_until_tick(play.now + to_ticks(8) + thrown_after)
    throw(play)
    assert play.station((6, 1)).on_fire
    assert floor(play) == [("chopped onion", (4, 1))]


def test_the_action_key_at_a_station_throws_only_for_a_chef_who_pushes(armed, manual):
    play = armed("Q..t...", "S")
    play.face((2, 1), EAST)
    assert len(every(throw(play), Thrown)) == (not manual)


def test_a_chef_who_starts_work_throws_nothing_on_that_tick_or_until_it_is_done(armed):
    play = armed("H......", "OO")
    play.step(play.touch((3, 1))._replace(act=True))
    play.step()
    throw(play)
    play.wait(10)
    assert (play.holds(), floor(play)) == (["chopped onion"] * 2, [])


def test_the_floor_takes_only_so_much_and_then_chefs_keep_what_they_hold(armed):
    play = armed()
    for _ in range(MOST_LOOSE):
        throw(play)
        play.visit("o")
        play.face("1", EAST)
    assert (throw(play), play.holds(), len(floor(play))) == ([], ["chopped onion"], MOST_LOOSE)


def test_a_thrower_has_had_a_hand_in_the_dish(armed):
    play = armed("Q......", "oo", chefs=2, recipes=["broth"], first_arrival_seconds=0)
    throw(play)
    throw(play)
    play.wait_for(Made)
    assert only(play.visit([(3, 1), "@"], chef=1), Served).cooks == (0, 1)
