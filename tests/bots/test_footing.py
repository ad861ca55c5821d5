"""Bots on conveyors and wet floor, at every speed that a level, a booster or an item can give."""

from itertools import pairwise

import pytest

from game.sim.modes.kitchen.events import Refused, Served, Trashed
from tests.support.bots import mixed
from tests.support.rounds import every

CRATE_UPSTREAM = """
##@####
#1..>.#
#..<<<L
#.....#
##ATX##
"""
ONE_WET_TILE = """
#T#####
#.^@^##
#<#^v##
#~^v^L#
#<..>##
#<<^1##
##AX###
"""
WHIRLPOOLS = """
#@##XL#A#
#>vvvv<^#
#^##<vvv#
#<^1>v^^#
#^<#<^#<T
#########
"""
KITCHENS = {
    "a crate at the head of a conveyor": (CRATE_UPSTREAM, {}),
    "a turn on one wet tile": (ONE_WET_TILE, {"wet_floor_grip": 0.05}),
    "nothing but conveyors": (WHIRLPOOLS, {"conveyor_speed": 0.7}),
}


def served(kitchen, **options):
    layout, rules = KITCHENS[kitchen]
    events = mixed(layout, "expert", size=2, **rules, **options).wake().wait(45)
    assert not every(events, Refused) and not every(events, Trashed)
    return len(every(events, Served))


@pytest.mark.parametrize("kitchen", KITCHENS)
def test_a_faster_bot_serves_no_fewer(kitchen):
    counts = [served(kitchen, move_speed=speed) for speed in (1, 3, 5, 8, 12, 15)]
    assert all(slower <= faster for slower, faster in pairwise(counts)), counts
    assert counts[-1] > counts[2]


@pytest.mark.parametrize("kitchen", KITCHENS)
@pytest.mark.parametrize("speed", [8, 15])
@pytest.mark.parametrize("help_", [{"items": ["skates"]}, {"boosters": ["speed"]}], ids=["item", "booster"])
def test_speed_from_an_item_or_a_booster_does_a_bot_no_harm(kitchen, speed, help_):
    assert served(kitchen, move_speed=speed, **help_) >= served(kitchen, move_speed=5, **help_)


@pytest.mark.parametrize("kitchen", KITCHENS)
def test_a_fast_bot_that_uses_the_action_key_keeps_its_footing(kitchen):
    assert served(kitchen, move_speed=12, manual=True) >= served(kitchen, move_speed=5, manual=True) > 0


def test_a_bot_does_not_wait_out_a_long_grace_after_a_diagonal():
    long, none = (served("nothing but conveyors", move_speed=15, diagonal_grace_seconds=each) for each in (1, 0))
    assert long >= none - 1
