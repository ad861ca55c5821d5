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
