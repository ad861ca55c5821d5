import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.events import Arrived, BoosterCollected, BoosterDropped, Chopped, Served, Walkout
from game.sim.shared.events import ClockRanOut, RoundOver
from tests.support.designer import write_pack
from tests.support.rounds import EAST, empty_kitchen, every, kitchen, one_customer, only, steady_kitchen

NO_CRATES_IN_THE_EAST = """
#A###B#
L1.=.2@
#..#..#
#X###X#
"""
HALF_THE_CRATES_EACH = """
#A###B#
L1.=.2@
#..#..T
#X###X#
"""


def gain_time(play, chef):
    """Walk to the Time booster that the chef has just earned."""
    dropped = every(play.events, BoosterDropped)[-1]
    play.walk_to(play.state.map.place(dropped.cell), chef)
    assert every(play.events, BoosterCollected)[-1].chef == chef


def chef_two_outlasts_chef_one(**options):
    """Their clocks end at 40 s and at 50 s."""
    play = steady_kitchen(chefs=2, chef_seconds=40, boosters=["time"], **options)
    play.serve_rightly(chef=1)
    gain_time(play, 1)
    play.walk_to("2", chef=1)
    return play


def test_a_round_lasts_three_minutes():
    play = empty_kitchen(chefs=2)
    over = play.wait_for(RoundOver)
    assert (play.now, over.reason, over.scores) == (to_ticks(180), "time", (0, 0))
    assert [event.chef for event in every(play.events, ClockRanOut)] == [0, 1]


def test_nothing_happens_after_the_end():
    play = kitchen(chef_seconds=5)
    play.wait_for(RoundOver)
    result = play.round.result()
    assert play.hold(EAST, 600) == []
    assert play.round.result() == result


def test_a_chef_whose_clock_has_run_out_stops_while_the_other_works_on():
    play = chef_two_outlasts_chef_one(patience_seconds=100)
    play.wait_for(ClockRanOut)
    stopped_at = play.position(0)
    play.hold(EAST, 10, chef=0)
    assert play.position(0) == stopped_at
    assert only(play.serve_rightly(chef=1), Served).chef == 1


@pytest.mark.parametrize("manual", [[], [0]])
@pytest.mark.parametrize(("tick", "served"), [(to_ticks(40), 1), (to_ticks(40) + 1, 0)])
def test_a_chef_serves_until_their_clock_is_at_zero_and_no_more(tick, served, manual):
    play = chef_two_outlasts_chef_one(patience_seconds=100, manual=manual)
    assert len(every(play.serve_on_tick(tick), Served)) == served


def test_a_clock_that_ends_mid_chop_leaves_the_rest_unchopped():
    play = chef_two_outlasts_chef_one()
    play.take("lettuce", "carrot")
    push = play.touch("A")
    play.wait_until_tick(to_ticks(40 - play.catalog.ingredients["lettuce"].chop_seconds - 0.5))
    play.step(push)
    assert [event.ingredient for event in every(play.wait(5), Chopped)] == ["lettuce"]
    assert (play.is_chopping(), play.hands(), play.on("A")) == (False, ["carrot"], ("lettuce",))


def test_a_chef_whose_clock_has_run_out_still_pays_for_a_walk_out():
    play = chef_two_outlasts_chef_one(patience_seconds=25)
    play.wait_for(ClockRanOut)
    assert play.wait_for(Walkout).points == (-10, -10)


def test_the_highest_score_wins():
    play = one_customer(chefs=2, versus=True, chef_seconds=20)
    play.serve_rightly(chef=1)
    assert play.wait_for(RoundOver).scores == play.scores
    assert play.round.result().winner == 1


def test_a_tie_is_a_draw_and_scores_can_be_negative():
    play = one_customer(chefs=2, versus=True, chef_seconds=40)
    play.wait_for(RoundOver)
    result = play.round.result()
    assert (result.scores, result.winner, result.walkouts) == ((-10, -10), None, 1)


def test_a_team_has_one_total():
    play = steady_kitchen(chefs=2)
    earned = [only(play.serve_rightly(chef), Served).points[chef] for chef in (0, 1)]
    assert play.round.result().total == sum(earned)


# --- Stranded chefs


def across_the_pass(play, *ingredients):
    """Chef 1 sends lettuce, and chef 2 makes the salad."""
    for name in ingredients:
        play.take(name, chef=int(name != "lettuce"))
        if name == "lettuce":
            play.use("=")
            play.use("=", chef=1)
        play.chop(chef=1)
    play.use("B", chef=1)


def split_kitchen_where_chef_two_has_more_time(layout, **options):
    play = steady_kitchen(layout, chefs=2, chef_seconds=30, boosters=["time"], **options)
    play.wait_for(Arrived)
    across_the_pass(play, *play.customer.order.names)
    play.serve(chef=1)
    gain_time(play, 1)
    return play


def test_the_round_ends_when_the_chef_who_is_left_can_reach_no_crate():
    play = split_kitchen_where_chef_two_has_more_time(NO_CRATES_IN_THE_EAST)
    assert (play.wait_for(RoundOver).reason, play.now) == ("stranded", to_ticks(30))


def test_the_round_ends_when_the_chef_who_is_left_can_reach_no_seat(tmp_path):
    early = {"name": "Early night", "effects": [{"stat": "clock", "add": -10}]}
    pack = write_pack(tmp_path, boosters={"time": early})
    play = split_kitchen_where_chef_two_has_more_time(NO_CRATES_IN_THE_EAST, pack=pack)
    assert (play.wait_for(RoundOver).reason, play.now) == ("stranded", to_ticks(20))


def test_the_round_goes_on_while_the_chef_who_is_left_could_serve_some_order():
    play = split_kitchen_where_chef_two_has_more_time(HALF_THE_CRATES_EACH)
    assert (play.wait_for(RoundOver).reason, play.now) == ("time", to_ticks(40))


@pytest.mark.parametrize("orders", [{}, {"recipes": ["house_salad"], "recipe_chance": 1}])
def test_the_round_ends_when_every_order_needs_a_crate_that_is_out_of_reach(orders):
    play = split_kitchen_where_chef_two_has_more_time(HALF_THE_CRATES_EACH, size=2, **orders)
    assert (play.wait_for(RoundOver).reason, play.now) == ("stranded", to_ticks(30))


def test_a_chef_who_holds_the_right_salad_is_stranded_only_once_it_is_served():
    play = split_kitchen_where_chef_two_has_more_time(NO_CRATES_IN_THE_EAST)
    across_the_pass(play, "lettuce")
    play.wait_for(ClockRanOut)
    assert not play.ending
    events = play.serve(chef=1)
    assert every(events, Served) and only(events, RoundOver).reason == "stranded"


def test_a_vegetable_left_on_the_pass_can_still_be_made_into_a_last_order():
    play = split_kitchen_where_chef_two_has_more_time(NO_CRATES_IN_THE_EAST)
    play.take("lettuce")
    play.use("=")
    play.wait_for(ClockRanOut)
    play.use("=", chef=1)
    play.chop(chef=1)
    play.use("B", chef=1)
    assert every(play.serve(chef=1), Served)


def test_clocks_that_end_together_strand_nobody():
    play = kitchen(NO_CRATES_IN_THE_EAST, chefs=2, chef_seconds=5)
    assert play.wait_for(RoundOver).reason == "time"


# --- Levels that end on walk-outs


def test_a_level_with_max_walkouts_ends_at_that_many_and_has_no_clocks():
    play = steady_kitchen(chefs=2, max_walkouts=3, chef_seconds=5)
    assert play.wait_for(RoundOver).reason == "walkouts"
    assert len(play.times(Walkout)) == 3 and play.times(Walkout)[-1] == play.now
    assert not every(play.events, ClockRanOut)


def test_customers_who_give_up_together_do_not_overshoot_max_walkouts():
    halving = {"start": 1, "change": -0.5, "every": 10, "limit": 0.5}
    play = steady_kitchen(max_walkouts=1, arrival_seconds=17.5, patience_scale=halving)
    play.wait(30)
    assert len({customer.patience.deadline for customer in play.customers}) == 1 < len(play.customers)
    assert play.wait_for(RoundOver).scores == (-10,)
