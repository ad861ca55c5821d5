from game.modes.kitchen.events import BoosterDropped
from tests.support.rounds import every, steady_kitchen


def test_time_boosters_stop_once_they_have_doubled_the_round():
    play = steady_kitchen(chef_seconds=20, boosters=["time"], booster_reach_tiles=1, hurry_seconds=0.1)
    for _ in range(2):
        [dropped] = every(play.serve_rightly(), BoosterDropped)
        play.walk_to(play.round.view.map.place(dropped.cell))
        play.hold_until(lambda: play.customers)
    assert play.round.view.cooks[0].deadline == 40 * 60
    assert every(play.serve_rightly(), BoosterDropped) == []
