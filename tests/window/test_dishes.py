"""The pictures of dishes' steps, and building a kitchen that cooks, by real mouse and keys."""

import tomllib

from tests.support.command import lunchrush
from tests.support.designer import KITCHEN, write, write_pack
from tests.support.desktop import Game
from tests.support.pad import Pad
from tests.window.test_editor import on_screen

SHOWN = "[tree.title for tree in top.board.pager.shown]"


def test_a_burger_kitchen_is_built_by_clicking_its_problems_and_played(display, home):
    with Game(display, home, "edit") as game:
        game.press("1")
        game.click(*on_screen(game, 3, 3))
        game.press("d")
        game.click_on("plain_burger")
        assert game.ask("top.showing") == "plain_burger"
        game.press("Escape")
        for column in range(1, 8):
            game.click(*game.ask("top.problems.rows(top.review)[0][2].grown(-9)[:2]"))
            game.click(*on_screen(game, column, 0))
        game.press("p")
        game.click_on("Team")
        game.click(*game.ask("top.widgets[2].box.x, top.widgets[2].box.y"))
        game.press("Escape", "ctrl+s", "Return", "F5")
        game.wait_for_play()
        assert game.stderr == ""
    path = home / "levels/my-kitchen.toml"
    assert tomllib.loads(path.read_text())["rules"] == {"recipe_chance": 1, "throwing": True}
    assert lunchrush("check", path).stdout == "No problems.\n"


def test_the_dishes_are_shown_before_a_career_round_and_when_it_is_paused(display, home, tmp_path):
    names = [f"dish{number}" for number in range(7)]
    recipes = {
        name: {"name": name, "parts": ["tomato"] * count, "at": "pot", "seconds": 2}
        for count, name in enumerate(names, 1)
    }
    level = KITCHEN.replace('["house_salad"]', str(names)).replace('crate = "lettuce"', 'station = "pot"')
    write_pack(tmp_path / "pack", recipes=recipes, career={"districts": [{"name": "Here", "levels": ["nook"]}]})
    with Game(display, home, "--pack", write(tmp_path / "pack", {"levels/nook.toml": level})) as game:
        game.choose("Career")
        game.press("Return")
        game.choose("Start")
        game.wait_for_screen("DishesCard")
        assert game.ask(SHOWN) == names[:6]
        game.click_on("Next (1/2)")
        assert game.ask(SHOWN) == names[6:]
        pad = Pad(game, "blue")
        pad.choose("Start")
        game.wait_for_play()
        game.press("Escape")
        assert game.ask(SHOWN) == names[:4]
        pad.choose("More dishes (1/2)")
        assert game.ask(SHOWN) == names[4:]
        assert game.stderr == ""


def test_quick_play_shows_the_dishes_of_a_kitchen_that_cooks_and_can_be_backed_out_of(display, home):
    (home / "settings.toml").write_text('format = 1\n[lineup]\nlevel = "bakery"\n')
    with Game(display, home) as game:
        game.choose("Kitchen")
        game.choose("Start cooking")
        game.wait_for_screen("DishesCard")
        assert "Strawberry Cake" in game.ask(SHOWN)
        game.press("Escape")
        assert game.screen == "MatchScreen"
