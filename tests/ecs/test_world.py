import esper

from tests.support.rounds import EAST, burger_bar, kitchen


def test_closing_a_round_gives_its_world_back_and_leaves_another_playing():
    one, other = kitchen(), kitchen()
    one.round.close()
    assert one.round.world.name not in esper.list_worlds()
    other.hold(EAST, 12)
    assert other.tile() == (4, 2)


def test_a_round_of_another_mode_does_not_disturb_the_digest():
    play = kitchen()
    play.wait(3)
    before = play.round.result().digest
    burger_bar().serve_rightly()
    assert play.round.result().digest == before
