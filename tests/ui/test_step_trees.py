import pytest

from game.content.kitchen.menu import Menu
from game.content.loading.loader import Content
from game.ui.scenes.step_trees import MOST_DEEP, trees_of, trees_of_menu
from tests.support.designer import write_pack


@pytest.fixture(scope="module")
def content():
    return Content.load()


def menu_of(content, dish, *crates):
    return Menu(content.catalog, content.level_file("classic").level.rules, [dish], crates)


def read(step):
    """A step as (times, name, station, inputs...)."""
    name = "+".join(part.name for part in step.item)
    return step.times, name, step.process and step.process.at, *map(read, step.inputs)


def test_repeats_are_counted_back_to_the_crate(content):
    [tree] = trees_of(menu_of(content, "onion_soup"), "onion_soup", [])
    assert read(tree.root) == (1, "onion_soup", "pot", (3, "onion", "@chopping", (3, "onion", None)))


def test_a_step_that_a_crate_saves_is_left_out(content):
    [tree] = trees_of(menu_of(content, "plain_burger", "grilled_patty"), "plain_burger", [])
    assert read(tree.root) == (1, "bun+grilled_patty", None, (1, "bun", None), (1, "grilled_patty", None))
    assert tree.joined_at == "table"


@pytest.mark.parametrize("station", ["stove", "table"])
def test_a_salad_is_put_together_at_what_the_kitchen_has(content, station):
    assert trees_of(menu_of(content, "greek"), "greek", [station])[0].joined_at == station


def test_every_shipped_cooked_dish_is_one_tree_with_all_its_steps(content):
    for name in (name for name, recipe in content.catalog.recipes.items() if recipe.parts):
        menu = menu_of(content, name)
        [tree] = trees_of(menu, name, [])
        assert {step.process for step in tree.root.walk() if step.inputs} - {None} == set(menu.steps(menu.dishes[name]))


def test_a_deep_recipe_is_cut_into_trees_that_lose_no_step(tmp_path):
    stages = {
        f"stage{n}": {
            "name": f"Stage {n}",
            "parts": [f"stage{n - 1}" if n else "rice", "egg"],
            "at": "pot",
            "seconds": 1,
        }
        for n in range(8)
    }
    trees = trees_of(menu_of(Content.load(write_pack(tmp_path, recipes=stages)), "stage7"), "stage7", [])
    assert [(tree.title, tree.part_of) for tree in trees] == [
        ("Stage 7", ""),
        ("Stage 4", "Stage 7"),
        ("Stage 1", "Stage 7"),
    ]
    assert all(tree.root.depth <= MOST_DEEP for tree in trees)
    assert sorted(step.process.recipe for tree in trees for step in tree.root.walk() if step.inputs) == list(stages)


def test_dishes_of_many_parts_share_the_trees_of_those_that_are_cooked(tmp_path):
    parts = ["chips", "sponge", "nori", "basil", "egg"]
    recipes = {name: {"name": "Platter", "parts": [*parts, name]} for name in ("ham", "olive")}
    content = Content.load(write_pack(tmp_path, recipes={f"{name}_platter": each for name, each in recipes.items()}))
    menu = Menu(
        content.catalog, content.level_file("classic").level.rules, ["ham_platter", "olive_platter", "chips"], []
    )
    assert [tree.title for tree in trees_of_menu(menu, [])] == ["Platter", "Sponge", "Platter", "Chips"]
