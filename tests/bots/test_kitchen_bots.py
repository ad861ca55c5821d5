"""What a kitchen bot does alone, as a partner, as a rival, and across a pass from a person."""

import pytest

from game.sim.modes.kitchen.events import BoosterCollected, PickedUp, PutDown, Refused, Served, Trashed, Walkout
from tests.support.bots import mixed
from tests.support.designer import write_pack
from tests.support.rounds import ONLY_ONE_COMES, ROOM, every

CRATES_EAST = """
#@#####
A.1=2.L
X..#..T
####BX#
"""
CHAIN = """
#########@#
L.1=2.=3..#
T..#..#...#
#AX#BX#CX##
"""
BOTH_SIDES = """
#@###@#
L.1=2.T
O..#..K
#AX#BX#
"""


def test_an_ingredient_and_a_recipe_from_a_pack_get_cooked(tmp_path):
    pack = write_pack(
        tmp_path,
        ingredients={"kale": {"name": "Kale", "points": 9, "trash_cost": 1, "chop_seconds": 1}},
        recipes={"kale_bowl": {"name": "Kale Bowl", "ingredients": ["kale", "tomato"]}},
    )
    values = {"legend": {"L": {"crate": "kale"}}, "recipes": ["kale_bowl"], "recipe_chance": 1}
    play = mixed(ROOM, "expert", pack=pack, size=2, **values).wake()
    assert play.wait_for(Served).recipe == "kale_bowl"


@pytest.mark.parametrize("hands", [1, 2, 3])
@pytest.mark.parametrize("manual", [False, True])
def test_it_fetches_by_the_armful(hands, manual):
    play = mixed(ROOM, "expert", manual=manual, size=4, max_ingredients=4, hands=hands, **ONLY_ONE_COMES).wake()
    play.hold_until(play.is_chopping)
    assert len(play.hands()) == hands
    play.wait_for(Served)
    assert not every(play.events, Refused)


def test_it_collects_its_booster():
    play = mixed(ROOM, "expert", boosters=["score"]).wake()
    play.wait_for(Served)
    assert every(play.wait(5), BoosterCollected)


def test_it_takes_over_a_mess_using_its_plate_and_the_bin():
    play = mixed(ROOM, "expert", **ONLY_ONE_COMES)
    unwanted = [name for name in play.state.menu.vegetables if name not in play.customer.order.names]
    play.cook(unwanted[0])
    play.take(unwanted[1])
    play.wake().wait_for(Served)
    assert every(play.events, Trashed)
    assert play.on("a") == unwanted[1]


def test_it_changes_plan_when_its_customer_walks_out():
    play = mixed(ROOM, "expert", size=3, patience_seconds=3, patience_seconds_per_ingredient=0).wake()
    play.hold_until(lambda: play.bots[0].claim)
    claim = play.bots[0].claim
    assert play.wait_for(Walkout).customer == claim
    play.wait(3)
    assert play.bots[0].claim != claim


def test_partners_never_share_an_order():
    play = mixed(ROOM, "expert", "regular", size=2).wake()
    for _ in range(200):
        play.wait(0.2)
        assert not play.bots[0].claim or play.bots[0].claim != play.bots[1].claim


@pytest.mark.parametrize("versus", [False, True])
def test_a_partner_leaves_a_persons_order_alone_and_a_rival_races(versus):
    play = mixed(ROOM, "human", "expert", size=2, versus=versus, **ONLY_ONE_COMES)
    play.take(play.customer.order.names[0])
    assert bool(every(play.wake().wait(10), Served)) == versus


def test_it_drops_an_order_that_a_person_serves():
    play = mixed(ROOM, "human", "novice", size=3, versus=True, **ONLY_ONE_COMES)
    play.cook(*play.customer.order.names)
    play.wake().hold_until(lambda: play.bots[1].claim)
    play.serve()
    play.wait(5)
    assert play.bots[1].claim is None


@pytest.mark.parametrize("hands", [1, 2])
@pytest.mark.parametrize(("layout", "chefs"), [(CHAIN, 3), (CRATES_EAST, 2), (BOTH_SIDES, 2)])
def test_bots_work_across_single_passes(layout, chefs, hands):
    play = mixed(layout, *["expert"] * chefs, size=2, hands=hands).wake()
    play.wait(90)
    assert play.state.ledger.served >= 6
    assert not play.state.ledger.walkouts


def test_it_supplies_what_a_person_lacks():
    play = mixed("#@#####\nL.1=2.T\n#AX#BX#", "human", "expert", size=2, **ONLY_ONE_COMES)
    play.take("lettuce")
    play.chop()
    play.wake().wait(5)
    assert play.on("=") == "tomato"
    play.use("=")
    play.chop()
    play.use("A")
    assert every(play.serve(), Served)


def test_a_person_with_no_crates_is_given_something_to_cook():
    play = mixed(CRATES_EAST.replace("#@###", "#@@##"), "human", "expert", size=2)
    play.hold_until(lambda: len(play.customers) == 2)
    assert play.wake().wait_for(PutDown).item[0].state == "raw"


def test_it_cooks_with_what_a_person_hands_over():
    play = mixed(CRATES_EAST, "expert", "human", size=2, **ONLY_ONE_COMES).wake()
    for name in play.customer.order.names:
        play.take(name, chef=1)
        play.hold_until(lambda: not play.on("="))
        play.use("=", chef=1)
    assert play.wait_for(Served).chef == 0


def test_it_asks_a_person_for_each_vegetable_that_it_is_waiting_for():
    play = mixed(CRATES_EAST, "expert", "human", size=2, **ONLY_ONE_COMES).wake()
    asked = []
    for _ in play.customer.order.names:
        play.wait(4)
        asked.append(play.bots[0].wish[0].name)
        play.take(asked[-1], chef=1)
        play.use("=", chef=1)
    play.wait(1)
    assert (sorted(asked), play.bots[0].wish) == (sorted(play.customer.order.names), ())


def test_it_never_claims_an_order_that_a_person_could_make_and_serve_alone():
    play = mixed("#@#####\nL.1=2.#\n#AX#BX#", "human", "expert", **ONLY_ONE_COMES).wake()
    play.wait(10)
    assert play.customers and play.bots[1].claim is None


def test_it_serves_a_salad_that_a_person_hands_over():
    play = mixed(CRATES_EAST, "expert", "human", size=2, **ONLY_ONE_COMES).wake()
    play.cook(*play.customer.order.names, chef=1)
    play.use("=", chef=1)
    assert play.wait_for(Served).chef == 0


def test_it_clears_junk_from_the_only_pass():
    play = mixed(CRATES_EAST, "expert", "human", **ONLY_ONE_COMES).wake()
    play.take(next(name for name in play.state.menu.vegetables if name not in play.customer.order.names), chef=1)
    assert every(play.use("=", chef=1), PutDown)
    assert every(play.wait(3), PickedUp)
    assert not play.on("=")


@pytest.mark.parametrize("row", ["<<<<<", ">>>>>", "~~~~~", "..G..", "<<G>>", "^v^v^"])
def test_it_gets_over_hazards(row):
    layout = f"#A#######@#\nL1.{row}..#\n#X#########"
    legend = {"G": {"gate": {"open_seconds": 1, "shut_seconds": 3}}}
    play = mixed(layout, "expert", legend=legend).wake()
    assert len(every(play.wait(45), Served)) >= 3


def test_it_goes_round_a_gate_that_is_mostly_shut():
    layout = "#A###@#\nL1.G..#\n#.###.#\nX.....#\n#######"
    legend = {"G": {"gate": {"open_seconds": 1, "shut_seconds": 60}}}
    assert every(mixed(layout, "expert", legend=legend).wake().wait(10), Served)


def test_two_bots_do_not_wedge_each_other_in_a_gap():
    layout = "#L#####\n#.#####\n#.#####\n#..12.@\n#.....@\n#AB#X##"
    play = mixed(layout, "expert", "expert").wake()
    assert len(every(play.wait(60), Served)) >= 12
