"""The shape of the career, and of the levels that ship outside it."""

from collections import Counter

import pytest

from game.content.checks.teams import need_each_other, why_not
from game.content.levels import KitchenLevel, Level, PizzaLevel
from game.files import data_folder
from tests.support.rounds import ACT, content, shipped

IDS = sorted(path.stem for path in (data_folder() / "levels").glob("*.toml"))
VERSUS = [name for name in IDS if name.startswith("versus-")]
OTHER_SIDE = str.maketrans("1234ABCDabcd<>", "2143BADCbadc><")


def level(name: str) -> Level:
    return content().find_level(name).level


def kitchen(name: str) -> KitchenLevel:
    found = level(name)
    assert isinstance(found, KitchenLevel)
    return found


def career(mode: str) -> list[str]:
    return [name for name in content().career.levels if level(name).mode == mode]


def test_the_career_is_three_districts_of_twelve_levels_in_their_theme() -> None:
    districts = content().career.districts
    assert [district.theme for district in districts] == ["garden", "harbour", "city"]
    for district in districts:
        assert [level(name).theme for name in district.levels] == [district.theme] * 12


def test_the_career_mixes_the_modes_and_starts_in_a_kitchen() -> None:
    modes = [level(name).mode for name in content().career.levels]
    assert Counter(modes) == {"kitchen": 22, "burger": 8, "pizza": 6}
    assert modes[0] == "kitchen"
    assert all(len(set(modes[start : start + 3])) > 1 for start in range(len(modes) - 2))
    assert career("burger") == [f"burger-{number}" for number in range(1, 9)]


@pytest.mark.parametrize("mode", ["kitchen", "burger", "pizza"])
def test_only_the_first_level_of_a_mode_is_a_lesson(mode: str) -> None:
    assert [name for name in career(mode) if level(name).lesson] == career(mode)[:1]


def test_the_lessons_put_no_pressure_on() -> None:
    salads, pizzas = kitchen(career("kitchen")[0]), level(career("pizza")[0])
    assert not salads.rules.has_clocks
    assert salads.rules.walkout_penalty == 0
    assert isinstance(pizzas, PizzaLevel)
    assert pizzas.rules.seconds.final >= 600
    play = shipped(career("pizza")[0])
    while not play.ending:
        play.serve_wrongly()
        play.wait(1)
        play.step(ACT)
    assert play.ending == "rounds", "Nobody goes bankrupt in a lesson."


def test_career_pizza_levels_end() -> None:
    for found in map(level, career("pizza")):
        assert isinstance(found, PizzaLevel)
        assert found.rules.rounds


def test_career_kitchens_equip_four_chefs_and_need_at_most_two() -> None:
    for name in career("kitchen"):
        found = kitchen(name)
        assert set(found.layout) >= set("1234ABCDabcd"), name
        assert [why_not(found, chefs) for chefs in (2, 3, 4)] == [None] * 3, name


def test_the_career_uses_every_vegetable_and_every_salad() -> None:
    kitchens = [kitchen(name) for name in career("kitchen")]
    vegetables = {item for found in kitchens for item in found.menu.vegetables}
    recipes = content().catalog.recipes
    salads = {name for name, recipe in recipes.items() if not recipe.parts and "bun_top" not in recipe.ingredients}
    assert len(vegetables) >= 10
    assert len(salads) >= 14
    assert {name for found in kitchens for name in found.recipes} == salads


def test_every_level_has_its_own_name_and_about_line() -> None:
    assert len({level(name).name for name in IDS}) == len(IDS)
    assert len({level(name).about for name in IDS} - {""}) == len(IDS)


@pytest.mark.parametrize("name", IDS)
def test_there_are_star_targets_for_just_the_teams_that_can_play(name: str) -> None:
    found = level(name)
    assert set(found.stars) == {str(chefs) for chefs in range(1, 5) if not why_not(found, chefs)}


def test_six_versus_kitchens_are_mirrored_with_owners_swapped() -> None:
    assert len(VERSUS) == 6
    for name in VERSUS:
        found = kitchen(name)
        assert found.most_chefs == 4, name
        assert [row[::-1].translate(OTHER_SIDE) for row in found.map.rows] == found.map.rows, name


def test_the_endless_levels_end_on_the_third_failure() -> None:
    rush, run = kitchen("rush-hour").rules, level("pizza-run")
    assert rush.max_walkouts == 3
    assert rush.largest_order.change > 0 > rush.patience_scale.change
    assert isinstance(run, PizzaLevel)
    assert (run.rules.max_imperfect, run.rules.rounds) == (3, None)


def test_only_kitchens_split_between_the_chefs_are_called_poor_races():
    split = {name for name in content().ids_in_mode("kitchen") if need_each_other(level(name), 2)}
    assert split == {"port-and-starboard", "room-service", "split"}
