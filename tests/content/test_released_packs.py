"""A pack of format 1 loads and plays as it did, whatever has been built in since, and breaks none of that."""

import re
import shutil

import pytest
import tomli_w

from game.content.art.pictures import find_picture
from game.content.kitchen.items import salad
from game.content.loading.loader import Content
from game.content.reading.format_1 import FORMAT_1
from game.files import data_folder
from tests.support.designer import KITCHEN, assert_reports, write, write_pack
from tests.support.rounds import content

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 8 8"><circle r="4"/></svg>'
OWN = {"name": "Mine", "points": 7, "trash_cost": 1, "chop_seconds": 2}
BOWL = {"name": "My Bowl", "ingredients": ["lettuce", "tomato"]}
OFF = {"enabled": False}
LATER_INGREDIENTS = sorted(content().catalog.ingredients.keys() - FORMAT_1["ingredients"])
LATER_RECIPES = sorted(content().catalog.recipes.keys() - FORMAT_1["recipes"])
LATER_IDS = LATER_INGREDIENTS + LATER_RECIPES


def cookhouse(recipes, **crates):
    stations = {"K": "board", "T": "table", "G": "grill", "F": "fryer", "O": "oven", "V": "mixer"}
    return {
        "format": 1,
        "mode": "kitchen",
        "name": "Cookhouse",
        "recipes": recipes,
        "layout": f"#{''.join(crates):#<6}#\n@1.....X\n#KTGFOV#",
        "legend": {letter: {"station": name} for letter, name in stations.items()}
        | {letter: {"crate": words} for letter, words in crates.items()},
        "stars": {"1": [1, 2, 3]},
        "rules": {"recipe_chance": 1},
    }


@pytest.fixture
def later_levels(tmp_path, monkeypatch):
    """The built-in data, with two more cooking levels that end its career."""
    data = shutil.copytree(data_folder(), tmp_path / "data", ignore=shutil.ignore_patterns("sounds"))
    levels = {
        "later-chips": cookhouse(["chips", "plain_burger"], P="potato", N="bun", M="chopped beef"),
        "later-cakes": cookhouse(["pancakes", "margherita"], U="flour", E="egg", H="cheese", R="tomato", W="dough"),
    }
    write(data, {f"levels/{name}.toml": tomli_w.dumps(level) for name, level in levels.items()})
    with (data / "career.toml").open("a", encoding="utf-8") as career:
        career.write('\n[[districts]]\nname = "Later"\nlevels = ["later-cakes", "later-chips"]\n')
    monkeypatch.setattr("game.content.loading.loader.data_folder", lambda: data)
    return tmp_path / "pack"


def loaded(pack):
    data = Content.load(pack)
    assert data.check_all() == []
    return data


def dishes_of(level):
    """What is ordered and how it is made, in the words and numbers that players meet."""
    menu = level.menu
    return [
        (menu.dish_name(name), menu.effort(item), {(step.at, menu.name_of(step.output)) for step in menu.steps(item)})
        for name, item in menu.dishes.items()
    ]


@pytest.mark.parametrize("info", [{}, {"pack": {"format": 1}}])
def test_an_entry_with_a_later_id_is_the_packs_own_and_inherits_nothing(tmp_path, info):
    level = KITCHEN.replace('"tomato"', '"beef"').replace("house_salad", "chips")
    write_pack(tmp_path, ingredients={"beef": OWN}, recipes={"chips": BOWL | {"ingredients": ["beef"]}}, **info)
    data = loaded(write(tmp_path, {"levels/nook.toml": level}))
    assert data.catalog.ingredients["beef"].model_dump(exclude_defaults=True) == OWN
    assert data.catalog.recipes["chips"].model_dump(exclude_defaults=True) == BOWL | {"ingredients": ("beef",)}
    menu = data.level_file("nook").level.menu
    assert (menu.vegetables, menu.dishes, menu.has_parts) == (("beef", "lettuce"), {"chips": salad("beef")}, False)


@pytest.mark.parametrize("extra", [{}, OFF], ids=["on", "off"])
@pytest.mark.parametrize("files", [["ingredients"], ["recipes"], ["ingredients", "recipes"]], ids="+".join)
def test_a_pack_that_uses_every_later_id_leaves_every_later_level_as_it_is(later_levels, files, extra):
    entries = {"ingredients": OWN | extra, "recipes": BOWL | extra}
    plain = Content.load()
    data = loaded(write_pack(later_levels, **{file: dict.fromkeys(LATER_IDS, entries[file]) for file in files}))
    assert (list(data.paths), data.career) == (list(plain.paths), plain.career)
    for name in plain.paths.keys() - FORMAT_1["levels"]:
        assert dishes_of(data.level_file(name).level) == dishes_of(plain.level_file(name).level)
    for file in files:
        own = [entry for entry in getattr(data.catalog, file).values() if entry.name == entries[file]["name"]]
        assert len(own) == (0 if extra else len(LATER_IDS))


def test_the_id_that_a_built_in_entry_moves_to_is_a_free_one(later_levels):
    data = loaded(write_pack(later_levels, ingredients={"beef": OWN, "builtin-beef": OWN}))
    assert data.catalog.ingredients["builtin-beef"].icon is None
    assert dishes_of(data.level_file("later-chips").level) == dishes_of(Content.load().level_file("later-chips").level)


@pytest.mark.parametrize(
    ("entry", "info"), [({"points": 7}, {}), (OWN | {"salad": False}, {}), (OWN, {"pack": {"format": 2}})]
)
def test_any_other_entry_merges(tmp_path, entry, info):
    catalog = loaded(write_pack(tmp_path, ingredients={"beef": entry}, **info)).catalog
    assert catalog.ingredients["beef"] == content().catalog.ingredients["beef"].changed(**entry)
    assert catalog.ingredients.keys() == content().catalog.ingredients.keys()


def test_a_new_ingredient_hides_no_built_in_recipe_in_format_2_either(later_levels):
    data = loaded(write_pack(later_levels, pack={"format": 2}, ingredients={"dough": OWN}))
    assert dishes_of(data.level_file("later-cakes").level) == dishes_of(Content.load().level_file("later-cakes").level)


def test_a_built_in_recipe_that_the_pack_writes_with_its_own_ingredient_is_made_from_that(later_levels):
    write_pack(later_levels, ingredients={"beef": OWN}, recipes={"grilled_patty": {"parts": ["chopped beef"]}})
    menu = loaded(later_levels).level_file("later-chips").level.menu
    assert menu.name_of(menu.crates["chopped beef"]) == "Chopped mine"


def test_a_built_in_dish_in_a_packs_level_names_the_crate_that_it_needs(tmp_path):
    write_pack(tmp_path, {"x": cookhouse(["plain_burger"], N="bun", M="beef")}, ingredients={"beef": OWN})
    [problem] = Content(tmp_path).check_all()
    assert 'needs the built-in beef, which is not this pack\'s "beef"' in str(problem)
    assert '{ crate = "builtin-beef" }' in str(problem)
    write_pack(tmp_path, {"x": cookhouse(["plain_burger"], N="bun", M="builtin-beef")})
    loaded(tmp_path)


@pytest.mark.parametrize(("file", "entry"), [("ingredients", OWN), ("recipes", BOWL)])
def test_there_is_room_for_as_many_entries_as_ever_and_no_more(tmp_path, file, entry):
    names = [*LATER_IDS[::3], *(f"own{number}" for number in range(500))]
    room = 500 - len(FORMAT_1[file])
    Content.load(write_pack(tmp_path, **{file: dict.fromkeys(names[:room], entry)}))
    [error] = Content(write_pack(tmp_path, **{file: dict.fromkeys(names[: room + 1], entry)})).errors
    assert f"there are 501 {file}, and the limit is 500" in str(error)


def without_egg(folder, **more):
    """Switches the egg off, and mends all that used it in format 1."""
    recipes = {
        name: {"ingredients": [each for each in recipe.ingredients if each != "egg"]}
        for name, recipe in content().catalog.recipes.items()
        if "egg" in recipe.ingredients
    }
    write_pack(folder, ingredients={"egg": OFF}, recipes=recipes, **more)
    for name in (*(f"levels/{name}.toml" for name in FORMAT_1["levels"]), "burger.toml"):
        if '"egg"' in (text := (data_folder() / name).read_text(encoding="utf-8")):
            write(folder, {name: re.sub('"egg",?', "", text)})
    return folder


def test_later_dishes_and_levels_that_need_what_the_pack_switched_off_drop_out(later_levels):
    data = loaded(without_egg(later_levels))
    gone = content().catalog.recipes.keys() - data.catalog.recipes.keys()
    assert {"batter", "pancakes", "strawberry_cake"} <= gone and "whipped_cream" not in gone
    assert "later-cakes" not in data.paths and data.career.districts[-1].levels == ("later-chips",)


def test_a_level_of_the_packs_is_told_why_a_dish_has_dropped_out(tmp_path):
    without_egg(tmp_path, levels={"x": cookhouse(["pancakes"], U="flour")})
    assert_reports(tmp_path, {}, ("levels/x.toml:", '"pancakes" needs something that has enabled = false'))


def test_in_format_2_what_is_switched_off_is_told_who_needs_it(later_levels):
    without_egg(later_levels, pack={"format": 2})
    assert_reports(later_levels, {}, ("ingredients.toml:2: egg.enabled: ", "recipes.toml [batter]"))


def test_a_later_level_that_the_packs_numbers_make_hard_is_no_fault_of_the_packs(later_levels):
    slow = {"ingredients": {"cheese": {"chop_seconds": 30}}, "customers": {"critic": {"patience": 0.3}}}
    assert Content.load(write_pack(later_levels, **slow)).level_file("later-cakes").problems == []
    assert Content.load(write_pack(later_levels, pack={"format": 2})).level_file("later-cakes").problems


def test_a_level_with_a_later_id_keeps_it_and_stays_out_of_the_built_in_career(later_levels):
    data = loaded(write(later_levels, {"levels/later-cakes.toml": KITCHEN.replace("1 = [100, 200, 300]", "")}))
    assert [data.level_file(name).name for name in ("later-cakes", "builtin-later-cakes")] == ["Nook", "Cookhouse"]
    assert data.career.districts[-1].levels == ("builtin-later-cakes", "later-chips")
    write_pack(later_levels, career={"districts": [{"name": "Mine", "levels": ["later-cakes"]}]})
    assert Content.load(later_levels).career.levels == ["later-cakes"]


def test_in_format_2_a_level_replaces_any_built_in_one(later_levels):
    data = loaded(write(later_levels, {"levels/later-cakes.toml": KITCHEN, "pack.toml": "format = 2"}))
    assert data.level_file("later-cakes").name == "Nook" and "builtin-later-cakes" not in data.paths


def test_a_picture_at_a_later_path_is_only_that_of_the_entry_that_names_it(tmp_path):
    path = content().catalog.ingredients["beef"].icon
    data = loaded(write(write_pack(tmp_path, ingredients={"cow": OWN | {"icon": path}}), {path: SVG}))
    found = [find_picture(data.folders, data.catalog.ingredients[name].icon) for name in ("cow", "beef")]
    assert found == [tmp_path / path, data_folder() / path]


def test_an_unused_picture_at_a_later_path_replaces_nothing_until_format_2(tmp_path):
    path = content().catalog.stations["grill"].icon
    assert_reports(tmp_path, {path: "Not yet drawn."}, (f"{path}:1: warning: ", "write format = 2 in pack.toml"))
    assert find_picture(Content.load(tmp_path).folders, path) == data_folder() / path
    write(tmp_path, {path: SVG, "pack.toml": "format = 2"})
    assert find_picture(loaded(tmp_path).folders, path) == tmp_path / path


def test_a_crate_may_have_an_id_in_any_script(tmp_path):
    write_pack(tmp_path, ingredients={"आलू": OWN})
    assert_reports(tmp_path, {"levels/x.toml": KITCHEN.replace('"tomato"', '"आलू"').replace('"house_salad"', "")})


def test_a_later_format_is_refused(tmp_path):
    assert_reports(tmp_path, {"pack.toml": "format = 3"}, ("pack.toml:1: format: ", "reads format 1 or 2, not 3"))
