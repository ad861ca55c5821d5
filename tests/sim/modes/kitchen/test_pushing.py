from collections import Counter

import pytest

from game.sim.modes.kitchen.events import Chopped, PickedUp, Refused, Served
from game.sim.modes.kitchen.uses import plan_use
from game.sim.shared.commands import IDLE, Command
from tests.support.rounds import ACT, EAST, NORTH, SOUTH, WEST, empty_kitchen, every, one_customer, only

ROW = """
#LTKOPULTKO#
#1.........#
#.........2#
#A@X######B#
"""
NOOK = """
#A####
T1...K
#L@X##
"""
SHARED = """
#A#L#B#
#.....#
X1.=.2#
#..@..#
"""
NORTH_EAST = Command(1, -1)


def test_walking_into_a_station_uses_it_once_however_long_the_push():
    play = empty_kitchen(ROW)
    play.hold(NORTH, 120)
    assert play.hands() == ["lettuce"]


def test_letting_go_and_pushing_again_uses_it_again():
    play = empty_kitchen(ROW)
    play.hold(NORTH, 10)
    play.step()
    play.hold(NORTH)
    assert play.hands() == ["lettuce", "lettuce"]


def test_a_station_is_used_only_when_the_chef_gets_there():
    play = empty_kitchen(NOOK)
    assert play.hold(EAST, 36) == []
    assert only(play.hold(EAST, 6), PickedUp).cell == play.cell("K")


def test_walking_past_a_row_of_stations_uses_nothing():
    play = empty_kitchen(ROW)
    play.touch("L")
    assert play.hold(EAST, 150) == []
    assert play.tile() == (10, 1)


def test_sliding_diagonally_along_a_row_of_stations_uses_nothing():
    play = empty_kitchen(ROW)
    assert play.hold(NORTH_EAST, 180) == []
    assert play.tile() == (10, 1)


@pytest.mark.parametrize("ticks_apart", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("last_key", [NORTH, EAST])
def test_a_slide_whose_two_keys_lift_a_moment_apart_uses_nothing(last_key, ticks_apart):
    play = empty_kitchen(ROW)
    play.hold(NORTH_EAST, 30)
    play.hold(last_key, ticks_apart)
    play.wait(1)
    assert play.events == []


def test_a_push_that_lasts_a_tenth_of_a_second_after_a_diagonal_uses_the_station():
    play = empty_kitchen(ROW)
    play.hold(NORTH_EAST, 26)
    assert play.hold(NORTH, 5) == []
    play.hold(NORTH)
    assert play.hands() == ["carrot"]


def test_a_push_after_a_pause_needs_no_time_even_if_a_diagonal_came_before():
    play = empty_kitchen(ROW)
    play.hold(NORTH_EAST, 26)
    play.step()
    play.hold(NORTH)
    assert play.hands() == ["carrot"]


def test_a_station_is_not_used_from_a_tile_diagonal_to_it():
    play = empty_kitchen("##L#\n#1.A\n#@X#")
    play.hold(EAST, 3)
    assert play.hold(NORTH, 30) == []
    assert play.tile() == (1, 1)


def test_a_chef_who_is_nudged_into_a_station_does_not_use_it():
    play = empty_kitchen("#AB@X#\nL1..2#\n######", chefs=2)
    play.hold_until(lambda: play.position(0)[0] <= 0.85, WEST, chef=1)
    play.hold(WEST, 30, chef=1)
    assert play.hands(0) == []


def test_a_chef_who_is_nudged_while_pushing_uses_nothing_more():
    play = empty_kitchen("#LTKOP#\n#21...A\n#@XB###", chefs=2)
    play.hold(NORTH, 10)
    visited = set()
    for _ in range(180):
        behind = play.position(0)[0] - play.position(1)[0] > 0.4
        play.step(NORTH, EAST if behind else IDLE)
        visited.add(play.tile(0))
    assert (3, 1) in visited
    assert play.hands(0) == ["tomato"]


def start_chopping_in_the_nook():
    play = empty_kitchen(NOOK)
    play.take("lettuce")
    play.use("A")
    assert play.is_chopping()
    return play


def test_the_push_that_began_a_chop_does_not_pick_the_salad_up():
    play = start_chopping_in_the_nook()
    play.hold(NORTH, 180)
    assert (play.hands(), play.on("A")) == ([], ("lettuce",))


@pytest.mark.parametrize("way", [NORTH, WEST, SOUTH])
def test_a_push_begun_while_chopping_uses_nothing_beside_the_chef(way):
    play = start_chopping_in_the_nook()
    play.step()
    assert [type(event) for event in play.hold(way, 180)] == [Chopped]


def test_a_push_begun_while_chopping_walks_on_and_uses_a_farther_station():
    play = start_chopping_in_the_nook()
    play.hold(EAST, 180)
    assert play.hands() == ["carrot"]


def test_a_fresh_push_straight_after_chopping_works():
    play = start_chopping_in_the_nook()
    play.wait_for(Chopped)
    play.hold(NORTH)
    assert play.hands() == [("lettuce",)]


def test_a_manual_chef_uses_nothing_by_walking_into_it():
    play = empty_kitchen(ROW, manual=[0])
    assert play.hold(NORTH, 60) == []


def test_a_manual_chef_uses_the_station_that_they_face_on_the_action_key():
    play = empty_kitchen(NOOK, manual=[0])
    for way in (WEST, SOUTH):
        play.hold(way)
        play.step(ACT)
    assert play.hands() == ["tomato", "lettuce"]


def test_the_action_key_does_nothing_when_a_manual_chef_faces_no_station():
    play = empty_kitchen(NOOK, manual=[0])
    play.hold(EAST)
    assert play.step(ACT) == []


def test_the_action_key_does_nothing_while_chopping():
    play = empty_kitchen(NOOK, manual=[0])
    play.take("lettuce", "tomato")
    play.use("A")
    assert play.hold(ACT, 30) == []


def test_each_player_chooses_manual_or_automatic_for_themselves():
    play = empty_kitchen(SHARED, chefs=2, manual=[1])
    pushes = [play.touch("L", chef) for chef in (0, 1)]
    play.step(*pushes, ticks=10)
    assert (play.hands(0), play.hands(1)) == (["lettuce"], [])
    play.step(ACT, ACT)
    assert (play.hands(0), play.hands(1)) == (["lettuce"], ["lettuce"])


def test_the_outlined_station_says_what_would_happen_or_why_nothing_would():
    play = empty_kitchen(ROW)
    chef = play.state.chefs[0]

    def outline():
        target = play.state.target(chef)
        return target and (target.cell, plan_use(play.state, chef, target))

    cell, use = outline()
    assert (cell, use.action, use.item[0].name) == (play.cell("L"), "pick_up", "lettuce")
    play.take("lettuce", "lettuce")
    assert outline() == (play.cell("L"), "hands_full")
    assert only(play.use("L"), Refused).reason == "hands_full"
    play.walk_to((6, 2))
    assert outline() is None


def face_each_other_across(play, station):
    column, row = play.state.map.place(play.cell(station))
    for chef, side in enumerate((-1, 1)):
        play.walk_to((column + side, row), chef)
    return [play.touch(station, chef) for chef in (0, 1)]


def test_neither_chef_is_favoured_when_both_reach_for_one_thing():
    wins = Counter()
    play = empty_kitchen(SHARED, chefs=2)
    play.take("lettuce")
    pushes = face_each_other_across(play, "=")
    winner = 0
    for _ in range(400):
        play.hold(pushes[winner], chef=winner)
        play.step()
        winner = only(play.step(*pushes), PickedUp).chef
        play.step()
        wins[winner] += 1
    assert 160 < wins[0] < 240


def test_of_two_chefs_who_fill_a_pass_together_one_keeps_their_item():
    play = empty_kitchen(SHARED, chefs=2)
    play.take("lettuce", chef=0)
    play.take("lettuce", chef=1)
    play.step(*face_each_other_across(play, "="), ticks=10)
    assert play.on("=") == "lettuce"
    assert play.hands(0) + play.hands(1) == ["lettuce"]


def test_of_two_chefs_who_serve_together_either_may_be_paid_and_the_other_keeps_their_salad():
    paid = set()
    for seed in range(8):
        play = one_customer(SHARED, chefs=2, seed=seed)
        play.cook("lettuce", chef=0)
        play.cook("lettuce", chef=1)
        winner = only(play.step(*face_each_other_across(play, "@")), Served).chef
        assert (play.hands(winner), play.hands(1 - winner)) == ([], [("lettuce",)])
        paid.add(winner)
    assert paid == {0, 1}


def test_two_chefs_who_reach_a_crate_together_both_get_a_vegetable():
    play = empty_kitchen(SHARED.replace("=", "T"), chefs=2)
    assert len(every(play.step(*face_each_other_across(play, "T")), PickedUp)) == 2
