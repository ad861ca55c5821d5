"""Stations that work only while a chef stays at them: boards, stoves, sinks and a pack's own."""

import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.events import Arrived, Chopped, Made, Refused, Served, Washed, WrongDish
from game.sim.shared.events import ClockRanOut
from tests.support.cookery import WITH_SINK
from tests.support.rounds import EAST, NORTH, every, only

ISLAND = "#@EO#\nX...#\n#1I2H\n#####"


def test_a_chef_works_with_no_key_held_and_the_result_hops_into_a_hand(bistro):
    play = bistro()
    play.visit("O")
    play.use("H")
    began = play.now
    assert play.wait_for(Chopped) == Chopped(0, play.cell("H"), "onion")
    assert play.now - began == to_ticks(play.catalog.ingredients["onion"].chop_seconds)
    assert (play.holds(), play.load("H")) == (["chopped onion"], "")


@pytest.mark.parametrize("hands", [1, 2, 3])
def test_one_push_chops_all_that_is_held(bistro, hands):
    play = bistro(hands=hands)
    play.visit("OTM"[:hands] + "H")
    assert play.holds() == ["chopped onion", "chopped tomato", "chopped beef"][:hands]


def test_a_board_refuses_or_passes_over_what_the_menu_does_not_need_chopped(bistro):
    play = bistro(recipes=["broth"], hands=3)
    play.visit("T")
    assert play.refusal("H") == "does_not_fit"
    play.visit("OSH")
    assert play.holds() == ["tomato", "steak", "chopped onion"]


def test_a_result_never_goes_back_in_on_the_same_push(bistro):
    play = bistro()
    play.visit("F")
    play.long_push("H", seconds=5)
    assert play.holds() == ["paste"]
    play.visit("H")
    assert play.holds() == ["sheet"]


@pytest.mark.parametrize(("recipes", "then"), [(["fritter"], "flour"), ([], "paste")])
def test_what_the_menu_also_needs_raw_takes_a_push_of_its_own(bistro, recipes, then):
    play = bistro(recipes=["broth", "paste", *recipes])
    play.visit("OFH")
    assert set(play.holds()) == {"chopped onion", then}


def test_a_board_chops_what_it_can_before_it_takes_half_a_load_that_would_block_it(bistro):
    play = bistro()
    play.visit("RUH")
    assert (play.holds(), play.load("H")) == (["nori", "chopped cucumber"], "")
    play.visit("H")
    assert play.holds() == ["wrap"]


def test_a_load_of_several_parts_can_be_brought_one_part_at_a_time(bistro):
    play = bistro(hands=1)
    play.visit("UHHRH")
    assert play.holds() == ["wrap"]


def test_one_portion_hops_into_a_hand_and_the_rest_keeps_the_next_item_out(bistro):
    play = bistro()
    play.visit("EEI")
    assert (play.holds(), play.load("I")) == (["egg", "foam"], "foam")


def test_holding_on_or_pushing_again_does_not_disturb_the_work(bistro):
    play = bistro()
    play.visit("E")
    push = play.ready("I")
    began = play.now + 1
    for _ in range(10):
        play.step(push, ticks=5)
        play.step(ticks=5)
    play.wait_for(Made)
    assert play.now == began + to_ticks(2)


@pytest.mark.parametrize("finisher", [0, 1])
def test_walking_off_leaves_the_work_part_done_for_anyone_to_finish(bistro, finisher):
    play = bistro(ISLAND, chefs=2, recipes=["foam"])
    play.visit("E")
    play.walk_to("1")
    play.use("I")
    play.step(ticks=44)
    play.step(NORTH)
    assert play.wait(30) == []
    play.use("I", finisher)
    resumed = play.now
    play.wait_for(Made)
    assert (play.now - resumed, play.holds(finisher)) == (to_ticks(2) - 45, ["foam"])


def test_with_no_hand_free_the_result_waits_on_the_station(bistro):
    play = bistro(hands=1)
    play.visit("O")
    play.use("H")
    play.step(NORTH)
    play.visit("SH")
    assert (play.holds(), play.load("H")) == (["steak"], "chopped onion")


def two_with_eggs(bistro, **options):
    play = bistro(ISLAND, chefs=2, recipes=["foam"], **options)
    for chef in (0, 1):
        play.visit("E", chef)
        play.walk_to("12"[chef], chef)
    return play


def test_a_station_at_which_one_chef_works_refuses_another(bistro):
    play = two_with_eggs(bistro)
    play.use("I")
    assert play.refusal("I", chef=1) == "in_use"


def test_of_two_chefs_who_start_work_on_one_tick_only_one_does(bistro):
    play = two_with_eggs(bistro)
    play.step(play.ready("I"), play.ready("I", chef=1))
    only(play.wait(5), Made)
    assert sorted(play.holds(0) + play.holds(1)) == ["egg", "foam"]


def test_a_chef_whose_clock_ends_leaves_the_work_part_done(bistro):
    play = two_with_eggs(bistro, chef_seconds=10)
    play.state.chefs[1].clock.deadline += to_ticks(60)
    play.use_on_tick("I", to_ticks(9))
    play.wait_for(ClockRanOut)
    assert play.wait(3) == []
    play.use("I", chef=1)
    resumed = play.now
    play.wait_for(Made)
    assert (play.now - resumed, play.holds(0), play.holds(1)) == (to_ticks(1), [], ["egg", "foam"])


def test_the_round_ends_on_time_in_the_middle_of_work(bistro):
    play = bistro(chef_seconds=10)
    play.visit("E")
    play.use_on_tick("I", to_ticks(9))
    assert not every(play.wait(5), Made)
    assert (play.ending, play.now) == ("time", to_ticks(10))


def test_a_stove_takes_only_what_the_menu_needs_chopped_and_mixes_only_what_belongs_together(bistro):
    play = bistro(hands=3)
    play.visit("S")
    assert play.refusal("A") == "does_not_fit"
    play.visit("XOTOA")
    assert (play.holds(), play.load("A")) == (["tomato"], "chopped onion + chopped onion")
    play.visit("AQ")
    assert play.wait_for(Made).recipe == "broth"


def test_a_stove_for_anyone_is_used_by_one_chef_at_a_time(bistro):
    play = bistro(ISLAND.replace("I", "V").replace("H", "Q"), chefs=2, recipes=["broth"])
    for chef in (0, 1):
        play.visit("O", chef)
        play.walk_to("12"[chef], chef)
    first, second = play.ready("V"), play.ready("V", chef=1)
    play.step(first)
    assert only(play.hold(second, chef=1), Refused).reason == "in_use"


def served_foam(with_order, layout=WITH_SINK, **options):
    play = with_order("foam", layout, recipes=["foam"], arrival_seconds=1, **options)
    only(play.visit("EI@"), Served)
    return play


def test_a_served_customer_leaves_a_dirty_dish_and_the_seat_is_free_once_it_is_taken(with_order):
    play = served_foam(with_order)
    assert not every(play.wait(60), Arrived)
    play.visit("@")
    assert play.holds() == ["dirty dish"]
    assert play.customers


def test_with_no_sink_there_are_no_dirty_dishes(with_order):
    play = served_foam(with_order, WITH_SINK.replace("Z", "#"))
    only(play.wait(5), Arrived)


def test_a_wrong_dish_and_a_walk_out_leave_no_dirty_dish(with_order):
    play = with_order("stew", WITH_SINK, patience_seconds=1, patience_seconds_per_ingredient=4)
    only(play.visit("EI@"), WrongDish)
    play.hold_until(lambda: not play.customers)
    assert play.refusal("@") == "no_customer"


def test_a_dirty_dish_needs_a_free_hand(with_order):
    play = served_foam(with_order, hands=1)
    play.visit("O")
    assert play.refusal("@") == "hands_full"


def test_only_the_sink_gets_rid_of_a_dirty_dish(with_order):
    play = served_foam(with_order)
    play.visit("@")
    assert [play.refusal(each) for each in "XAQ@"] == ["needs_sink", "does_not_fit", "does_not_fit", "not_a_dish"]
    play.visit("OXtt==")
    play.use("Z")
    began = play.now
    assert (play.wait_for(Washed), play.now - began) == (Washed(0, play.cell("Z")), to_ticks(2))
    assert (play.holds(), play.load("Z")) == ([], "")


def test_one_push_washes_every_dish_that_is_held(with_order):
    play = served_foam(with_order)
    play.visit("@I")
    play.hold_until(lambda: play.customers)
    assert len(every(play.visit("@@Z"), Washed)) == 2


def test_in_a_salad_kitchen_a_dirty_dish_stays_out_of_the_salad(bistro):
    play = bistro("#@#O#\nA.1.Z\n##X##", recipes=[], first_arrival_seconds=0)
    play.visit("OAA@@")
    assert play.refusal("A") == "does_not_fit"
    play.visit("OA")
    assert (play.holds(), play.load("A")) == (["dirty dish"], "chopped onion")


def test_a_chef_at_work_is_not_pushed_off_by_another(bistro):
    play = bistro("#@E#\nX.2#\n#.1I\n####", chefs=2, recipes=["foam"])
    play.walk_to((1, 2))
    play.visit("E", chef=1)
    play.use("I", chef=1)
    place = play.position(1)
    play.step(EAST, ticks=60)
    assert play.position(1) == place
    play.wait_for(Made)
