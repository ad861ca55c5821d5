"""What the outline says, in a real kitchen."""

from typing import get_args

from game.sim.modes.kitchen.events import Burnt, FireStarted
from game.sim.modes.kitchen.throwing import plan_throw
from game.sim.modes.kitchen.uses import Refusal, Use, plan_use
from tests.support.grill_bar import grill_bar, make_burger
from tests.support.rounds import EAST, SOUTH, one_customer


def says(play, letter):
    from game.ui.scenes.kitchen.wording import refusal_words, use_words

    kitchen, station = play.state, play.station(letter)
    plan = plan_use(kitchen, chef := kitchen.chefs[0], station)
    return use_words(kitchen, chef, station, plan) if isinstance(plan, Use) else refusal_words(kitchen, station, plan)


def test_every_refusal_has_words():
    from game.ui.scenes.kitchen.wording import REFUSALS

    assert set(REFUSALS) == set(get_args(Refusal))


def test_a_pot_counts_its_parts_and_says_what_it_lacks():
    play = grill_bar(["onion_soup"])
    play.visit("O")
    assert (says(play, "P"), says(play, "K")) == ("Needs chopped onion", "Chop onion")
    assert says(play, "@") == "Wants Onion Soup"
    play.visit("KPOK")
    assert says(play, "P") == "Add chopped onion (2 of 3)"
    play.visit("P")
    assert says(play, "P") == "Hold to empty"
    play.visit("OKP")
    assert says(play, "P") == "Not ready"
    play.wait(10)
    assert says(play, "P") == "Take Onion Soup"


def test_burnt_food_and_fire_are_named():
    play = grill_bar()
    play.visit("fK")
    assert says(play, "G") == "Make grilled patty"
    play.visit("G")
    play.wait_for(Burnt)
    play.visit("G")
    assert says(play, "X").startswith("Bin the burnt grilled patty (-")
    play.visit("fKG")
    play.wait_for(FireStarted)
    assert says(play, "G") == "Beat out the fire"


def test_a_dirty_dish_is_sent_to_the_sink():
    play = grill_bar()
    make_burger(play)
    assert (says(play, "@"), says(play, "S")) == ("Serve Plain Burger", "Bring a dirty dish")
    play.visit("@@")
    assert (says(play, "X"), says(play, "S")) == ("That goes in the sink", "Wash up")


def test_a_salad_kitchen_speaks_of_vegetables_and_salads():
    play = one_customer()
    assert (says(play, "A"), says(play, play.seat_of())) == ("Bring a vegetable", "Bring a salad")
    play.take("tomato")
    assert says(play, "A") == "Chop tomato"
    play.chop()
    assert says(play, "A") == "Take salad"


def test_a_throw_names_its_target():
    from game.ui.scenes.kitchen.wording import throw_words

    play = grill_bar(chefs=2, throwing=True)
    play.visit("fK")
    for way, words in ((EAST, "Throw to Chef 2"), (SOUTH, "Throw to the grill")):
        play.face((2, 2), way)
        assert throw_words(play.state, plan_throw(play.state, play.state.chefs[0])) == words
