import codecs
import csv
import re

import pytest

from game.content.loading.loader import Content
from game.errors import GameError
from tests.support.balance import PIZZA, QUICK, balance, invoke
from tests.support.command import imports_of, lunchrush
from tests.support.designer import KITCHEN, problems_in, write, write_pack


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack", kitchen=QUICK, levels={"quick": PIZZA})


def test_a_pack_against_itself_shows_no_difference(pack):
    text = balance("classic", "quick", "--pack", pack, "--against", pack, "--skills", "regular")
    assert text.startswith("result:  No difference from pack")


def test_doubling_all_points_shows_as_that(tmp_path):
    kitchen, catalog = QUICK | {"boosters": ["speed"], "walkout_penalty": 0}, Content().catalog
    ingredients = {
        name: {"points": 2 * entry.points, "trash_cost": 2 * entry.trash_cost}
        for name, entry in catalog.ingredients.items()
    }
    recipes = {name: {"points": 2 * entry.points} for name, entry in catalog.recipes.items() if entry.points}
    plain = write_pack(tmp_path / "plain", kitchen=kitchen)
    double = write_pack(tmp_path / "double", kitchen=kitchen, ingredients=ingredients, recipes=recipes)
    text = balance("classic", "--pack", double, "--against", plain, "--skills", "expert", "--runs", 6)
    percent = re.search(r"Score on .*, against plain: \+(\d+)% for the expert\. \(6 pairs", text)
    assert 92 <= int(percent[1]) <= 108


def test_names_stay_text_in_the_page_the_terminal_and_the_csv(tmp_path):
    names = ["<b>x</b>", "[red]x", "=1+1", "$x$"]
    levels = {f"level-{number}": PIZZA | {"name": name} for number, name in enumerate(names)}
    tag = {"name": "<b>x</b>"}
    pack = write_pack(
        tmp_path / "p", kitchen=QUICK, levels=levels, pack=tag, ingredients={"tomato": tag}, shop={"knife": tag}
    )
    page, sheet = tmp_path / "report.html", tmp_path / "runs.csv"
    text = balance("classic", *levels, "--pack", pack, "--skills", "expert", "--items", "-o", page, "--csv", sheet)
    assert all(name in text for name in names)
    html = page.read_text(encoding="utf-8")
    assert "<b>x" not in html
    assert all(name in html for name in ["&lt;b&gt;x&lt;/b&gt;", *names[1:]])
    assert not re.search(r"""(src|href)="(?!#)|url\("(?!data:)""", html)
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        assert {row["name"] for row in csv.DictReader(file)} >= {"<b>x</b>", "[red]x", "'=1+1", "$x$"}


def test_each_star_out_of_reach_is_a_finding(tmp_path):
    pack = write_pack(tmp_path, {"hard": PIZZA | {"stars": {"1": [7000, 8000, 9000]}}})
    text = balance("hard", "--pack", pack, "--skills", "regular,expert")
    assert "1 star on Quick is beyond the regular" in text and "3 stars on Quick is beyond the expert" in text


@pytest.mark.parametrize("points", [45, 400])
def test_only_a_salad_that_pays_far_more_than_the_rest_is_noted(tmp_path, points):
    pack = write_pack(tmp_path, recipes={"house_salad": {"points": points}})
    text = balance("classic", "--pack", pack, "--skills", "expert", "--runs", 4)
    assert ("House Salad pays" in text) == (points == 400)


def test_results_are_the_same_for_any_jobs(pack, tmp_path):
    common = ("classic", "quick", "--pack", pack, "--runs", 2, "--skills", "novice")
    alone = balance(*common, "-o", tmp_path / "1.html")
    assert lunchrush("balance", *common, "--jobs", 2, "-o", tmp_path / "2.html").stdout == alone
    assert (tmp_path / "1.html").read_bytes() == (tmp_path / "2.html").read_bytes()


def test_a_sweep_lies_over_the_pack_and_leaves_it_alone(pack, tmp_path):
    page = tmp_path / "report.html"
    text = balance("quick", "--pack", pack, "--sweep", "shop.knife.price=30,45", "-o", page)
    assert "from 30 to 45 changes coins gained less the price on Quick by -15" in text
    assert "Sweep of shop.knife.price" in page.read_text(encoding="utf-8")
    assert not (pack / "shop.toml").exists()
    assert "by +" in balance("quick", "--pack", pack, "--sweep", "pizza.right_points=100,200")
    assert "makes no difference" in balance("quick", "--pack", pack, "--sweep", "pizza.rounds=5,6")
    assert "by +" in balance("quick", "--pack", pack, "--sweep", "level.rules.rounds=2,4")


@pytest.mark.parametrize(
    ("sweep", "message"),
    [
        ("ingredient.tomato.points=1,2", 'Did you mean "ingredients"?'),
        ("ingredients.tomatoe.points=1,2", 'Did you mean "tomato"?'),
        ("kitchen.chef_secs=1,2", 'Did you mean "chef_seconds"?'),
        ("kitchen.chef_seconds=60,-5", "--sweep kitchen.chef_seconds=-5: chef_seconds: "),
        ("kitchen.chef_seconds=60,soon", "--sweep kitchen.chef_seconds=soon: chef_seconds: "),
        ("level.rules.hand=1,2", '--sweep level.rules.hand=1: rules.hand: there is no such key. Did you mean "hands"?'),
        ("shop.oven.effects[2].add=1,2", "has no place"),
    ],
)
def test_a_bad_sweep_gets_the_loaders_message(sweep, message):
    error = invoke("classic", "--sweep", sweep).exception
    assert isinstance(error, GameError)
    assert message in str(error)


def test_write_puts_the_suggestion_in_the_file_and_keeps_comments(pack):
    path = pack / "levels" / "quick.toml"
    before = "# Keep me.\n" + path.read_text()
    path.write_text(before)
    text = balance("quick", "--pack", pack, "--suggest-stars", "--write", "--skills", "regular")
    assert path.read_text().startswith(before)
    assert " / ".join(map(str, Content(pack).find_level("quick").level.star_targets(1))) in text


def test_suggested_stars_cover_every_team_that_can_play_unless_told_otherwise(tmp_path):
    pair = KITCHEN.replace("L.1.T\n#A#X#", "L12.T\n#ABX#").replace("= 60", "= 15")
    write(tmp_path, {"levels/nook.toml": pair.replace("1 = [100, 200, 300]", "")})
    command = ("nook", "--pack", tmp_path, "--suggest-stars", "--write", "--skills", "regular")
    balance(*command, "--chefs", 2)
    assert set(Content(tmp_path).find_level("nook").level.stars) == {"2"}
    assert "(derived)" in balance(*command)
    assert set(Content(tmp_path).find_level("nook").level.stars) == {"1", "2"}
    assert not problems_in(tmp_path)


def test_the_csv_tells_excel_that_it_is_utf_8(tmp_path):
    pack = write_pack(tmp_path / "pack", {"quick": PIZZA | {"name": "Crème"}})
    balance("quick", "--pack", pack, "--skills", "expert", "--csv", tmp_path / "runs.csv")
    written = (tmp_path / "runs.csv").read_bytes()
    assert written.startswith(codecs.BOM_UTF8 + b"data,") and "Crème".encode() in written


@pytest.mark.parametrize(
    "arguments", [["--write"], ["--chefs", "5"], ["--skills", "human"], ["--sweep", "kitchen.hands"], ["--runs", "1"]]
)
def test_wrong_usage_is_status_2(arguments):
    assert invoke("classic", *arguments).exit_code == 2


def test_help_loads_nothing_heavy():
    assert not imports_of("balance", "--help") & {"jinja2", "esper", "arcade"}


def test_a_sweep_reaches_what_came_with_cooking():
    assert "by +" in balance("steakhouse", "--sweep", "recipes.medium_steak.points=10,900")
