import pytest

from game.sim.ecs.ticks import to_ticks
from game.sim.modes.kitchen.events import Chopped, Refused, Served, Trashed
from tests.support.rounds import EAST, content, empty_kitchen, every, one_customer, only, shipped


def refusal(events):
    return only(events, Refused).reason


def holding_vegetable_then_salad(play, vegetable, salad):
    play.cook(salad)
    play.use("=")
    play.take(vegetable)
    play.use("=")
    assert play.hands() == [vegetable, (salad,)]


# --- Crates


def test_hands_hold_two_items_in_the_order_of_picking_up():
    play = empty_kitchen()
    play.take("tomato", "lettuce")
    assert refusal(play.use("K")) == "hands_full"
    assert play.hands() == ["tomato", "lettuce"]


def test_a_salad_fills_a_hand_as_a_vegetable_does():
    play = empty_kitchen()
    play.cook("tomato", "lettuce", "onion")
    play.take("carrot")
    assert refusal(play.use("K")) == "hands_full"


def test_a_crate_never_runs_out():
    play = empty_kitchen("#L#\nX1@\n#A#")
    for _ in range(50):
        play.take("lettuce")
        play.use("X")
    assert len(every(play.events, Trashed)) == 50


def test_the_classic_kitchen_has_three_crates_on_each_side_wall():
    kitchen = shipped("classic").state.map
    columns = sorted(kitchen.place(cell)[0] for cell in kitchen.cells("crate"))
    assert columns == [0] * 3 + [kitchen.width - 1] * 3
    assert len({kitchen.tiles[cell].crate for cell in kitchen.cells("crate")}) == 6


# --- Stoves


def test_one_push_chops_both_vegetables_in_the_order_of_picking_up():
    play = empty_kitchen()
    play.take("tomato", "lettuce")
    assert [event.ingredient for event in every(play.chop(), Chopped)] == ["tomato", "lettuce"]
    assert (play.hands(), play.on("A")) == ([], ("tomato", "lettuce"))


def test_each_vegetable_takes_its_own_time_to_chop():
    play = empty_kitchen()
    play.take("carrot", "lettuce")
    play.use("A")
    began = play.now
    play.wait(5)
    carrot, lettuce = (to_ticks(play.catalog.ingredients[name].chop_seconds) for name in ("carrot", "lettuce"))
    assert play.times(Chopped) == [began + carrot, began + carrot + lettuce]


def test_every_vegetable_takes_one_to_two_seconds_to_chop():
    assert all(1 <= entry.chop_seconds <= 2 for entry in content().catalog.ingredients.values())


def test_a_chef_cannot_move_while_chopping():
    play = empty_kitchen()
    play.take("tomato", "lettuce")
    play.use("A")
    at_stove = play.position()
    play.hold_until(lambda: not play.is_chopping(), EAST)
    assert play.position() == at_stove
    play.hold(EAST)
    assert play.position() > at_stove


def test_of_two_like_vegetables_only_one_is_chopped():
    play = empty_kitchen()
    play.take("tomato", "tomato")
    play.chop()
    assert (play.hands(), play.on("A")) == (["tomato"], ("tomato",))


def test_a_vegetable_that_fits_is_chopped_from_behind_one_that_does_not():
    play = empty_kitchen()
    play.take("tomato")
    play.chop()
    play.take("tomato", "onion")
    play.chop()
    assert (play.hands(), play.on("A")) == (["tomato"], ("tomato", "onion"))


def test_chopping_stops_at_three_ingredients():
    play = empty_kitchen()
    play.take("tomato", "lettuce")
    play.chop()
    play.take("onion", "carrot")
    play.chop()
    assert (play.hands(), play.on("A")) == (["carrot"], ("tomato", "lettuce", "onion"))


def test_a_level_can_allow_larger_salads():
    play = empty_kitchen(max_ingredients=4)
    play.cook("tomato", "lettuce", "onion", "carrot")
    assert play.hands() == [("tomato", "lettuce", "onion", "carrot")]


def test_a_full_stove_gives_its_salad_to_a_free_hand():
    play = empty_kitchen()
    for name in ("tomato", "lettuce", "onion", "carrot"):
        play.take(name)
        play.chop()
    assert (play.hands(), play.on("A")) == (["carrot", ("tomato", "lettuce", "onion")], None)


def test_a_full_stove_does_nothing_for_full_hands():
    play = empty_kitchen(max_ingredients=1)
    play.take("tomato")
    play.chop()
    play.take("onion", "carrot")
    assert refusal(play.use("A")) == "hands_full"
    assert (play.hands(), play.on("A")) == (["onion", "carrot"], ("tomato",))


def test_a_vegetable_that_the_salad_already_has_picks_the_salad_up():
    play = empty_kitchen()
    play.take("tomato", "tomato")
    play.chop()
    play.use("A")
    assert play.hands() == ["tomato", ("tomato",)]


def test_a_salad_can_be_put_back_and_added_to():
    play = empty_kitchen()
    play.cook("tomato")
    play.take("onion")
    play.use("A")
    assert (play.hands(), play.on("A")) == (["onion"], ("tomato",))
    play.chop()
    assert play.on("A") == ("tomato", "onion")


def test_a_salad_behind_a_vegetable_stays_in_hand_while_the_vegetable_is_chopped():
    play = empty_kitchen()
    holding_vegetable_then_salad(play, "onion", "tomato")
    play.chop()
    assert (play.hands(), play.on("A")) == ([("tomato",)], ("onion",))


def test_two_salads_are_carried_apart_and_never_mixed():
    play = empty_kitchen()
    holding_vegetable_then_salad(play, "onion", "tomato")
    play.chop()
    play.use("A")
    assert play.hands() == [("tomato",), ("onion",)]


def test_a_vegetable_behind_a_salad_is_not_chopped():
    play = empty_kitchen()
    holding_vegetable_then_salad(play, "onion", "tomato")
    play.chop()
    play.take("carrot")
    assert refusal(play.use("A")) == "hands_full"
    assert (play.hands(), play.on("A")) == ([("tomato",), "carrot"], ("onion",))


def test_an_empty_stove_does_nothing_for_empty_hands():
    assert refusal(empty_kitchen().use("A")) == "hands_empty"


@pytest.mark.parametrize("station", ["A", "a"])
def test_a_chef_can_neither_fill_nor_empty_another_chefs_stove_or_plate(station):
    play = empty_kitchen(chefs=2)
    play.take("onion", chef=1)
    assert refusal(play.use(station, chef=1)) == "not_yours"
    play.walk_to("2", chef=1)
    play.take("tomato")
    play.use(station)
    play.wait(2)
    play.walk_to("1")
    assert refusal(play.use(station, chef=1)) == "not_yours"
    assert play.hands(1) == ["onion"] and play.on(station)


def test_the_stove_of_an_absent_chef_is_a_plain_counter():
    play = empty_kitchen(chefs=1)
    play.take("tomato")
    assert play.use("B") == []


# --- Plates and passes


@pytest.mark.parametrize("station", ["a", "="])
def test_a_plate_or_pass_takes_the_first_vegetable_and_gives_it_back(station):
    play = empty_kitchen()
    play.take("tomato", "onion")
    play.use(station)
    assert (play.hands(), play.on(station)) == (["onion"], "tomato")
    play.use(station)
    assert (play.hands(), play.on(station)) == (["onion", "tomato"], None)


@pytest.mark.parametrize("station", ["a", "="])
def test_a_full_plate_or_pass_does_nothing_for_full_hands(station):
    play = empty_kitchen()
    play.take("tomato")
    play.use(station)
    play.take("onion", "carrot")
    assert refusal(play.use(station)) == "hands_full"
    assert (play.hands(), play.on(station)) == (["onion", "carrot"], "tomato")


def test_a_plate_takes_a_vegetable_from_behind_a_salad_and_never_the_salad():
    play = empty_kitchen()
    play.cook("tomato")
    assert refusal(play.use("a")) == "no_vegetable"
    play.take("onion")
    play.use("a")
    assert (play.hands(), play.on("a")) == ([("tomato",)], "onion")


def test_a_pass_hands_a_salad_from_one_chef_to_another():
    play = empty_kitchen(chefs=2)
    play.cook("tomato", "onion")
    play.take("carrot")
    play.use("=")
    play.walk_to("1")
    play.use("=", chef=1)
    assert (play.hands(0), play.hands(1), play.on("=")) == (["carrot"], [("tomato", "onion")], None)


# --- Bins


def test_the_bin_takes_the_next_item_and_only_that_chef_pays():
    play = empty_kitchen(chefs=2)
    play.take("carrot", "lettuce", chef=1)
    cost = play.catalog.ingredients["carrot"].trash_cost
    assert only(play.use("X", chef=1), Trashed).points == (0, -cost)
    assert (play.hands(1), play.scores) == (["lettuce"], (0, -cost))


def test_a_salad_in_the_bin_costs_each_of_its_ingredients():
    play = empty_kitchen()
    salad = ("carrot", "lettuce", "onion")
    play.cook(*salad)
    play.use("X")
    assert play.scores == (-sum(play.catalog.ingredients[name].trash_cost for name in salad),)


def test_the_bin_costs_empty_hands_nothing():
    play = empty_kitchen()
    assert refusal(play.use("X")) == "hands_empty"
    assert play.scores == (0,)


# --- Seats


def test_a_salad_behind_a_vegetable_is_served():
    play = one_customer()
    holding_vegetable_then_salad(play, "onion", *play.customer.order.names)
    assert every(play.serve(), Served)
    assert play.hands() == ["onion"]


def test_of_two_salads_the_first_is_served_even_if_the_second_is_right():
    play = one_customer()
    (wanted,) = play.customer.order.names
    holding_vegetable_then_salad(play, wanted, "onion" if wanted != "onion" else "tomato")
    play.chop()
    play.use("A")
    assert not every(play.serve(), Served)
    assert play.hands() == [(wanted,)]


def test_a_raw_vegetable_is_never_served():
    play = one_customer()
    play.take(*play.customer.order.names)
    assert refusal(play.serve()) == "no_salad"
    assert play.hands() == list(play.customer.order.names)
    assert not play.customer.visit.wronged_by


def test_an_empty_seat_takes_no_salad():
    play = empty_kitchen()
    play.cook("tomato")
    assert refusal(play.use("@")) == "no_customer"
    assert play.hands() == [("tomato",)]
