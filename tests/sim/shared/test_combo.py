"""Coins, the combo and the shop's items, in each mode."""

import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.events import Walkout
from game.sim.shared.events import ClockRanOut, ItemUsed, RoundOver
from tests.support.designer import write_pack
from tests.support.rounds import burger_bar, content, empty_kitchen, every, pizza_counter, steady_kitchen

every_mode = pytest.mark.parametrize("start", [steady_kitchen, burger_bar, pizza_counter])


def streak(play, orders, **who):
    """The coins that each of so many right orders pays."""
    events = [event for _ in range(orders) for event in play.serve_rightly(**who)]
    return [event.coins for event in events if hasattr(event, "coins")]


def test_the_shop_and_a_new_wallet_are_as_advertised():
    catalog = content().catalog
    assert catalog.coins.starting_coins == 150
    assert {item: (entry.name, entry.price) for item, entry in catalog.shop.items()}.items() >= {
        "oven": ("Industrial Oven", 50),
        "knife": ("Sharp Knife", 30),
        "sauce": ("Secret Sauce", 40),
    }.items()


@every_mode
def test_a_streak_pays_more_each_time_up_to_a_combo_of_five(start):
    play = start()
    assert streak(play, 7) == [25, 50, 75, 100, 125, 125, 125]
    assert [event.combo for event in play.events if hasattr(event, "combo")] == [1, 2, 3, 4, 5, 5, 5]
    assert play.round.result().coins == 625


@every_mode
@pytest.mark.parametrize("items", [[], ["knife"]])
def test_a_mistake_returns_the_combo_to_one_and_costs_no_coins(start, items):
    play = start(items=items)
    earned = sum(streak(play, 3))
    play.serve_wrongly()
    assert play.round.result().coins == earned
    assert streak(play, 2) == [25, 50]


@every_mode
def test_the_knife_starts_the_combo_at_two(start):
    assert streak(start(items=["knife"]), 5) == [50, 75, 100, 125, 125]


@every_mode
def test_sauce_adds_ten_before_the_multiplier_all_round(start):
    assert streak(start(items=["sauce"]), 7) == [35, 70, 105, 140, 175, 175, 175]


@every_mode
def test_with_every_item_no_order_pays_more_than_175(start):
    assert streak(start(items=["oven", "knife", "sauce"]), 6) == [70, 105, 140, 175, 175, 175]


@every_mode
def test_items_are_reported_once_on_the_first_tick(start):
    play = start(items=["knife", "sauce"])
    assert [event.item for event in every(play.step(), ItemUsed)] == ["knife", "sauce"]
    assert not every(play.wait(1), ItemUsed)


def test_the_oven_adds_five_seconds_at_the_burger_bar():
    play = burger_bar(items=["oven"])
    play.wait_for(RoundOver)
    assert play.now == to_ticks(45 + 5)


def test_the_oven_adds_five_seconds_to_each_chefs_clock():
    play = empty_kitchen(chefs=4, chef_seconds=10, items=["oven"])
    play.wait_for(RoundOver)
    assert play.times(ClockRanOut) == [to_ticks(15)] * 4


@pytest.mark.parametrize("start", [pizza_counter, lambda **items: steady_kitchen(max_walkouts=1, **items)])
def test_the_oven_does_nothing_where_there_is_no_round_clock(start):
    plain, with_oven = start(), start(items=["oven"])
    assert plain.wait_for(RoundOver) == with_oven.wait_for(RoundOver)
    assert plain.now == with_oven.now
    assert "clock" not in plain.state.level.stats


def test_sauce_leaves_a_kitchens_points_alone():
    plain, with_sauce = steady_kitchen(), steady_kitchen(items=["sauce"])
    for play in (plain, with_sauce):
        play.serve_rightly()
    assert plain.scores == with_sauce.scores


def test_a_kitchens_team_shares_one_combo_and_one_bottle_of_sauce():
    play = steady_kitchen(chefs=2, items=["sauce"])
    assert streak(play, 1, chef=0) + streak(play, 1, chef=1) == [35, 70]
    play.serve_wrongly(chef=1)
    assert streak(play, 1, chef=0) == [35]


def test_a_walk_out_breaks_the_combo():
    play = steady_kitchen(max_waiting=1)
    streak(play, 2)
    play.wait_for(Walkout)
    assert streak(play, 1) == [25]


def test_the_bin_does_not_break_the_combo():
    play = steady_kitchen()
    streak(play, 2)
    play.take("onion")
    play.use("X")
    assert streak(play, 1) == [75]


@every_mode
def test_a_pack_can_change_the_combo_rule(start, tmp_path):
    pack = write_pack(tmp_path, coins={"order_coins": 10, "max_combo": 2})
    assert streak(start(pack=pack), 3) == [10, 20, 20]
