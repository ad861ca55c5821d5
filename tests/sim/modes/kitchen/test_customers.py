import dataclasses

import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.events import Arrived, Served, Walkout, WrongDish
from tests.support.designer import write_pack
from tests.support.rounds import content, every, one_customer, only, steady_kitchen


def worth(play, order):
    return sum(play.catalog.ingredients[name].points for name in order)


@pytest.mark.parametrize(("size", "seconds"), [(1, 35), (2, 50), (3, 65)])
def test_patience_is_twenty_seconds_and_fifteen_for_each_ingredient(size, seconds):
    play = one_customer(size=size)
    came = play.now
    play.wait_for(Walkout)
    assert play.now - came == to_ticks(seconds)
    assert not play.customers


@pytest.mark.parametrize("temperament", list(content().catalog.customers))
def test_a_temperament_scales_patience(temperament):
    play = one_customer(customers=[temperament])
    came = play.now
    play.wait_for(Walkout)
    assert play.now - came == to_ticks(35 * play.catalog.customers[temperament].patience)


def test_there_are_several_temperaments_each_with_its_own_patience_tip_and_look():
    temperaments = content().catalog.customers.values()
    assert len(temperaments) >= 3
    assert len({(entry.patience, entry.tip) for entry in temperaments}) == len(temperaments)
    assert len({entry.looks for entry in temperaments}) == len(temperaments)


# --- The right salad


def test_the_right_salad_pays_its_server_the_ingredients_points_and_a_tip():
    play = one_customer(size=3, chefs=2)
    order = play.customer.order.names
    served = only(play.serve_rightly(chef=1), Served)
    assert served.tip > 0
    assert play.scores == served.points == (0, worth(play, order) + served.tip)
    assert (play.hands(1), play.customers, play.round.result().served) == ([], (), 1)


def test_the_order_of_chopping_does_not_matter():
    play = one_customer(size=3)
    play.cook(*reversed(play.customer.order.names))
    served = only(play.serve(), Served)
    assert served.dish == served.order[::-1]


def test_the_tip_is_at_most_a_quarter_and_depends_on_temperament():
    shares = {}
    for name in content().catalog.customers:
        play = one_customer(size=3, customers=[name], patience_seconds=3000)
        served = only(play.serve_rightly(), Served)
        shares[name] = served.tip / worth(play, served.order)
    assert max(shares.values()) <= 0.25
    assert len(set(shares.values())) > 1


def test_the_tip_falls_with_the_patience_left(tmp_path):
    rich = {name: {"points": 1000} for name in ("lettuce", "tomato", "carrot", "onion")}
    pack = write_pack(tmp_path, ingredients=rich, customers={"regular": {"tip": 0.2}})
    tips = []
    for seconds in (7, 17.5, 28):
        play = one_customer(pack=pack)
        served = only(play.serve_on_tick(play.now + to_ticks(seconds)), Served)
        tips.append((served.patience_left, served.tip))
    assert tips == [(0.8, 160), (0.5, 100), (0.2, 40)]


def test_a_salad_on_the_last_tick_of_patience_still_counts():
    play = one_customer()
    events = play.serve_on_tick(play.now + to_ticks(35))
    assert only(events, Served).tip == 0
    assert not every(events + play.wait(1), Walkout)


def test_a_named_recipe_pays_its_own_points():
    play = one_customer(size=2, recipes=["house_salad"], recipe_chance=1)
    served = only(play.serve_rightly(), Served)
    assert (served.recipe, set(served.order)) == ("house_salad", {"lettuce", "tomato"})
    assert play.scores[0] - served.tip == play.catalog.recipes["house_salad"].points != worth(play, served.order)


def test_a_named_recipe_without_points_pays_for_its_ingredients(tmp_path):
    pack = write_pack(tmp_path, recipes={"plain": {"name": "Plain", "ingredients": ["onion", "tomato"]}})
    play = one_customer(size=2, recipes=["plain"], recipe_chance=1, pack=pack)
    served = only(play.serve_rightly(), Served)
    assert play.scores[0] - served.tip == worth(play, ["onion", "tomato"])


# --- The wrong salad


@pytest.mark.parametrize("kind", ["too few", "too many", "one swapped"])
def test_a_wrong_salad_is_lost_and_the_customer_stays(kind):
    play = one_customer(size=2)
    first, second = play.customer.order.names
    other = next(name for name in play.state.menu.vegetables if name not in (first, second))
    dish = {"too few": (first,), "too many": (first, second, other), "one swapped": (first, other)}[kind]
    play.cook(*dish)
    wrong = only(play.serve(), WrongDish)
    assert (wrong.chef, wrong.order, wrong.dish) == (0, (first, second), dish)
    assert (play.hands(), play.scores, play.customer.visit.wronged_by) == ([], (0,), (0,))


@pytest.mark.parametrize("wrong_salads", [1, 3])
def test_an_angry_customer_loses_patience_twice_as_fast_however_many_wrong_salads_come(wrong_salads):
    play = one_customer(size=3)
    due = play.now + to_ticks(65)
    for _ in range(wrong_salads):
        play.serve_wrongly()
    play.wait_for(Walkout)
    angered = play.times(WrongDish)[0]
    assert play.now - angered == pytest.approx((due - angered) / 2, abs=0.5)


def test_an_angry_customer_pays_for_the_right_salad_and_tips_nothing():
    play = one_customer(size=2)
    play.serve_wrongly()
    served = only(play.serve_rightly(), Served)
    assert (served.tip, play.scores) == (0, (worth(play, served.order),))


# --- Walk-outs


@pytest.mark.parametrize("chefs", [1, 2, 3, 4])
@pytest.mark.parametrize("size", [1, 2, 3])
def test_a_walk_out_costs_every_chef_ten_an_ingredient(chefs, size):
    play = one_customer(chefs=chefs, size=size)
    walkout = play.wait_for(Walkout)
    assert walkout.penalty == 10 * size
    assert play.scores == walkout.points == (-10 * size,) * chefs


@pytest.mark.parametrize(
    ("chefs", "servers", "scores"),
    [
        (1, [0], (-60,)),
        (2, [1], (0, -60)),
        (2, [0, 0, 0], (-60, 0)),
        (2, [0, 1], (-60, -60)),
        (2, [1, 0, 1], (-60, -60)),
        (3, [2], (0, 0, -90)),
        (3, [0, 1], (-90, -90, 0)),
        (4, [3], (0, 0, 0, -120)),
        (4, [1, 2], (0, -120, -120, 0)),
    ],
)
def test_after_wrong_salads_only_their_servers_pay_and_each_pays_once(chefs, servers, scores):
    play = one_customer(chefs=chefs, size=3)
    for chef in servers:
        play.serve_wrongly(chef)
        play.walk_to(str(chef + 1), chef)
    walkout = play.wait_for(Walkout)
    assert walkout.penalty == 30
    assert play.scores == walkout.points == scores


def test_one_customers_anger_does_not_spread_to_another():
    play = steady_kitchen(chefs=2, max_waiting=2)
    play.serve_wrongly(chef=1)
    play.hold_until(lambda: len(every(play.events, Walkout)) == 2)
    assert [event.points for event in every(play.events, Walkout)] == [(0, -20), (-10, -10)]


def test_a_reused_customer_carries_nothing_over():
    play = steady_kitchen(chefs=2, max_waiting=1, size=2, recipes=["house_salad"], seed=3)
    play.wait_for(Arrived)
    reused, recipes = play.customer, []
    for _ in range(5):
        before = dataclasses.replace(play.customer.visit)
        play.serve_wrongly(chef=1)
        play.wait_for(Arrived)
        assert play.customer is reused
        assert (reused.visit.number, reused.visit.wronged_by) == (before.number + 1, ())
        assert reused.patience.deadline - play.now == to_ticks(50)
        recipes.append(reused.order.recipe)
    assert {None, "house_salad"} == set(recipes)
    assert only(play.serve_rightly(), Served).tip > 0
