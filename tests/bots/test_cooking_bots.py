"""What bots do with heat, dishes and each other, and beside a person who starts things and leaves a mess."""

import pytest

from benches import menus
from game.sim.modes.kitchen import events as told
from game.sim.shared.commands import IDLE
from tests.support.bots import mixed
from tests.support.rounds import ONLY_ONE_COMES, every

LEGEND = {letter: {"crate": name} for letter, name in {"M": "beef", "N": "bun", "S": "steak", "R": "rice"}.items()}
LEGEND |= {letter: {"station": name} for letter, name in {"H": "board", "t": "table", "G": "grill"}.items()}
LEGEND |= {"Q": {"station": "pot"}, "Z": {"station": "sink"}}
DINER = """
#@#@#MNSO###
T1.......2.Q
#..........#
X..........#
#H#t#t#G####
"""
WITH_SINK = DINER.replace("#..........#", "Z..........#")
SPLIT = """
#M#N###G#@#
H.1..t..2.#
#....t....#
#X#######X#
"""


def diner(recipe, *players, layout=DINER, **options):
    rules = {"recipe_chance": 1, "patience_seconds": 200, "chef_seconds": 400} | options
    return mixed(layout, *players, legend=LEGEND, recipes=[recipe], **rules)


def grill_a_patty(play):
    play.take("beef")
    play.use("H")
    play.hold_until(lambda: not play.is_chopping())
    play.use("G")
    play.walk_to("1")


@pytest.mark.parametrize("hands", [1, 2, 3])
@pytest.mark.parametrize("manual", [False, True])
@pytest.mark.parametrize("recipe", ["bistro_burger", "onion_soup", "rare_steak", "medium_steak", "well_done_steak"])
def test_a_lone_expert_cooks_each_shape_of_dish_with_no_waste(recipe, manual, hands):
    events = diner(recipe, "expert", hands=hands, manual=manual).wake().wait(60)
    assert len(every(events, told.Served)) >= 2
    assert not [event for event in events if isinstance(event, (told.Burnt, told.Trashed, told.WrongDish))]


def test_two_bots_share_the_steps_of_one_dish():
    assert diner("bistro_burger", "expert", "expert", **ONLY_ONE_COMES).wake().wait_for(told.Served).cooks == (0, 1)


def test_a_bot_does_something_else_while_food_cooks():
    play = diner("bistro_burger", "expert", **ONLY_ONE_COMES).wake()
    play.hold_until(lambda: play.state.stations[play.cell("G")].worktop.stage == "working")
    assert every(play.hold_until(lambda: every(play.events, told.Made)), told.PickedUp)


def test_every_portion_of_a_pot_is_used():
    events = diner("onion_soup", "expert", "expert").wake().wait(90)
    assert len(every(events, told.Served)) >= 2 * len(every(events, told.Made)) - 2 > 4


def test_bots_wash_up_so_that_seats_come_free():
    events = diner("rare_steak", "expert", layout=WITH_SINK).wake().wait(90)
    assert len(every(events, told.Washed)) >= len(every(events, told.Served)) - 2 > 2


@pytest.mark.parametrize("hands", [1, 2])
def test_parts_cross_a_wall_of_tables(hands):
    events = diner("plain_burger", "expert", "expert", layout=SPLIT, hands=hands).wake().wait(60)
    assert len(every(events, told.Served)) >= 3


def test_experts_throw_and_dash_where_the_level_lets_them_and_serve_sooner_for_it():
    plain, tricky = (diner("onion_soup", "expert", throwing=on, dashing=on).wake() for on in (False, True))
    events = tricky.wait(90)
    assert every(events, told.Thrown) and every(events, told.Dashed)
    assert not [event for event in plain.wait(90) if isinstance(event, (told.Thrown, told.Dashed))]
    assert tricky.times(told.Served)[5] < plain.times(told.Served)[5]


def test_a_bot_uses_an_onion_that_lies_on_the_floor():
    play = diner("onion_soup", "human", "expert", throwing=True, **ONLY_ONE_COMES)
    play.take("onion")
    play.walk_to((2, 2))
    play.step(IDLE._replace(dx=1))
    play.step(IDLE._replace(act=True))
    assert play.wake().wait_for(told.Served).cooks == (0, 1)


def test_a_bot_finishes_what_a_person_started():
    play = diner("plain_burger", "human", "expert", **ONLY_ONE_COMES)
    grill_a_patty(play)
    served = play.wake().wait_for(told.Served)
    assert (served.chef, served.cooks, len(every(play.events, told.Made))) == (1, (0, 1), 1)


@pytest.mark.parametrize("coming", [False, True])
def test_a_bot_leaves_what_a_person_is_walking_up_to(coming):
    play = diner("rare_steak", "human", "expert", move_speed=1, **ONLY_ONE_COMES)
    play.take("steak")
    play.use("G")
    play.wait_for(told.Made)
    play.use("G")
    play.use("t")
    play.walk_to((3, 1))
    play.wake().hold(IDLE._replace(dy=int(coming)), 60)
    assert (play.bots[1].plan == "take rare_steak") != coming


def test_a_bot_puts_out_a_persons_fire_and_cooks_on():
    play = diner("plain_burger", "human", "expert", **ONLY_ONE_COMES)
    grill_a_patty(play)
    play.wait_for(told.FireStarted)
    assert every(play.wake().wait(5), told.FirePutOut)
    assert play.wait_for(told.Served).chef == 1


def test_a_bot_bins_burnt_food_before_it_catches_fire():
    play = diner("plain_burger", "human", "expert", **ONLY_ONE_COMES)
    grill_a_patty(play)
    play.wait_for(told.Burnt)
    events = play.wake().wait(30)
    assert every(events, told.Trashed) and every(events, told.Served) and not every(events, told.FireStarted)


def test_a_bot_tips_out_a_load_that_is_in_the_way():
    play = mixed(
        DINER,
        "human",
        "expert",
        legend=LEGEND,
        recipes=["onion_soup", "tomato_soup"],
        recipe_chance=1,
        **ONLY_ONE_COMES,
    )
    play.take("tomato" if play.customer.order.recipe == "onion_soup" else "onion")
    play.use("H")
    play.hold_until(lambda: not play.is_chopping())
    play.use("Q")
    play.walk_to("1")
    assert play.wake().wait_for(told.Served).cooks == (1,)


def test_novices_burn_things():
    assert every(diner("plain_burger", "novice", "novice").wake().wait(240), told.Burnt)


def test_experts_cook_menus_that_do_not_ship_in_open_and_split_kitchens():
    assert [str(figure) for figure in menus.random_menus([0, 7, 21, 46, 155, 201]) if not figure.met] == []
