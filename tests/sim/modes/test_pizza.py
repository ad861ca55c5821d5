import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.pizza.events import Ordered, Prompted, Served, Topped
from game.sim.modes.pizza.grading import grade
from game.sim.shared.commands import Command
from game.sim.shared.events import RoundOver
from tests.support.rounds import ACT, every, only, pizza_counter, shipped

OFFERS = [3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7] + [8] * 15
ORDER_SIZES = [1, 1, 2, 2, 3, 3] + [4] * 24
SECONDS = [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9] + [8] * 18


def in_round(number):
    """The level `pizza`, played perfectly until that round's order has just come."""
    play = shipped("pizza")
    for _ in range(number - 1):
        play.serve_rightly()
    play.next_order()
    return play


def thirty_rounds(seed=1):
    play = shipped("pizza", seed=seed)
    return play, [only(play.serve_rightly(), Served) for _ in range(30)]


def serve_a_worthless_pizza(play):
    play.next_order()
    return only(play.serve(*play.unwanted()[:1] * 3), Served)


def dismiss_the_last_card(play):
    return only(play.hold_until(lambda: play.ending, ACT), RoundOver)


def test_the_offer_the_order_and_the_time_follow_their_schedules_for_thirty_rounds():
    play, rounds = thirty_rounds()
    assert [served.round for served in rounds] == list(range(1, 31))
    assert [len(served.offer) for served in rounds] == OFFERS
    assert [len(served.order) for served in rounds] == ORDER_SIZES
    assert [served.time_allowed for served in rounds] == SECONDS
    play.next_order()
    assert not play.ending


def test_each_topping_keeps_its_key_all_run():
    play, rounds = thirty_rounds()
    assert all(served.offer == play.state.level.toppings[: len(served.offer)] for served in rounds)


@pytest.mark.parametrize("seed", range(3))
def test_an_order_is_different_toppings_from_the_offer_in_alphabetical_order(seed):
    play, rounds = thirty_rounds(seed)
    for served in rounds:
        names = [play.catalog.ingredients[topping].name for topping in served.order]
        assert names == sorted(set(names))
        assert set(served.order) <= set(served.offer)
    assert len({served.order for served in rounds}) > 15


def test_an_order_is_never_larger_than_the_offer():
    play = pizza_counter(toppings=["olive", "ham"])
    assert [len(only(play.serve_rightly(), Served).order) for _ in range(8)] == [1, 1, 2, 2, 2, 2, 2, 2]


def test_a_key_beyond_the_offer_does_nothing():
    assert in_round(1).step(Command(pick=3)) == []


def test_a_topping_is_ticked_only_when_it_fills_a_slot():
    play = in_round(1)
    (wanted,) = play.state.chef.ticket.order
    assert [event.right for event in every(play.top(play.unwanted()[0], wanted, wanted), Topped)] == [
        False,
        True,
        False,
    ]


# --- Points


def test_the_best_possible_round_is_five_hundred():
    play = in_round(7)
    order, allowed = play.state.chef.ticket.order, play.state.chef.ticket.ticks_allowed
    assert grade(play.state.rules, order, order, allowed, allowed).points == 500
    assert only(play.serve_rightly(), Served).points == (499,)


@pytest.mark.parametrize(
    ("right", "copies", "unwanted", "points"),
    [
        (4, 0, 0, 400 + 25 + 50),
        (3, 0, 0, 300 - 20 + 25),
        (4, 0, 1, 400 - 30 + 25),
        (4, 1, 0, 400 - 30 + 25),
        (3, 1, 0, 300 - 30 - 20 + 25),
        (1, 2, 0, 100 - 60 - 60 + 25),
        (2, 1, 2, 200 - 90 - 40 + 25),
        (1, 2, 1, 0),
        (0, 0, 1, 0),
    ],
)
def test_a_pizza_of_four_toppings_is_graded_at_half_time(right, copies, unwanted, points):
    play = in_round(7)
    order, half_time, before = play.state.chef.ticket.order, play.now + to_ticks(7), play.scores[0]
    play.top(*order[:right], *order[:1] * copies, *play.unwanted()[:1] * unwanted)
    play.wait_until_tick(half_time - 1)
    served, card = only(play.step(ACT), Served), play.state.chef.card.grade
    assert (served.points, served.time_left, play.scores) == ((points,), 7, (before + points,))
    assert (card.right, card.wrong, card.missing, card.time_points) == (right, copies + unwanted, 4 - right, 25)
    assert served.perfect == card.perfect == (points == 475) == bool(served.coins)


@pytest.mark.parametrize(("ticks_left", "time_points"), [(24, 1), (23, 0), (1176, 49), (1175, 48)])
def test_points_for_time_are_rounded_down(ticks_left, time_points):
    play = in_round(1)
    tick = play.now + to_ticks(20) - ticks_left
    play.top(*play.state.chef.ticket.order)
    play.wait_until_tick(tick - 1)
    assert only(play.step(ACT), Served).points == (150 + time_points,)


def test_toppings_can_go_on_in_any_order():
    play = in_round(7)
    assert only(play.serve(*reversed(play.state.chef.ticket.order)), Served).perfect


# --- The result card


def test_the_card_waits_with_the_clock_stopped_and_the_next_order_has_all_its_time():
    play = in_round(1)
    play.serve_rightly()
    left = play.state.ticks_left
    assert play.wait(60) == []
    assert play.state.ticks_left == left
    assert only(play.step(ACT), Ordered).round == 2
    assert play.state.ticks_left == to_ticks(19)


def test_presses_meant_for_the_last_pizza_do_not_spill_into_the_next():
    play = in_round(1)
    play.serve_rightly()
    assert play.hold(ACT, 3) + play.hold(Command(pick=0), 60) == []
    assert [type(event) for event in play.step(Command(act=True, pick=0))] == [Ordered]
    assert play.state.chef.pizza.toppings == ()


# --- Running out of time, and of points


def test_at_zero_seconds_a_pizza_with_toppings_is_served_and_graded():
    play = in_round(1)
    began = play.now
    play.top(*play.state.chef.ticket.order)
    served = play.wait_for(Served)
    assert (play.now - began, served.time_left, served.points) == (to_ticks(20), 0, (150,))
    assert play.next_order()


@pytest.mark.parametrize(("number", "seconds"), [(1, 20), (13, 8)])
def test_at_zero_seconds_an_empty_pizza_ends_the_game(number, seconds):
    play = in_round(number)
    began, scores = play.now, play.scores
    assert play.wait_for(RoundOver) == RoundOver(scores, "empty_pizza")
    assert play.now - began == to_ticks(seconds)


def test_serving_an_empty_pizza_only_prompts_for_a_topping():
    play = in_round(2)
    assert play.step(ACT) == [Prompted()]
    served = only(play.serve_rightly(), Served)
    assert (served.round, served.combo) == (2, 2)


def test_a_total_of_zero_is_bankrupt_in_round_two_and_not_in_round_one():
    play = shipped("pizza")
    assert [(served.round, served.points) for served in (serve_a_worthless_pizza(play) for _ in range(2))] == [
        (1, (0,)),
        (2, (0,)),
    ]
    assert dismiss_the_last_card(play) == RoundOver((0,), "bankrupt")
    assert len(every(play.events, Ordered)) == 2


def test_a_good_second_pizza_saves_a_worthless_first():
    play = shipped("pizza")
    serve_a_worthless_pizza(play)
    play.serve_rightly()
    assert play.next_order()


def test_worthless_pizzas_never_eat_into_the_total():
    play = in_round(2)
    scores = play.scores
    for _ in range(5):
        serve_a_worthless_pizza(play)
    assert play.next_order() and play.scores == scores


def test_a_level_can_end_after_a_set_number_of_rounds():
    play = pizza_counter(rounds=3)
    for _ in range(3):
        play.serve_rightly()
    assert dismiss_the_last_card(play).reason == "rounds"
    assert len(every(play.events, Ordered)) == 3


def test_a_level_can_end_at_a_set_number_of_imperfect_pizzas():
    play = pizza_counter(max_imperfect=2)
    play.serve_wrongly()
    play.serve_rightly()
    play.serve_wrongly()
    assert dismiss_the_last_card(play).reason == "imperfect"
    assert len(every(play.events, Ordered)) == 3
