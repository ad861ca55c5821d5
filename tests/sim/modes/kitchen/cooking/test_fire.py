"""Fire: how it starts, spreads and is beaten out."""

import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.events import Burnt, Chopped, FirePutOut, FireStarted, Made
from tests.support.rounds import NORTH, every, only

ROW = """
#@SOE##
X1...2#
#.....#
#GIHA=#
"""


def alight(bistro, layout=ROW, **options):
    """The grill has just caught fire."""
    play = bistro(layout, **{"recipes": ["roast"]} | options)
    play.visit("SG")
    play.walk_to("1")
    play.wait_for(FireStarted)
    return play


def burning(play):
    return {play.state.map.letters[cell] for cell, station in play.state.stations.items() if station.on_fire}


def test_a_station_catches_fire_five_seconds_after_its_food_burns(bistro):
    play = alight(bistro)
    assert (play.now - play.times(Burnt)[0], burning(play)) == (to_ticks(5), {"G"})


@pytest.mark.parametrize(("late", "hands"), [(0, ["burnt roast"]), (1, [])])
def test_taking_burnt_food_off_prevents_the_fire_up_to_the_tick_on_which_it_would_start(bistro, late, hands):
    play = bistro()
    play.visit("SG")
    play.wait_for(Burnt)
    play.use_on_tick("G", play.now + to_ticks(5) + late)
    assert (play.holds(), len(burning(play))) == (hands, late)


def test_a_push_beats_a_fire_out_whatever_is_held_and_leaves_the_station_empty_and_fit_to_use(bistro):
    play = alight(bistro)
    play.visit("SS")
    play.use("G")
    began = play.now
    assert (play.wait_for(FirePutOut), play.now - began) == (FirePutOut(0, play.cell("G")), to_ticks(1.5))
    assert (play.holds(), play.load("G"), burning(play)) == (["steak", "steak"], "", set())
    play.visit("G")
    assert play.wait_for(Made).recipe == "seared"


def test_beating_that_is_left_part_done_can_be_finished_by_anyone(bistro):
    play = alight(bistro, chefs=2)
    play.use("G")
    play.step(ticks=59)
    play.walk_to("1")
    play.use("G", chef=1)
    resumed = play.now
    assert (play.wait_for(FirePutOut).chef, play.now - resumed) == (1, to_ticks(0.5))


def test_one_chef_at_a_time_beats_a_fire(bistro):
    play = alight(bistro, "#@S##\nX...#\n#1G2#\n#####", chefs=2)
    play.use("G")
    assert play.refusal("G", chef=1) == "in_use"


def test_fire_spreads_to_a_neighbouring_station_every_eight_seconds(bistro):
    play = alight(bistro)
    began = play.now
    play.wait(100)
    assert play.times(FireStarted) == [began + to_ticks(8 * step) for step in range(5)]
    assert [play.state.map.letters[event.cell] for event in every(play.events, FireStarted)] == list("GIHA=")


def test_a_fire_that_is_being_beaten_does_not_spread(bistro):
    play = alight(bistro)
    play.use_on_tick("G", play.now + to_ticks(7))
    play.wait(60)
    assert burning(play) == set()


@pytest.mark.parametrize("between", "@XS#")
def test_crates_bins_seats_and_counters_never_burn_and_stop_a_fire(bistro, between):
    play = alight(bistro, ROW.replace("GI", "G" + between))
    play.wait(100)
    assert burning(play) == {"G"}


def test_nothing_burns_where_no_chef_could_put_it_out(bistro):
    play = alight(bistro, ROW.replace("#GI", "tG#"))
    play.wait(100)
    assert burning(play) == {"G"}


@pytest.mark.parametrize("holder", "t=aQ")
def test_fire_burns_what_is_on_a_station_that_it_reaches(bistro, holder):
    play = alight(
        bistro,
        ROW.replace("GIH", f"G{holder}#").replace("A=", "HY").replace("E", "o"),
        recipes=["roast", "broth"][: 1 + (holder == "Q")],
    )
    play.visit("ooQ" if holder == "Q" else "O" + holder)
    play.wait_for(FireStarted)
    assert play.load(holder).startswith("burnt")
    play.visit(holder)
    assert play.load(holder) == ""


def test_fire_drives_off_a_chef_who_is_at_work_and_burns_the_work(bistro):
    play = alight(bistro, recipes=["roast", "foam"])
    spreads = play.now + to_ticks(8)
    play.visit("EE")
    play.use_on_tick("I", spreads - 30)
    play.wait_for(FireStarted)
    assert not play.state.chefs[0].busy
    assert not every(play.wait(5), Made)
    assert (play.holds(), play.load("I")) == (["egg"], "burnt egg")


def test_fire_frees_a_chef_who_is_chopping_at_a_stove_with_the_vegetable_still_in_hand(bistro):
    play = alight(bistro, ROW.replace("GIHA", "GAHQ"), recipes=["roast", "broth"])
    spreads = play.now + to_ticks(8)
    play.visit("O")
    play.use_on_tick("A", spreads - 10)
    assert not every(play.step(NORTH, ticks=20), Chopped)
    assert (play.holds(), play.tile()) == (["onion"], (2, 1))


def test_work_that_ends_on_the_tick_on_which_fire_comes_is_saved(bistro):
    play = alight(bistro, recipes=["roast", "foam"])
    spreads = play.now + to_ticks(8)
    play.visit("E")
    play.use_on_tick("I", spreads - to_ticks(2))
    play.wait_for(FireStarted)
    assert play.holds() == ["foam"]


def test_anyone_may_beat_out_a_chefs_own_stove(bistro):
    play = alight(bistro, ROW.replace("GIHA", "GAHI"), chefs=2, versus=True)
    play.wait_for(FireStarted)
    assert only(play.visit("A", chef=1), FirePutOut).chef == 1
