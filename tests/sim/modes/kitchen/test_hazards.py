import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.queries import Gate
from game.sim.shared.commands import Command
from tests.support.rounds import EAST, NORTH, SOUTH, WEST, empty_kitchen

GATE = {"G": {"gate": {"open_seconds": 3, "shut_seconds": 2}}}
GATED = "#LA@XB###\n#.1.G.2.#\n#########"


def lane(floor):
    return f"#LA@X{'#' * 13}\n#1{floor * 14}.#\n{'#' * 18}"


def tiles_moved(play, command, ticks):
    before = play.position()[0]
    play.hold(command, ticks)
    return round(play.position()[0] - before, 3)


# --- Conveyors


@pytest.mark.parametrize(("arrow", "way"), [("<", WEST), (">", EAST), ("^", NORTH), ("v", SOUTH)])
def test_a_conveyor_carries_an_idle_chef_to_its_end(arrow, way):
    belt = f"#.{arrow * 3}.#"
    play = empty_kitchen("\n".join(["#LA@X##", "#1....#", belt, belt, belt, "#.....#"]))
    play.walk_to((3, 3))
    play.wait(2)
    assert play.tile() == (3 + 2 * way.dx, 3 + 2 * way.dy)


def test_a_conveyor_speeds_a_chef_one_way_and_can_be_walked_against():
    play = empty_kitchen(lane(">"), conveyor_speed=0.5)
    play.hold(EAST, 12)
    assert tiles_moved(play, EAST, 60) == 7.5
    assert tiles_moved(play, WEST, 60) == -2.5


def test_a_conveyor_that_carries_a_chef_into_a_station_does_not_use_it():
    play = empty_kitchen("#A@X#\n#1>>L\n#####")
    play.hold(EAST, 12)
    assert play.wait(3) == []
    assert play.tile() == (3, 1)


def test_one_push_uses_one_station_while_a_conveyor_carries_the_chef_along_a_row():
    play = empty_kitchen("##LTKO#\nA1>>>>#\n#@X####")
    play.hold(EAST, 6)
    play.hold(NORTH, 180)
    assert (play.tile(), play.hands()) == ((5, 1), ["lettuce"])


def test_a_conveyor_does_not_carry_a_chef_away_from_their_chopping():
    play = empty_kitchen("#LA###\n#1>>.#\n#@X###")
    play.take("lettuce")
    play.hold_until(lambda: play.tile() == (2, 1), EAST)
    play.hold_until(play.is_chopping, NORTH)
    at_stove = play.position()
    play.wait(0.9)
    assert play.position() == at_stove


# --- Wet floor


def test_a_chef_skids_on_wet_floor_and_then_comes_to_rest():
    play = empty_kitchen(lane("~"))
    play.hold(EAST, 60)
    assert 0.25 < tiles_moved(play, Command(), 120) < 2
    assert tiles_moved(play, Command(), 60) == 0


def test_a_chef_is_slow_to_start_on_wet_floor_and_never_faster_than_on_dry():
    play = empty_kitchen(lane("~"))
    play.hold(EAST, 24)
    play.wait(2)
    assert 0 < tiles_moved(play, EAST, 6) < 0.25
    play.hold(EAST, 54)
    assert tiles_moved(play, EAST, 12) == 1


def test_a_chef_is_slow_to_turn_back_on_wet_floor():
    play = empty_kitchen(lane("~"))
    play.hold(EAST, 60)
    assert tiles_moved(play, WEST, 3) > 0
    assert tiles_moved(play, WEST, 40) < 0


def test_a_chef_who_is_chopping_does_not_skid():
    play = empty_kitchen("#L@X#####\n#1~~~~~~#\n####A####", manual=[0])
    play.take("lettuce")
    play.hold_until(lambda: play.tile() == (4, 1), EAST)
    play.step(SOUTH._replace(act=True))
    assert play.is_chopping() and play.state.chefs[0].skid.vx > 0
    assert tiles_moved(play, Command(), 40) == 0


def test_a_skid_ends_on_dry_floor():
    play = empty_kitchen("#LA@X###\n#1~~...#\n########")
    play.hold_until(lambda: play.tile() == (4, 1), EAST)
    assert tiles_moved(play, Command(), 30) == 0


def test_skidding_into_a_station_does_not_use_it():
    play = empty_kitchen("#A@X##\n#1~~~L\n######")
    play.hold(EAST, 34)
    assert play.wait(2) == []
    assert play.position()[0] > 4.1


def test_a_station_can_be_used_from_wet_floor_once_a_push():
    play = empty_kitchen("#A@X##\n#1~~~L\n######")
    play.hold(EAST, 180)
    assert play.hands() == ["lettuce"]


# --- Gates


def test_a_gate_opens_and_shuts_on_its_timer():
    play = empty_kitchen(GATED, legend=GATE)
    gate, changes = play.state.query(Gate)[0].shutter, []
    for _ in range(4):
        play.hold_until(lambda was=gate.is_open: gate.is_open != was)
        changes.append(play.now)
    assert changes == [to_ticks(seconds) for seconds in (3, 5, 8, 10)]


def test_a_shut_gate_holds_a_chef_up_until_it_opens():
    play = empty_kitchen(GATED, legend=GATE)
    play.wait(3)
    play.hold(EAST, to_ticks(2) - 1)
    assert play.tile() == (3, 1)
    play.hold(EAST, 60)
    assert play.tile() == (7, 1)


def test_a_gate_can_start_shut():
    late = {"G": {"gate": GATE["G"]["gate"] | {"offset_seconds": 3}}}
    play = empty_kitchen(GATED, legend=late)
    play.hold(EAST, to_ticks(1.9))
    assert play.tile() == (3, 1)


@pytest.mark.parametrize(("way", "end"), [(WEST, (1, 1)), (EAST, (7, 1))])
@pytest.mark.parametrize("ticks_walked", [14, 18, 24, 30, 34])
def test_a_gate_waits_for_a_chef_who_is_even_partly_in_it_and_shuts_behind_them(ticks_walked, way, end):
    play = empty_kitchen(GATED, legend=GATE)
    play.hold(EAST, ticks_walked)
    play.wait_until_tick(to_ticks(3.2))
    gate = play.state.query(Gate)[0].shutter
    assert gate.is_open
    play.hold(way, 60)
    assert (play.tile(), gate.is_open) == (end, False)


def test_a_chef_cannot_be_nudged_into_a_shut_gate():
    play = empty_kitchen("#LA@XB###\n#2.1G...#\n#########", legend=GATE, chefs=2)
    play.wait(3)
    for _ in range(to_ticks(1.9)):
        play.hold(EAST, chef=1)
        assert max(play.position(0)[0], play.position(1)[0]) <= 3.15
