from game.sim.modes.kitchen.events import FireStarted
from tests.support.grill_bar import grill_bar
from tests.support.rounds import one_customer

HALL = """
##@######################################
T1..................................2...T
L.......................................O
#A#X################################B####
"""


def test_signs_lead_to_the_nearest_crate_of_what_is_ordered_and_to_the_own_stove():
    from game.ui.scenes.kitchen.signposts import Signposts

    play = one_customer(HALL, chefs=2, size=3)
    places = {play.state.map.place(cell) for cell in Signposts(play.state, [1]).needed()}
    assert places == {(36, 3), (40, 1), (40, 2), (0, 2)}


def test_signs_lead_to_every_step_of_an_order_and_first_to_a_fire():
    from game.ui.scenes.kitchen.signposts import Signposts

    play = grill_bar()
    signs = Signposts(play.state, [0])
    assert {play.state.map.letters[cell] for cell in signs.needed()} == set("fuKGT")
    play.visit("fKG")
    play.wait_for(FireStarted)
    assert signs.needed()[0] == play.cell("G")
