import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.events import (
    Arrived,
    BoosterCollected,
    BoosterDropped,
    BoosterVanished,
    Chopped,
    Served,
    Trashed,
    Walkout,
)
from game.sim.shared.events import ClockRanOut, RoundOver
from tests.support.designer import write_pack
from tests.support.rounds import EAST, WEST, every, kitchen, one_customer, only, steady_kitchen

WINDING = """
#@##########
L1.........#
#A#X######.#
#..........#
#.##########
#..........#
############
#..........#
"""
THREE = ["score", "time", "speed"]


def earn(play, chef=0):
    return only(play.serve_rightly(chef), BoosterDropped)


def collect(play, dropped):
    """Walks to a booster, and gives the tick on which it was collected."""
    play.walk_to(play.state.map.place(dropped.cell), dropped.chef)
    assert every(play.events, BoosterCollected)[-1].cell == dropped.cell
    return play.times(BoosterCollected)[-1]


def pace(play, chef=0):
    """Tiles a second, measured by one step towards the middle of the room and one back."""
    there, back = (EAST, WEST) if play.position(chef)[0] < 3 else (WEST, EAST)
    before = play.position(chef)[0]
    play.hold(there, chef=chef)
    tiles = abs(play.position(chef)[0] - before)
    play.hold(back, chef=chef)
    return round(tiles * 60, 3)


def drops_in(play, count):
    return [earn(play) for _ in range(count)]


@pytest.mark.parametrize(("ticks_late", "boosters"), [(-1, 1), (0, 0), (1, 0)])
@pytest.mark.parametrize(("size", "seventy_percent"), [(1, 24.5), (2, 35), (3, 45.5)])
def test_a_booster_drops_only_before_seventy_percent_of_patience_is_gone(size, seventy_percent, ticks_late, boosters):
    play = one_customer(size=size, boosters=THREE)
    tick = play.now + to_ticks(seventy_percent) + ticks_late
    events = play.serve_on_tick(tick)
    assert every(events, Served)
    assert len(every(events, BoosterDropped)) == boosters


def test_a_wrong_salad_drops_no_booster():
    assert not every(one_customer(boosters=THREE).serve_wrongly(), BoosterDropped)


def test_three_kinds_of_booster_drop_at_random():
    assert {drop.kind for drop in drops_in(kitchen(WINDING), 25)} == set(THREE)


def test_a_level_with_no_clocks_drops_no_time():
    assert {drop.kind for drop in drops_in(kitchen(WINDING, max_walkouts=3), 25)} == {"score", "speed"}


def test_a_booster_drops_on_free_floor_within_twelve_tiles_walk():
    play = kitchen(WINDING, chef_seconds=600)
    twelve_steps = {(column, 1) for column in range(2, 11)} | {(10, 2), (10, 3), (9, 3)}
    seen = set()
    for _ in range(80):
        seen.add(play.state.map.place(earn(play).cell))
        cells = [booster.pickup.cell for booster in play.state.boosters]
        assert len(set(cells)) == len(cells)
    assert seen == twelve_steps


def test_a_booster_does_not_drop_under_a_chef_or_on_a_hazard():
    play = kitchen("#@#####\nL1~.2>X\n#A##B##", chefs=2, booster_seconds=1)
    assert {play.state.map.place(drop.cell) for drop in drops_in(play, 10)} == {(3, 1)}


def test_with_no_free_floor_the_salad_still_pays():
    play = kitchen("#@#\nL1X\n#A#")
    assert [type(event) for event in play.serve_rightly()] == [Served]


def test_only_the_chef_who_earned_a_booster_can_collect_it():
    play = one_customer(chefs=2, boosters=["score"])
    dropped = earn(play, chef=1)
    assert dropped.chef == 1
    assert not every(play.walk_to(play.state.map.place(dropped.cell), chef=0), BoosterCollected)
    play.walk_to("1")
    collect(play, dropped)
    assert only(play.events, BoosterCollected).chef == 1


@pytest.mark.parametrize(("ticks_to_spare", "collected"), [(60, True), (2, False)])
def test_a_chef_whose_clock_has_run_out_collects_no_booster(ticks_to_spare, collected):
    """Chef 2 earns more time, and chef 1 is carried by a conveyor onto the one tile where a booster can drop."""
    layout = "#@###@##\nL1>.L.2X\n#AX###B#"
    play = steady_kitchen(layout, chefs=2, boosters=["time"], chef_seconds=60, patience_seconds=600)
    play.hold_until(lambda: len(play.customers) == 2)
    left, right = sorted(play.customers, key=play.seat_of)
    play.cook("lettuce", chef=1)
    collect(play, only(play.serve(right, chef=1), BoosterDropped))
    play.cook("lettuce")
    play.wait_until_tick(to_ticks(55))
    assert play.state.map.place(only(play.serve(left), BoosterDropped).cell) == (3, 1)
    play.hold_until(lambda: play.now > to_ticks(60) - ticks_to_spare - 8)
    events = play.hold_until(lambda: play.tile() == (2, 1), EAST) + play.wait(3)
    assert play.tile() == (3, 1)
    assert bool(every(events, BoosterCollected)) == collected


def test_a_booster_vanishes_after_fifteen_seconds():
    play = one_customer(boosters=["score"])
    dropped, since = earn(play), play.now
    assert play.wait_for(BoosterVanished).cell == dropped.cell
    assert play.now - since == to_ticks(15)
    assert not every(play.walk_to(play.state.map.place(dropped.cell)), BoosterCollected)


def test_every_booster_lasts_its_time_however_quickly_a_chef_earns_them():
    quick = {"hurry_seconds": 0.1, "seat_clear_seconds": 0}
    play = kitchen(WINDING, seed=2, **quick)
    drops_in(play, 12)
    play.wait(15)
    assert not every(play.events, BoosterCollected)
    assert play.times(BoosterVanished) == [tick + to_ticks(15) for tick in play.times(BoosterDropped)]


def test_the_score_booster_adds_twenty_five_points():
    play = one_customer(chefs=2, boosters=["score"])
    dropped = earn(play)
    before = play.scores[0]
    collect(play, dropped)
    assert only(play.events, BoosterCollected).points == (25, 0)
    assert play.scores == (before + 25, 0)


def test_the_time_booster_adds_ten_seconds_to_that_chefs_clock_alone():
    play = one_customer(chefs=2, boosters=["time"], chef_seconds=30)
    collect(play, earn(play, chef=1))
    play.wait_for(RoundOver)
    assert [event.chef for event in every(play.events, ClockRanOut)] == [0, 1]
    assert play.times(ClockRanOut) == [to_ticks(30), to_ticks(40)]


def test_time_boosters_stop_once_they_have_doubled_the_round():
    play = steady_kitchen(chef_seconds=20, boosters=["time"], booster_reach_tiles=1, hurry_seconds=0.1)
    for _ in range(2):
        collect(play, earn(play))
    assert play.state.chefs[0].clock.deadline == to_ticks(40)
    assert not every(play.serve_rightly(), BoosterDropped)


def test_the_speed_booster_makes_that_chef_half_as_fast_again_for_ten_seconds():
    play = one_customer(chefs=2, boosters=["speed"])
    ends = collect(play, earn(play)) + to_ticks(10)
    play.walk_to("1")
    assert (pace(play, 0), pace(play, 1)) == (7.5, 5)
    play.wait_until_tick(ends - 1)
    assert (pace(play), pace(play)) == (7.5, 5)


def test_a_second_speed_booster_restarts_the_time_and_adds_no_speed():
    play = steady_kitchen(boosters=["speed"])
    first, second = (collect(play, earn(play)) for _ in range(2))
    assert second - first < to_ticks(10)
    play.wait_until_tick(second + to_ticks(10) - 1)
    assert (pace(play), pace(play)) == (7.5, 5)


def test_a_reused_booster_carries_nothing_over():
    play = steady_kitchen(chefs=2, boosters=["score"])
    dropped = earn(play, chef=1)
    (first,) = play.state.boosters
    collect(play, dropped)
    play.walk_to("2", chef=1)
    earn(play, chef=0)
    since = play.now
    assert play.state.boosters[0] is first
    assert play.wait_for(BoosterVanished).chef == 0
    assert play.now - since == to_ticks(15)


# --- Boosters that a pack adds, with no Python


@pytest.fixture
def with_booster(tmp_path):
    def start(*effects, **options):
        pack = write_pack(tmp_path, boosters={"extra": {"name": "Extra", "effects": list(effects)}})
        play = steady_kitchen(pack=pack, boosters=["extra"], **options)
        collect(play, earn(play))
        return play

    return start


def test_a_stacking_booster_counts_again_up_to_its_cap_and_ends_as_one(with_booster):
    play = with_booster(
        {"stat": "move_speed", "add": 1, "seconds": 30, "second_copy": "stack", "max_stacks": 3}, patience_seconds=300
    )
    paces = [pace(play)]
    for _ in range(3):
        collect(play, earn(play))
        paces.append(pace(play))
    assert paces == [6, 7, 8, 8]
    play.wait(30)
    assert pace(play) == 5
    collect(play, earn(play))
    assert pace(play) == 6


def test_a_booster_with_no_seconds_lasts_the_round(with_booster):
    play = with_booster({"stat": "move_speed", "multiply": 2})
    play.wait(150)
    assert pace(play) == 10


def test_a_booster_can_speed_up_chopping(with_booster):
    play = with_booster({"stat": "chop_speed", "multiply": 2})
    play.take("carrot")
    play.use("A")
    began = play.now
    play.wait_for(Chopped)
    assert play.now - began == to_ticks(play.catalog.ingredients["carrot"].chop_seconds / 2)


def test_a_booster_can_freeze_the_patience_of_customers_who_are_already_waiting(with_booster):
    play = with_booster({"stat": "patience_drain", "multiply": 0, "seconds": 20}, arrival_seconds=1)
    came = play.times(Arrived)[1]
    play.wait_for(Walkout)
    assert play.now - came == to_ticks(35 + 20)


def test_a_booster_can_raise_an_orders_points_and_coins(with_booster):
    play = with_booster({"stat": "order_points", "multiply": 2}, {"stat": "order_coins", "add": 5})
    served = only(play.serve_rightly(), Served)
    assert served.points[0] - served.tip == 2 * play.catalog.ingredients[served.order[0]].points
    assert served.coins == (25 + 5) * 2


def test_a_booster_can_spare_one_chef_the_penalties(with_booster):
    play = with_booster({"stat": "penalty", "multiply": 0}, chefs=2)
    play.take("onion")
    assert only(play.use("X"), Trashed).points == (0, 0)
    assert play.wait_for(Walkout).points == (0, -10)


def test_a_packs_booster_joins_the_others_unless_it_is_kept_for_levels_that_list_it(tmp_path):
    entry = {"name": "Extra", "effects": [{"stat": "score", "add": 1}]}
    boosters = {"common": entry, "rare": entry | {"everywhere": False}, "time": {"enabled": False}}
    play = kitchen(WINDING, pack=write_pack(tmp_path, boosters=boosters))
    assert {drop.kind for drop in drops_in(play, 25)} == {"score", "speed", "common"}
