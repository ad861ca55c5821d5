from game.sim.modes.kitchen.events import BoosterVanished
from game.ui.screens.debrief import TIPS, debrief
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
