import math

import pytest

from game.sim.modes.kitchen.events import PickedUp
from game.sim.shared.commands import IDLE, Command
from tests.support.rounds import EAST, NORTH, SOUTH, WEST, empty_kitchen, every

HALL = "\n".join(["#L@XA########", *["#...........#"] * 5, "#.....1.....#", *["#...........#"] * 5])
GAP = """
#L@XA####
#.......#
####.####
#.......#
#...1...#
#########
"""
PILLAR = """
#L@XA##
#.....#
#..#..#
#.....#
#..1..#
#######
"""
CORRIDOR = """
#L@XAB#####
#1.......2#
###########
"""
DIAGONALS = [Command(dx, dy) for dx in (-1, 1) for dy in (-1, 1)]


@pytest.mark.parametrize("way", [NORTH, SOUTH, WEST, EAST])
def test_a_chef_walks_five_tiles_a_second(way):
    play = empty_kitchen(HALL)
    play.hold(way, 60)
    assert play.position() == (6 + 5 * way.dx, 6 + 5 * way.dy)


@pytest.mark.parametrize("way", DIAGONALS)
def test_a_chef_is_no_faster_diagonally(way):
    play = empty_kitchen(HALL)
    play.hold(way, 60)
    x, y = play.position()
    assert 4.9 < math.hypot(x - 6, y - 6) <= 5
    assert (x - 6) * way.dx == pytest.approx((y - 6) * way.dy)


def test_a_chef_stops_as_soon_as_the_keys_lift():
    play = empty_kitchen(HALL)
    play.hold(EAST, 12)
    play.wait(1)
    assert play.position() == (7, 6)


@pytest.mark.parametrize("way", [NORTH, SOUTH, WEST, EAST, *DIAGONALS])
def test_the_edge_of_the_grid_is_a_wall(way):
    play = empty_kitchen(".....\n.LA..\n.@X1.\n.....")
    play.hold(way, 120)
    column, row = play.tile()
    assert 0 <= column <= 4 and 0 <= row <= 3


def test_a_chef_slides_along_a_counter_and_no_faster_than_they_walk():
    play = empty_kitchen(HALL)
    play.walk_to((1, 11))
    play.hold(SOUTH, 10)
    x, y = play.position()
    play.hold(Command(1, 1), 60)
    assert play.position()[1] == y
    assert 3.5 <= play.position()[0] - x <= 5


@pytest.mark.parametrize("side", [WEST, EAST])
@pytest.mark.parametrize("ticks_off_centre", range(1, 9))
def test_a_chef_who_nearly_meets_a_one_tile_gap_is_eased_into_it(side, ticks_off_centre):
    play = empty_kitchen(GAP)
    play.hold(side, ticks_off_centre)
    play.hold(NORTH, 60)
    assert play.tile() == (4, 1)


def test_a_chef_who_walks_squarely_at_a_wall_is_not_drawn_to_the_gap_beside_it():
    play = empty_kitchen(GAP)
    play.walk_to((3, 4))
    play.hold(NORTH, 60)
    assert play.position()[0] == 3
    assert play.tile() == (3, 3)


@pytest.mark.parametrize("speed", [5, 7.5, 15])
@pytest.mark.parametrize(("start", "dx"), [((1, 3), 1), ((7, 3), -1)])
def test_a_diagonal_slide_finds_a_one_tile_gap(start, dx, speed):
    play = empty_kitchen(GAP, move_speed=speed)
    play.walk_to(start)
    play.hold(Command(dx, -1), 120)
    assert play.tile()[1] == 1


@pytest.mark.parametrize("side", [WEST, EAST])
@pytest.mark.parametrize("ticks_off_centre", range(4, 11))
def test_a_chef_who_clips_a_corner_is_eased_round_it(side, ticks_off_centre):
    play = empty_kitchen(PILLAR)
    play.hold(side, ticks_off_centre)
    play.hold(NORTH, 60)
    assert play.tile() == (3 + side.dx, 1)


def test_easing_is_no_faster_than_walking():
    play = empty_kitchen(PILLAR)
    play.hold(EAST, 4)
    for _ in range(60):
        before = play.position()
        play.hold(NORTH)
        assert math.dist(before, play.position()) <= 5 / 60 + 1e-9


def test_a_chef_cannot_slip_between_counters_that_meet_at_a_corner():
    play = empty_kitchen("#L@#..\nA..#..\nX.1#..\n###...")
    play.hold(Command(1, 1), 120)
    assert play.tile() == (2, 2)


def test_two_chefs_squeeze_past_each_other_in_a_corridor():
    play = empty_kitchen(CORRIDOR, chefs=2)
    play.step(EAST, WEST, ticks=120)
    assert (play.tile(0), play.tile(1)) == ((9, 1), (1, 1))


def test_a_chef_who_stands_in_a_corridor_is_nudged_and_passed():
    play = empty_kitchen(CORRIDOR, chefs=2)
    play.walk_to((5, 1), chef=1)
    stood = play.position(1)
    play.step(EAST, IDLE, ticks=40)
    play.hold_until(lambda: play.position(1) != stood, EAST)
    play.step(EAST, IDLE, ticks=90)
    assert play.tile(0) == (9, 1)
    assert play.tile(1)[0] < 9


def test_a_chef_in_a_dead_end_is_neither_blocked_in_nor_pushed_through_the_wall():
    play = empty_kitchen(CORRIDOR, chefs=2)
    for _ in range(240):
        play.step(IDLE, WEST)
        assert play.tile(0) in [(1, 1), (2, 1)]
    play.step(EAST, WEST, ticks=120)
    assert play.tile(0) == (9, 1)


def test_three_chefs_cannot_block_in_a_fourth():
    play = empty_kitchen("#L@XABCD####\n#1234......#\n############", chefs=4)
    play.step(IDLE, WEST, WEST, WEST, ticks=15)
    play.step(EAST, ticks=180)
    assert play.tile(0) == (10, 1)


def test_a_chopping_chef_can_be_passed_and_is_not_moved():
    play = empty_kitchen(CORRIDOR, chefs=2)
    play.take("lettuce")
    play.walk_to((5, 1), chef=1)
    play.use("A")
    at_stove = play.position(0)
    play.hold(WEST, 45, chef=1)
    assert play.is_chopping(0) and play.position(0) == at_stove
    assert play.tile(1)[0] < 3


def test_a_chef_who_clips_the_corner_of_a_crate_walks_on_and_takes_nothing():
    play = empty_kitchen(PILLAR.replace("..#..", "..T.."))
    play.hold(EAST, 8)
    events = play.hold(NORTH, 30)
    assert play.position()[1] < 2
    assert not every(events, PickedUp)


def test_a_conveyor_that_runs_past_a_gap_does_not_keep_a_chef_out_of_it():
    play = empty_kitchen("#@#####\nL1>>>.X\n###.###\n#A....#\n#######")
    play.hold_until(lambda: play.tile() == (2, 1), EAST)
    play.hold_until(lambda: play.position()[0] > 3.3)
    play.hold(SOUTH, ticks=30)
    assert play.tile() == (3, 3)
