from game.ui.debrief import TIPS, debrief
from tests.support.rounds import steady_kitchen


def test_the_tip_is_about_what_people_did_and_not_their_bot():
    play = steady_kitchen(chefs=2, patience_seconds=600)
    play.serve_rightly(chef=0)
    play.serve_wrongly(chef=1)
    setup = play.round.setup
    assert debrief(setup, play.events).tip == TIPS["wrong"]
    assert debrief(setup.played_by(["human", "novice"]), play.events).tip == TIPS[""]


def test_who_served_nothing_is_not_told_that_nothing_went_wrong():
    play = steady_kitchen()
    assert debrief(play.round.setup, play.events).tip == TIPS["nothing"]
