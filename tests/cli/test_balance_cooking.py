"""The report is right for kitchens that cook, whatever their dishes and stations are called."""

import csv
import re
from collections import Counter

import pytest

from game.content.loading.loader import Content
from game.sim.ecs.ticks import to_seconds
from game.sim.modes.kitchen import events
from game.sim.shared.setup import Setup
from game.studio.balance.dish_trees import dish_trees
from game.studio.balance.measures import measure_play
from game.studio.balance.schedules import schedule_table
from game.studio.balance.study import Plan, Study
from game.studio.balance.sweep import Sweep
from game.studio.balance.usage import CHEFS, CUSTOMERS, SEATS
from game.studio.balance.workload import bottleneck, workloads
from game.studio.runs import play_out
from tests.support.balance import balance
from tests.support.designer import write_pack

RECIPES = {
    "brew": {"name": "Brew", "parts": ["chopped onion"] * 2, "at": "vat", "seconds": 2, "portions": 2},
    "toast": {"name": "Toast", "parts": ["bun"], "at": "rack", "seconds": 2, "burn_seconds": 600},
    "supper": {"name": "Supper", "parts": ["brew", "toast"]},
}
STATIONS = {"vat": {"name": "Vat"}, "rack": {"name": "Rack"}, "kiln": {"name": "Kiln"}}
LEGEND = {"o": {"crate": "onion"}, "n": {"crate": "bun"}}
LEGEND |= {
    letter: {"station": name} for letter, name in zip("HtVRKZ", ["board", "table", *STATIONS, "sink"], strict=True)
}
BURNS_AT_ONCE = {"toast": {"seconds": 6, "burn_seconds": 1}}
FORGETFUL = {"novice": {"forget_chance": 0.6}, "regular": {"forget_chance": 0.6}}


def canteen(folder, dishes=("supper",), changes=None, top="#@@@@###", stations=STATIONS, **rules):
    layout = f"{top}\no.1..2.H\nn......H\n#VRRttX#\n"
    level = {"format": 1, "mode": "kitchen", "name": "Canteen", "recipes": dishes, "layout": layout}
    level["legend"] = {letter: entry for letter, entry in LEGEND.items() if letter in layout}
    level["rules"] = {"chef_seconds": 60, "recipe_chance": 1, "booster_chance": 0, "shared_clock": True} | rules
    recipes = {name: recipe | (changes or {}).get(name, {}) for name, recipe in RECIPES.items()}
    return write_pack(
        folder, {"canteen": level}, recipes=recipes, stations=stations, bots=FORGETFUL, pack={"format": 2}
    )


def setup_in(pack, skill="expert"):
    content = Content(pack)
    return Setup.of(content, content.find_level("canteen"), [skill] * 2, seed=0)


def report_on(pack, *more, skills="expert"):
    return balance("canteen", "--pack", pack, "--skills", skills, "--chefs", 2, *more)


def test_the_pay_of_cooked_dishes_accounts_for_all_points_and_all_the_chefs_time(tmp_path):
    write_pack(tmp_path, customers={name: {"tip": 0} for name in Content().catalog.customers})
    batch = measure_play(setup_in(canteen(tmp_path, ("supper", "brew"), top="#@@@@#Z#")), "expert", runs=2)
    assert {pay.name for pay in batch.pay} == {"Supper", "Brew"}
    assert sum(pay.points * pay.served for pay in batch.pay) == sum(batch.scores)
    spent = sum(to_seconds(ticks) for run in batch.runs for ticks in run.work.ticks.values())
    assert sum(pay.seconds * pay.served for pay in batch.pay) == pytest.approx(spent)
    assert 0.8 * 240 < spent <= 240


def test_a_dish_that_pays_far_more_for_its_work_is_noted(tmp_path):
    pack = canteen(tmp_path, ("toast", "brew"), {"toast": {"points": 900}})
    assert re.search(r"Toast pays \S+ times as much a second as Brew", report_on(pack))


def test_the_schedule_counts_the_ingredients_in_a_cooked_order(tmp_path):
    assert schedule_table(setup_in(canteen(tmp_path, ("supper", "toast"))), 60).rows[0][1] == "1 to 3"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"dishes": ["brew"], "changes": {"brew": {"seconds": 15, "portions": 1}}}, "vat"),
        ({"dishes": ["toast"], "top": "#@######"}, SEATS),
        ({"dishes": ["toast"], "arrival_seconds": 60, "hurry_seconds": 60}, CUSTOMERS),
        ({"arrival_seconds": 2, "move_speed": 2}, CHEFS),
    ],
)
def test_the_bottleneck_is_what_the_kitchen_was_built_short_of(tmp_path, options, cause):
    setup = setup_in(canteen(tmp_path, **options))
    assert bottleneck(setup.level, measure_play(setup, "expert", runs=2).usage).cause == cause


def test_a_station_is_working_for_as_long_as_its_loads_take(tmp_path):
    setup = setup_in(canteen(tmp_path, ["brew"], {"brew": {"seconds": 5}}))
    batch = measure_play(setup, "expert", runs=2)
    loads = {load.name: load.shares for load in workloads(setup.level, batch.usage)}
    assert 0 <= round(loads["Vat"]["working"] * 120 - batch.tally.made["brew"] * 5) <= 10
    assert loads["Rack 1"] == {"idle": 1}
    assert all(sum(shares.values()) == pytest.approx(1) for shares in loads.values())


def test_a_station_that_is_never_used_is_named_with_its_place(tmp_path):
    text = report_on(canteen(tmp_path, top="#@@@@#K#"))
    assert "problem: On Canteen (2 chefs), the Kiln at row 1, column 7 is never used: nothing on the menu" in text
    assert "the Vat at" not in text


def test_the_csv_counts_what_the_events_say(tmp_path):
    pack, sheet = canteen(tmp_path / "pack", changes=BURNS_AT_ONCE, fire_seconds=1), tmp_path / "runs.csv"
    report_on(pack, "--csv", sheet, skills="novice")
    row = next(csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    log = [event for _, event in play_out(setup_in(pack, "novice"), 3600).recorder.log]
    seen = Counter(map(type, log))
    assert seen[events.Burnt] and seen[events.FireStarted]
    counts = [seen[events.Made], seen[events.Burnt], seen[events.FireStarted]]
    assert [int(row[column]) for column in ("cooked", "burnt", "fires")] == counts
    assert int(row["shared"]) == sum(len(event.cooks) > 1 for event in log if isinstance(event, events.Served))


@pytest.mark.parametrize("changes", [BURNS_AT_ONCE, None])
def test_only_heavy_burning_by_regulars_is_a_problem(tmp_path, changes):
    text = report_on(canteen(tmp_path, changes=changes, move_speed=3), skills="regular")
    assert bool(re.search(r"problem: .* the regular burns \d+% of the Toast", text)) == bool(changes)


def test_a_dish_is_drawn_from_its_crates_through_its_stations(tmp_path):
    [tree] = dish_trees(setup_in(canteen(tmp_path)))
    assert [(node.depth, node.row, node.food.name, node.step and node.step.name) for node in tree.nodes] == [
        (0, 0, "Supper", "Table"),
        (1, 0, "Brew", "Vat"),
        (2, 0, "Chopped onion", "Board"),
        (3, 0, "Onion", None),
        (1, 1, "Toast", "Rack"),
        (2, 1, "Bun", None),
    ]


def test_the_names_of_dishes_and_stations_stay_text(tmp_path):
    tag, page, sheet = {"name": '=<b>"x'}, tmp_path / "report.html", tmp_path / "runs.csv"
    slow = {"brew": tag | {"seconds": 15, "portions": 1, "burn_seconds": 9}}
    pack = canteen(tmp_path / "pack", ["brew"], slow, stations=STATIONS | {"vat": tag})
    assert 'the bottleneck is the =<b>"x' in report_on(pack, "-o", page, "--csv", sheet)
    html = page.read_text(encoding="utf-8")
    assert "=<b>" not in html and "=&lt;b&gt;&#34;x" in html
    assert "data:image/png" in html and not re.search(r'(src|href)="(?!#|data:)', html)
    assert "'=<b>" in sheet.read_text(encoding="utf-8-sig")


def swept(content, level, key, *values):
    study = Study("here", content, [content.find_level(level)], Plan(range(2), ("novice",), versus=False))
    return [each.trials[0].setup for each in Sweep(study, key, values).studies]


def test_sweeping_a_cooking_time_changes_play(tmp_path):
    text = report_on(canteen(tmp_path), "--sweep", "recipes.brew.seconds=2,25")
    assert re.search(r"from 2 to 25 changes score on Canteen \(2 chefs\) by -\d", text)


@pytest.mark.parametrize("key", ["kitchen.fire_seconds", "level.rules.fire_seconds"])
def test_sweeping_a_rule_of_fire_changes_play(tmp_path, key):
    setups = swept(Content(canteen(tmp_path, changes=BURNS_AT_ONCE)), "canteen", key, "1", "60")
    soon, late = (measure_play(setup, "novice", runs=2).tally.fires for setup in setups)
    assert soon > late == 0


def test_a_comparison_shows_burning_only_where_it_changed(tmp_path):
    here, calm = canteen(tmp_path / "here", changes=BURNS_AT_ONCE), canteen(tmp_path / "calm")
    slow = canteen(tmp_path / "slow", changes={"brew": {"seconds": 9}})
    assert "burnt loads" in report_on(here, "--against", calm, skills="novice")
    assert "burnt loads" not in report_on(slow, "--against", calm)


@pytest.mark.parametrize("key", ["recipes.grilled_patty.seconds", "ingredients.tomato.points", "level.rules.hands"])
@pytest.mark.parametrize("pack_format", [1, 2])
def test_sweeping_to_the_value_that_is_set_changes_nothing(tmp_path, key, pack_format):
    """In format 1 this beef is the pack's own, and in format 2 it changes the built-in one."""
    beef = {"name": "Jerky", "points": 99, "trash_cost": 1, "chop_seconds": 9}
    files = {"ingredients": {"beef": beef, "tomato": {"points": 2}}, "recipes": {"grilled_patty": {"seconds": 2}}}
    content = Content(write_pack(tmp_path, pack={"format": pack_format}, kitchen={"hands": 2}, **files))
    [setup] = swept(content, "burger-joint", key, "2")
    assert setup.catalog == content.catalog
    assert setup.level.menu.processes == content.find_level("burger-joint").level.menu.processes
