"""One clock and one set of boosters for a team, and when a team that has lost a chef must close."""

import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.events import BoosterCollected, BoosterDropped, Served
from game.sim.shared.events import ClockRanOut, RoundOver
from tests.support.rounds import every, only, steady_kitchen


def with_a_booster(kind, collector, **options):
    """The first chef earns a booster, and one of the two walks to it."""
    play = steady_kitchen(chefs=2, boosters=[kind], chef_seconds=40, **options)
    dropped = only(play.serve_rightly(), BoosterDropped)
    play.walk_to(play.state.map.place(dropped.cell), collector)
    return play


@pytest.mark.parametrize(
    ("options", "seconds"),
    [({"shared_clock": True}, [50, 50]), ({}, [40, 50]), ({"shared_clock": True, "versus": True}, [40, 50])],
)
def test_a_shared_clock_gives_time_to_the_whole_team_in_co_op_alone(options, seconds):
    play = with_a_booster("time", 0, **options)
    play.wait_for(RoundOver)
    assert play.times(ClockRanOut) == [to_ticks(each) for each in seconds]


@pytest.mark.parametrize(
    ("options", "collectors"),
    [({"shared_boosters": True}, [1]), ({}, []), ({"shared_boosters": True, "versus": True}, [])],
)
def test_anyone_may_collect_a_shared_booster_in_co_op_alone(options, collectors):
    play = with_a_booster("score", 1, **options)
    assert [event.chef for event in every(play.events, BoosterCollected)] == collectors


@pytest.mark.parametrize(("chance", "least", "most"), [(0, 0, 0), (0.4, 1, 9), (1, 10, 10)])
def test_boosters_can_be_made_rare(chance, least, most):
    play = steady_kitchen(boosters=["score"], booster_chance=chance, max_waiting=1)
    for _ in range(10):
        play.serve_rightly()
    assert least <= len(every(play.events, BoosterDropped)) <= most


def second_chef_outlasts_the_first(with_order, errand):
    """Only the first chef can reach the onions, and only the second the pot and the seat."""
    play = with_order("broth", "#o#Q#\nX1t2@\n###X#", chefs=2, recipes=["broth"], chef_seconds=10)
    play.state.chefs[1].clock.deadline += to_ticks(60)
    play.visit(errand)
    play.wait_for(ClockRanOut)
    return play


def test_the_round_ends_when_those_left_can_cook_nothing(with_order):
    assert second_chef_outlasts_the_first(with_order, "oo").ending == "stranded"


def test_the_round_goes_on_while_what_was_handed_over_can_still_be_cooked_and_served(with_order):
    play = second_chef_outlasts_the_first(with_order, "oot")
    play.visit("tQ", chef=1)
    play.wait(5)
    only(play.visit("Q@", chef=1), Served)
    assert play.ending == "stranded"
