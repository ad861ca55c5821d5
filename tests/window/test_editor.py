"""The editor, by real mouse and keys."""

import json
import shutil
import tomllib

from game.files import data_folder
from tests.support.command import lunchrush
from tests.support.designer import write_pack
from tests.support.desktop import Game


def on_screen(game, column, row):
    return game.ask(f"top.viewport.camera.to_screen({(column + 0.5) * 76}, {(row + 0.5) * 62})")


def paint(game, ink, *places):
    game.click(*game.ask(f"next((box.x, box.y) for ink, box in top.palette.swatches() if ink == {ink!r})"))
    for place in places:
        game.click(*on_screen(game, *place))


def drag(game, start, end):
    game.point(*start)
    game.xdotool("mousedown", 1)
    game.point(*end)
    game.xdotool("mouseup", 1)
    game.settle()


def rows(game):
    return game.ask("window.screens[0].toolbox.history.draft.rows")


def test_a_kitchen_is_built_from_nothing_mended_played_and_saved(display, home):
    with Game(display, home) as game:
        game.choose("Editor")
        game.press("m", "1")
        game.click(*on_screen(game, 3, 3))
        for ink, place in (("A", (3, 6)), ("X", (6, 6)), ("@", (3, 0)), ({"crate": "tomato"}, (0, 3))):
            paint(game, ink, place)
        game.press("m", "m")
        paint(game, {"crate": "onion"}, (0, 0))
        assert game.ask("[(fault.tile, 'reach the onion' in fault.message) for fault in top.review.faults]") == [
            [[0, 0], True]
        ]
        game.click(*game.ask("top.problems.rows(top.review)[0][2].grown(-9)[:2]"))
        assert game.ask("top.viewport.marked[0]") == [0, 0]
        game.press("F5")
        assert game.screen == "EditorScreen", "It cannot be played yet."

        game.press("Home", "ctrl+z")
        game.click(*on_screen(game, 0, 1))
        paint(game, "#")
        game.press("l")
        drag(game, on_screen(game, 5, 3), on_screen(game, 7, 3))
        handle = game.ask("top.viewport.handles(top.review.draft)['left'].grown(-9)[:2]")
        drag(game, handle, (on_screen(game, -2, 0)[0], handle[1]))
        assert rows(game) == [
            "####@#####@###",
            "O............#",
            "#............#",
            "T...1.###.2..T",
            "#............#",
            "#............#",
            "####A##X##B###",
        ]
        game.press("p", "Return", "ctrl+a")
        game.type("y Dinner")
        game.press("Left", "Left", "BackSpace", "Home")
        game.type("M")
        game.press("Return", "Escape", "F5")
        game.wait_for_play()
        game.walk_into(0, (-1, 0), "chef.hands.items")
        game.press("Escape", "ctrl+z")
        assert game.ask("top.review.draft.keys['name']") == "My Kitchen", "History is intact."
        game.press("ctrl+y", "ctrl+s", "Return")
        assert game.ask("top.files.document.unsaved, 'my-diner' in window.content.own_ids") == [False, True]

        game.press("F6")
        game.wait_for("top.findings.offer", seconds=60)
        assert game.ask("max(top.viewport.heat.values())") == 1
        game.click(*game.ask("top.findings.offer.x, top.findings.offer.y"))
        game.ask("window.dispatch_event('on_close')")
        game.wait_for_screen("Dialog")
        game.xdotool("key", "Return")
        assert game.process.wait(15) == 0
        assert game.stderr == ""

    path = home / "levels/my-diner.toml"
    assert "[stars]" in path.read_text()
    assert lunchrush("check", path).stdout == "No problems.\n"
    assert json.loads(lunchrush("sim", path, "--json").stdout)["runs"][0]["served"] > 10
    assert not (home / "profile.toml").exists(), "Rounds from the editor leave the profile alone."


def test_work_is_offered_back_after_the_editor_is_killed(display, home):
    with Game(display, home, "edit", "classic") as game:
        paint(game, "~", (4, 2))
        painted = rows(game)
        game.wait_for(f"any(__import__('pathlib').Path({str(home)!r}).glob('unsaved/[!.]*.toml'))")
    with Game(display, home, "edit") as game:
        game.wait_for_screen("Dialog")
        game.choose("Bring it back")
        assert rows(game) == painted
        assert game.ask("top.files.document.unsaved and top.files.document.built_in")


def test_properties_are_picked_from_what_there_is(display, home, tmp_path):
    path = tmp_path / "bistro.toml"
    shutil.copy(data_folder() / "levels/classic.toml", path)
    with Game(display, home, "edit", path) as game:
        game.press("p", "Down", "Down", "Right")
        game.click_on("Orders")
        game.choose("recipes")
        assert "hamburger" not in game.ask("[widget.label for widget in top.widgets]")
        game.click_on("greek")
        game.click_on("rainbow")
        game.press("Escape")
        game.click_on("Customers")
        game.choose("waves")
        game.press("Return", "Return")
        game.click_on("Remove")
        game.click_on("arrival_seconds")
        game.press("ctrl+a")
        game.type("4.5")
        game.press("Return", "Escape")
        game.click_on("Orders")
        game.click_on("largest_order")
        for key, text in (("start", "1"), ("change", "1"), ("every", "40"), ("limit", "3")):
            game.click_on(key)
            game.type(text)
        game.press("Return", "Escape", "Escape", "ctrl+s")
        assert game.ask("top.review.faults") == []
    saved = tomllib.loads(path.read_text())
    assert (saved["theme"], set(saved["recipes"])) == ("harbour", {"house_salad", "garden", "slaw", "salsa", "rainbow"})
    assert saved["rules"] == {
        "waves": [{"at_seconds": 60, "arrival_seconds": 4.5}],
        "largest_order": {"start": 1, "change": 1, "every": 40, "limit": 3},
    }


def test_a_mistyped_number_stays_a_problem_until_it_is_typed_over(display, home):
    seconds = "window.screens[0].review.draft.value_at(('rules', 'chef_seconds'))"
    with Game(display, home, "edit", "classic") as game:
        game.press("p")
        game.click_on("Round")
        game.click_on("chef_seconds")
        game.type("1,200")
        game.press("Return", "Escape")
        [(text, x, y)] = game.ask("[(text, box.x, box.y) for _, text, box in top.problems.rows(top.review)]")
        assert text.startswith('chef_seconds: "1,200" is not a number')
        game.click(x, y)
        game.type("90")
        game.press("Tab")
        assert game.ask(f"{seconds}, top.focus.label") == [90, "longest_clock"]
        game.press("shift+Tab", "5", "Escape")
        assert game.ask(seconds) == 90, "Esc takes the typing back."
        game.press("ctrl+z")
        assert game.ask(f"{seconds}, top.focus.text") == ["1,200", "1,200"]
        game.press("ctrl+y", "ctrl+s")
        game.type("Quick Bistro")
        game.press("Return")
    saved = tomllib.loads((home / "levels/quick-bistro.toml").read_text())
    assert (saved["name"], saved["rules"]) == ("Quick Bistro", {"chef_seconds": 90})


def test_a_new_kitchen_goes_into_its_pack_and_asks_before_it_replaces_a_built_in_level(display, home, tmp_path):
    levels = write_pack(tmp_path / "hut", pack={"name": "The Hut"}) / "levels"
    with Game(display, home, "edit", "den", "--pack", str(levels.parent)) as game:
        game.press("ctrl+s", "ctrl+shift+s")
        game.type("Pizza")
        game.press("Return")
        game.wait_for_screen("Dialog")
        assert [path.name for path in levels.iterdir()] == ["den.toml"]
        game.choose("Another name")
        game.type("First Salad")
        game.press("Return")
        game.wait_for_screen("Dialog")
        game.choose("Replace it")
        game.press("ctrl+s")
        assert game.screen == "EditorScreen", "It asks only once."
    assert sorted(path.name for path in levels.iterdir()) == ["den.toml", "first-salad.toml"]
    with Game(display, home, "edit", str(levels / "den.toml")) as game:
        assert game.ask("window.content.pack_name") == "The Hut"


def test_a_touchpads_small_steps_add_up_to_a_turn_of_the_wheel(display, home):
    """X sends only whole steps, so the fractions are given to the window as other systems would give them."""
    firsts = {"palette": "top.palette.swatches()[0][0]", "problems": "top.problems.rows(top.review)[0][1]"}
    with Game(display, home, "edit") as game:
        for panel, first in firsts.items():
            game.point(*game.ask(f"top.{panel}.box.x, top.{panel}.box.y"))
            game.settle()
            seen = [game.ask(first)]
            for steps in ([-1], [1], [-0.1] * 10, [0.25] * 4):
                for step in steps:
                    game.ask(f"window.dispatch_event('on_mouse_scroll', 0, 0, 0, {step})")
                seen.append(game.ask(first))
            assert seen[0] == seen[2] == seen[4] != seen[1] == seen[3]
