"""Dashing: three times the speed for a quarter of a second."""

import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.events import Dashed, Made, PickedUp
from game.sim.shared.commands import Command
from tests.support.rounds import ACT, EAST, NORTH, SOUTH, every, only

HALL = """
#@E#########
A..........#
X1.2.......O
#..........#
#I##########
"""
DASH = Command(dash=True)
DASH_EAST = EAST._replace(dash=True)


@pytest.fixture
def hall(bistro):
    return lambda layout=HALL, **options: bistro(layout, **{"recipes": ["foam"], "dashing": True} | options)


@pytest.mark.parametrize(("dashing", "tiles"), [(True, 3.75), (False, 1.25)])
def test_a_dash_is_three_times_as_fast_for_a_quarter_of_a_second_where_the_level_allows_it(hall, dashing, tiles):
    play = hall(dashing=dashing)
    play.step(DASH_EAST)
    play.step(EAST, ticks=14)
    assert play.position() == (1 + tiles, 2)
    play.step(EAST, ticks=15)
    assert play.position() == (2.25 + tiles, 2)


def test_with_no_direction_held_a_dash_goes_the_way_that_the_chef_faces(hall):
    play = hall()
    play.step(EAST)
    start, _ = play.position()
    play.step(DASH)
    play.wait(1)
    assert play.position() == pytest.approx((start + 3.75, 2))


def test_a_dash_rests_before_the_next(hall):
    play = hall()
    play.step(DASH, ticks=150)
    assert play.times(Dashed) == [1, 1 + to_ticks(1), 1 + to_ticks(2)]


@pytest.mark.parametrize("run_up", range(0, 48, 4))
def test_a_dash_into_a_station_uses_nothing_until_the_next_push(hall, run_up):
    play = hall()
    play.walk_to((6, 2))
    play.step(EAST, ticks=run_up + 1)
    play.step(DASH_EAST)
    assert play.step(EAST, ticks=60) == []
    play.step()
    only(play.step(play.using(EAST)), PickedUp)


def test_a_chef_who_walks_on_after_a_dash_uses_the_station_at_the_end(hall, manual):
    play = hall()
    play.step(DASH_EAST)
    assert len(every(play.step(EAST, ticks=120), PickedUp)) == (not manual)


def test_a_dash_that_meets_a_wall_ends_so_that_the_chef_can_walk_on_at_once(hall):
    play = hall()
    play.walk_to((5, 3))
    play.step(SOUTH._replace(dash=True), ticks=2)
    play.step(NORTH, ticks=12)
    assert play.tile() == (5, 2)


def test_no_speed_carries_a_dash_through_a_wall(hall):
    play = hall(HALL.replace("1.2.", "1.#2"), move_speed=15, dash_factor=5)
    play.step(DASH_EAST, ticks=15)
    assert play.tile() == (2, 2)


def test_a_dash_bumps_another_chef_aside_and_is_hardly_slowed(hall):
    play = hall(chefs=2)
    play.step(DASH_EAST)
    play.wait(0.5)
    assert play.position(0)[0] > 4.5
    assert abs(play.position(1)[1] - 2) >= 0.5


def test_a_dash_does_not_move_a_chef_who_is_at_work(hall):
    play = hall(chefs=2)
    play.visit("E", chef=1)
    play.walk_to((3, 3))
    play.use("I", chef=1)
    place = play.position(1)
    play.step(Command(-1, 0, dash=True))
    play.wait_for(Made)
    assert play.position(1) == place


def test_a_dash_leaves_work_part_done(hall):
    play = hall()
    play.visit("E")
    play.use("I")
    play.step(DASH_EAST)
    assert not every(play.wait(5), Made)
    only(play.visit("I"), Made)


def test_a_chef_cannot_dash_from_a_stove(hall):
    play = hall(HALL.replace("#I#", "#IQ"), recipes=["broth"])
    play.visit("O")
    play.use("A")
    assert not every(play.step(DASH_EAST, ticks=5), Dashed)


def test_work_that_is_begun_by_key_in_the_middle_of_a_dash_ends_the_dash(bistro):
    play = bistro("#@E###\nX1...I\n#....#\n#....#\n######", recipes=["foam"], dashing=True, manual=(0,))
    play.visit("E")
    play.walk_to((4, 1))
    play.step(Command(1, 1, dash=True))
    play.step(ACT)
    play.wait_for(Made)
    assert play.tile() == (4, 1)
