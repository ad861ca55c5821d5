"""The report answers the question that a designer asked, with what really happens in play."""

import csv
import re

import pytest

from game.content.loading.loader import Content
from game.sim.shared.setup import Setup
from game.studio.balance.arrivals import periods
from game.studio.balance.measures import measure_play
from game.studio.balance.schedules import schedule_table
from tests.support.balance import PIZZA, balance, invoke
from tests.support.designer import KITCHEN, write, write_pack

CHARM = {"name": "Charm", "about": "More.", "price": 80, "effects": [{"stat": "order_points", "multiply": 1.5}]}
RUSH = "waves = [{ at_seconds = 20, arrival_seconds = 1 }]\n"


def compare(folder, here, there, *more):
    """Both packs have the same name, as a copy does."""
    sides = {"here": here, "there": there}
    packs = [
        write_pack(folder / side, **{"levels": {"quick": PIZZA}, "pack": {"name": "Mine"}} | files)
        for side, files in sides.items()
    ]
    return balance("quick", "--pack", packs[0], "--against", packs[1], "--skills", "expert", *more)


def nook(folder, rules):
    """A kitchen with one seat, for one chef."""
    content = Content(write(folder, {"levels/nook.toml": KITCHEN + rules}))
    return Setup.of(content, content.find_level("nook"), ["expert"], seed=0)


def test_two_prices_of_an_item_differ_by_just_that_many_coins(tmp_path):
    page = tmp_path / "report.html"
    text = compare(tmp_path, {"shop": {"knife": {"price": 45}}}, {}, "-o", page)
    assert re.search(r"Sharp Knife's coins gained less the price on Quick, .*: -15 ± 0 for the expert", text)
    assert "No difference" not in text
    assert "<td>30</td><td>45</td>" in page.read_text(encoding="utf-8")


def test_two_strengths_of_an_item_differ_in_the_score_that_they_buy(tmp_path):
    weak = CHARM | {"effects": [{"stat": "order_points", "multiply": 1.1}]}
    text = compare(tmp_path, {"shop": {"charm": CHARM}}, {"shop": {"charm": weak}})
    assert re.search(r"Charm's score gained on Quick, .*: \+\d+", text)


def test_two_sets_of_star_targets_differ_in_the_stars_earned(tmp_path):
    easy, hard = ({"levels": {"quick": PIZZA | {"stars": {"1": [1, 2, top]}}}} for top in (3, 9000))
    assert re.search(r"Stars on Quick, .*: -33% for the expert", compare(tmp_path, hard, easy))


def test_a_change_that_no_round_can_show_is_named(tmp_path):
    text = compare(tmp_path, {"coins": {"starting_coins": 500}}, {})
    assert "coins.starting_coins: 150 to 500" in text and "No difference" not in text


def test_packs_of_one_name_are_told_apart_by_their_folders(tmp_path):
    compare(tmp_path, {}, {}, "--csv", tmp_path / "runs.csv")
    with (tmp_path / "runs.csv").open(encoding="utf-8-sig", newline="") as file:
        names = {row["data"] for row in csv.DictReader(file)}
    assert names == {f"Mine ({tmp_path / side})" for side in ("here", "there")}


@pytest.mark.parametrize("active", ["equipped", "owned"])
def test_an_item_that_buys_score_is_no_problem_though_it_brings_no_coins(tmp_path, active):
    pack = write_pack(tmp_path, {"quick": PIZZA}, shop={"charm": CHARM | {"active": active}})
    text = balance("quick", "--pack", pack, "--items", "--skills", "expert")
    assert "Charm costs 80 and buys +50% score" in text and not re.search("problem: Charm", text)


def test_an_item_that_brings_neither_coins_nor_score_is_a_problem(tmp_path):
    pack = write_pack(
        tmp_path, {"quick": PIZZA}, shop={"charm": CHARM | {"effects": [{"stat": "max_combo", "add": 1}]}}
    )
    assert "problem: Charm neither pays" in balance("quick", "--pack", pack, "--items", "--skills", "expert")


@pytest.mark.parametrize(
    ("sweep", "measure"),
    [("shop.charm.effects[1].multiply=1.1,2", "score gained"), ("level.stars.1[3]=3,9000", "stars")],
)
def test_a_sweep_plots_what_its_key_changes(tmp_path, sweep, measure):
    pack = write_pack(tmp_path, {"quick": PIZZA | {"stars": {"1": [1, 2, 3]}}}, shop={"charm": CHARM})
    assert f"changes {measure} on Quick" in balance("quick", "--pack", pack, "--sweep", sweep, "--skills", "expert")


def test_every_sweep_that_is_asked_for_is_played(tmp_path):
    pack, page = write_pack(tmp_path / "pack", {"quick": PIZZA}), tmp_path / "report.html"
    sweeps = "--sweep", "pizza.right_points=100,200", "--sweep", "coins.order_coins=10,20"
    for text in (balance("quick", "--pack", pack, *sweeps, "-o", page), page.read_text(encoding="utf-8")):
        assert "Sweep of pizza.right_points" in text and "Sweep of coins.order_coins" in text


def test_one_key_cannot_be_swept_twice():
    assert invoke("pizza-1", "--sweep", "coins.max_combo=2,3", "--sweep", "coins.max_combo=4,5").exit_code == 2


def test_ingredients_served_only_in_priced_salads_have_no_pay(tmp_path):
    assert [pay.name for pay in measure_play(nook(tmp_path, "recipe_chance = 1"), runs=2).pay] == ["House Salad"]


def test_the_pay_table_adds_up_to_the_points_that_were_paid(tmp_path):
    write_pack(tmp_path, customers={name: {"tip": 0} for name in Content().catalog.customers})
    batch = measure_play(nook(tmp_path, "booster_patience_gone = 0"), "expert", runs=3)
    assert {pay.kind for pay in batch.pay} == {"ingredient", "recipe"}
    assert sum(pay.points * pay.served for pay in batch.pay) == sum(batch.scores)


def test_a_wave_with_too_few_seats_is_shown_as_it_happens(tmp_path):
    batch = measure_play(nook(tmp_path, RUSH), "expert", runs=3)
    calm, rush = periods(batch)
    assert rush.planned_gap == 1 and rush.gap > 4 and rush.full > 0.7
    assert 0 <= calm.arrivals + rush.arrivals - sum(run.right + run.result.walkouts for run in batch.runs) <= 3
    text = balance("nook", "--pack", tmp_path, "--skills", "expert", "-o", tmp_path / "report.html")
    assert f"asks for a customer every 1.0 s, but one came every {rush.gap:.1f} s" in text
    assert f"<td>1.0</td><td>{rush.gap:.1f} (" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_wave_with_room_comes_as_planned(tmp_path):
    rules = "hurry_seconds = 600\nfirst_arrival_seconds = 0\nwaves = [{ at_seconds = 0, arrival_seconds = 21 }]"
    [wave] = periods(measure_play(nook(tmp_path, rules), "expert", runs=2))
    assert (wave.arrivals, wave.full) == (6, 0)
    assert "the wave at" not in balance("nook", "--pack", tmp_path, "--skills", "expert")


@pytest.mark.parametrize(("chance", "sizes"), [(1, "2"), (0.5, "1 to 2")])
def test_the_schedule_gives_the_sizes_that_are_really_ordered(tmp_path, chance, sizes):
    assert schedule_table(nook(tmp_path, f"recipe_chance = {chance}"), 60).rows[0][1] == sizes
