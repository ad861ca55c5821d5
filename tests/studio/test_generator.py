import tomllib
from itertools import pairwise

import pytest

from game.content.checks.teams import why_not
from game.content.kitchen.map import UNREACHABLE
from game.content.loading.loader import Content
from game.errors import GameError
from game.generator import generate_kitchen
from game.sim.shared.setup import ChefSetup, Setup
from game.studio.level_text import level_text
from game.studio.runs import play_out

SWAPPED = str.maketrans("1234ABCDabcd<>", "2143BADCbadc><")


@pytest.fixture
def content():
    return Content.load()


def checked(content, tmp_path, values):
    """The level, read from a file as `check` reads it."""
    path = tmp_path / "generated.toml"
    path.write_text(level_text(values), encoding="utf-8")
    file = content.level_at(path)
    assert not file.problems, values["layout"]
    return file.level


def is_split(level):
    return any(room is not level.map.reach[0] for room in level.map.reach)


@pytest.mark.parametrize("chefs", [1, 2, 3, 4])
def test_usual_kitchens_are_sound_tidy_and_varied(content, tmp_path, chefs):
    levels = [checked(content, tmp_path, generate_kitchen(content, seed, chefs)) for seed in range(40)]
    assert len({level.layout for level in levels}) == len(levels)
    for level in levels:
        kitchen = level.map
        assert 11 <= kitchen.width <= 17 and 7 <= kitchen.height <= 9
        assert level.most_chefs == chefs and level.recipes
        assert is_split(level) or not any(why_not(level, fewer) for fewer in range(1, chefs))
        assert all(b - a >= 3 for a, b in pairwise(kitchen.cells("seat")))
        for stove in kitchen.cells("stove"):
            assert kitchen.letters[stove].lower() in [kitchen.letters[stove + step] for step in kitchen.steps]


@pytest.mark.parametrize("chefs", [2, 4])
def test_halves_mirror_each_other_and_only_split_ones_differ_in_crates(content, chefs):
    for seed in range(40):
        level, _ = content.build_level(generate_kitchen(content, seed, chefs))
        crates = {ord(letter): "*" for letter, entry in level.legend.items() if entry.crate and is_split(level)}
        for row in level.layout.translate(crates).split():
            assert row == row[::-1].translate(SWAPPED)


@pytest.mark.parametrize("size", [(11, 7), (12, 7), (21, 11), (22, 12), (11, 64), (64, 7), (64, 64)])
def test_any_size_works_and_has_no_floor_walled_off(content, tmp_path, size):
    for chefs in (1, 2, 3, 4):
        kitchen = checked(content, tmp_path, generate_kitchen(content, chefs, chefs, size)).map
        assert (kitchen.width, kitchen.height) == size
        distances = kitchen.distances(kitchen.starts)
        assert all(distances[cell] < UNREACHABLE for cell in kitchen.cells("floor"))


def test_a_large_kitchen_gives_more_time(content):
    usual, rules = (content.find_level("classic").level.rules, generate_kitchen(content, 1, 2, (64, 64))["rules"])
    assert rules["patience_seconds"] > usual.patience_seconds
    assert rules["arrival_seconds"] > usual.arrival_seconds


@pytest.mark.parametrize("size", [(10, 7), (11, 6), (65, 9), (11, 65), (0, 0)])
def test_a_size_out_of_range_is_refused(content, size):
    with pytest.raises(GameError, match="from 11 x 7 to 64 x 64"):
        generate_kitchen(content, 1, size=size)


@pytest.mark.parametrize("chefs", [0, 5])
def test_a_number_of_chefs_out_of_range_is_refused(content, chefs):
    with pytest.raises(GameError, match="1 to 4 chefs"):
        generate_kitchen(content, 1, chefs)


def test_bots_serve(content):
    for seed in range(8):
        bots = (ChefSetup(player="regular"),) * (1 + seed % 4)
        level, _ = content.build_level(generate_kitchen(content, seed, len(bots)))
        setup = Setup(level_id="generated", level=level, catalog=content.catalog, seed=seed, chefs=bots)
        assert play_out(setup, 40).round.result().served


def test_a_pack_changes_the_stock_and_the_rules(content, tmp_path):
    pack = tmp_path / "pack"
    pack.mkdir()
    mango = '[mango]\nname = "Mango"\npoints = 25\ntrash_cost = 5\nchop_seconds = 30\n'
    (pack / "ingredients.toml").write_text(mango + "[radish]\nenabled = false\n")
    (pack / "recipes.toml").write_text("[spring]\nenabled = false\n[roots]\nenabled = false\n")
    (pack / "kitchen.toml").write_text("max_ingredients = 2\npatience_seconds_per_ingredient = 2\n")
    packed = Content(pack)
    levels = [checked(packed, tmp_path, generate_kitchen(packed, seed)) for seed in range(40)]
    stocked = {name for level in levels for name in level.menu.vegetables}
    assert "mango" in stocked and stocked.isdisjoint({"radish", "patty", "pepperoni"})


def test_level_text_is_readable_and_reads_back_equal():
    values = {
        "layout": "#@#\nT1A\n",
        "name": 'The "Grill"',
        "recipes": ["slaw", "greek"],
        "legend": {"T": {"crate": "tomato"}, "%": {"gate": {"open_seconds": 3, "shut_seconds": 0.5}}},
        "rules": {"waves": [{"at_seconds": 60, "arrival_seconds": 6}], "largest_order": {}},
        "stars": {},
    }
    text = level_text(values)
    assert tomllib.loads(text) == values
    assert '["slaw", "greek"]\nlayout = """\n#@#\nT1A\n"""\n\n[legend]\nT = { crate = "tomato" }\n' in text
