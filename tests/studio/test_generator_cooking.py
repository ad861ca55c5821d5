"""Cooking kitchens from the generator."""

import tempfile
from pathlib import Path

import pytest

from game.content.checks.teams import need_each_other
from game.content.kitchen.map import UNREACHABLE
from game.content.loading.loader import Content
from game.errors import GameError
from game.generator import generate_cooking_kitchen
from game.sim.shared.setup import Setup
from game.studio.level_text import level_text
from game.studio.runs import play_out
from tests.support.rounds import content

DUMPLINGS = {
    "pack.toml": 'format = 2\nname = "Dumplings"\n',
    "stations.toml": '[steamer]\nname = "Steamer"\n[press]\nname = "Press"\nattended = true\n',
    "recipes.toml": """
[wrapper]
name = "Wrapper"
parts = ["flour"]
at = "press"
seconds = 2

[dumplings]
name = "Dumplings"
parts = ["wrapper", "chopped carrot"]
at = "steamer"
seconds = 8
""",
}


def pack(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return Content(folder)


def generated(data, *args, **options):
    """Give the file of a generated kitchen, once it has been read as `check` reads it, with no warning."""
    values = generate_cooking_kitchen(data, *args, **options)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "generated.toml")
        path.write_text(level_text(values), encoding="utf-8")
        file = data.level_at(path)
    assert not file.problems, values["layout"]
    return file


def served(data, file, seconds=90):
    return play_out(Setup.of(data, file, ["regular"] * file.level.most_chefs, 0), seconds).round.result().served


def test_kitchens_are_sound_and_have_every_hazard_splits_and_sinks():
    levels = [generated(content(), seed, 1 + seed % 4).level for seed in range(80)]
    assert [level.most_chefs for level in levels] == [1, 2, 3, 4] * 20
    assert len({level.layout for level in levels}) == len(levels)
    assert all(level.menu.has_parts and not level.menu.random_salads for level in levels)
    assert len({dish for level in levels for dish in level.recipes}) >= 24
    for kind in ("conveyor", "wet", "gate"):
        assert any(level.map.cells(kind) for level in levels), kind
    assert any(need_each_other(level, level.most_chefs) for level in levels)
    assert {level.supply(level.full_team).has_sink for level in levels} == {True, False}


def test_what_only_goes_into_other_dishes_is_never_ordered():
    ordered = {dish for seed in range(40) for dish in generate_cooking_kitchen(content(), seed)["recipes"]}
    assert ordered.isdisjoint({"dough", "grilled_patty", "batter", "sushi_rice"})


def test_the_same_seed_gives_the_same_kitchen():
    assert generate_cooking_kitchen(content(), 5) == generate_cooking_kitchen(Content.load(), 5)


@pytest.mark.parametrize("size", [(11, 7), (12, 7), (22, 12), (11, 64), (64, 64)])
def test_any_size_works_and_has_no_floor_walled_off(size):
    for chefs in (1, 4):
        kitchen = generated(content(), chefs, chefs, size).level.map
        assert (kitchen.width, kitchen.height) == size
        distances = kitchen.distances(kitchen.starts)
        assert all(distances[cell] < UNREACHABLE for cell in kitchen.cells("floor"))


@pytest.mark.parametrize("seed", range(6))
def test_bots_serve(seed):
    assert served(content(), generated(content(), seed, 1 + seed % 4))


def test_more_work_and_longer_walks_bring_customers_more_slowly():
    def gap(dish, size):
        return generate_cooking_kitchen(content(), 1, 1, size, [dish])["rules"]["arrival_seconds"]

    assert gap("rare_steak", (15, 9)) < gap("deluxe_burger", (15, 9)) < gap("deluxe_burger", (40, 30))


def test_named_dishes_are_the_whole_menu():
    level = generated(content(), 1, dishes=["lasagne", "chips", "lasagne"]).level
    assert level.recipes == ("lasagne", "chips")


@pytest.mark.parametrize(
    ("dishes", "words"), [(["lasagna"], 'Did you mean "lasagne"'), (["greek"], '"greek" has no parts')]
)
def test_a_name_that_is_no_cooked_dish_is_refused(dishes, words):
    with pytest.raises(GameError, match=words):
        generate_cooking_kitchen(content(), 1, dishes=dishes)


def test_a_menu_too_long_for_the_room_is_refused():
    everything = [name for name, recipe in content().catalog.recipes.items() if recipe.parts]
    with pytest.raises(GameError, match="a larger size or fewer dishes"):
        generate_cooking_kitchen(content(), 1, 2, (11, 7), everything)


def test_a_pack_s_own_dish_and_stations_are_used(tmp_path):
    data = pack(tmp_path, DUMPLINGS)
    seed = next(seed for seed in range(200) if "dumplings" in generate_cooking_kitchen(data, seed)["recipes"])
    assert {"steamer", "press"} <= {entry.station for entry in generated(data, seed).level.legend.values()}
    assert served(data, generated(data, 1, dishes=["dumplings"]))


def test_dishes_that_a_station_could_not_tell_apart_never_share_a_menu(tmp_path):
    twin = '[crisps]\nname = "Crisps"\nparts = ["chopped potato"]\nat = "fryer"\nseconds = 3\n'
    data = pack(tmp_path, DUMPLINGS | {"recipes.toml": twin})
    with pytest.raises(GameError, match="the same parts at the same station"):
        generate_cooking_kitchen(data, 1, dishes=["crisps", "fish_and_chips"])


def test_team_rules_that_a_pack_s_own_rules_leave_idle_are_left_out(tmp_path):
    data = pack(tmp_path, DUMPLINGS | {"kitchen.toml": "max_walkouts = 3\nboosters = []\n"})
    rules = generated(data, 1).level.rules
    assert rules.throwing and not rules.shared_clock and not rules.shared_boosters
