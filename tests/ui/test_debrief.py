from game.sim.modes.kitchen.events import BoosterVanished, FireStarted
from game.ui.screens.debrief import TIPS, debrief
from tests.support.grill_bar import grill_bar, make_burger
from tests.support.rounds import burger_bar, pizza_counter, steady_kitchen


def tip(play, setup=None):
    return debrief(setup or play.round.setup, play.events, play.round.result()).tip


def test_the_tip_is_about_what_people_did_and_not_their_bot():
    play = steady_kitchen(chefs=2, patience_seconds=600)
    play.serve_rightly(chef=0)
    play.serve_wrongly(chef=1)
    assert tip(play) == TIPS["wrong"]
    assert tip(play, play.round.setup.played_by(["human", "novice"])) == TIPS[""]


def test_who_served_nothing_is_not_told_that_nothing_went_wrong():
    assert tip(steady_kitchen()) == TIPS["nothing"]


def burgers(pattern):
    play = burger_bar(round_seconds=600)
    for letter in pattern:
        play.serve_wrongly() if letter == "x" else play.serve_rightly()
    return play


def test_slips_are_blamed_only_when_they_cost_much():
    assert tip(burgers("x" + "o" * 12)) == tip(burgers("o" * 12 + "x")) == TIPS["little"]
    assert tip(burgers("oooxoooxooo")) == TIPS["slips"]


def test_one_bad_pizza_in_many_is_not_blamed():
    play = pizza_counter()
    play.serve_rightly()
    play.serve_wrongly()
    assert tip(play) == TIPS["toppings"]
    for _ in range(6):
        play.serve_rightly()
    assert tip(play) == TIPS["little"]


def test_a_missed_booster_is_blamed_by_what_it_was_worth():
    for kind, expected in (("score", "boosters"), ("calm", "little")):
        play = steady_kitchen(boosters=[kind], patience_seconds=600)
        play.serve_rightly()
        play.wait_for(BoosterVanished)
        assert tip(play) == TIPS[expected]


def test_whoever_cooked_washed_or_fought_a_fire_is_credited_and_burning_is_blamed():
    play = grill_bar(chefs=2)
    play.visit("fKG", 1)
    play.wait_for(FireStarted)
    play.visit("GuT", 1)
    play.walk_to((6, 1), 1)
    play.visit("fKG")
    play.wait(6)
    play.visit("GTT@@S")
    tallies = debrief(play.round.setup, play.events, play.round.result()).tallies
    assert [(each.served, each.helped, each.washed, each.fires) for each in tallies] == [(1, 0, 1, 0), (0, 1, 0, 1)]
    assert tip(play) == tip(play, play.round.setup.played_by(["novice", "human"])) == TIPS["burnt"]


def test_a_wrong_cooked_dish_is_blamed():
    rounds = (grill_bar(["plain_burger", "onion_soup"], seed=seed) for seed in range(20))
    play = next(play for play in rounds if play.customer.order.recipe == "onion_soup")
    make_burger(play)
    play.serve()
    assert tip(play) == TIPS["wrong"]
