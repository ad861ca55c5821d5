"""Pads, rebinding and assists, in the real window."""

import tomllib

from tests.support.designer import snack_career, write_pack
from tests.support.desktop import Game
from tests.support.pad import Pad


def test_a_pad_alone_goes_from_the_title_through_a_round_and_the_shop(display, home, tmp_path):
    with Game(display, home, "--pack", snack_career(tmp_path, ["snack"])) as game:
        pad = Pad(game, "blue")
        pad.choose("Career")
        pad.choose("snack")
        pad.choose("Start")
        game.wait_for_play()
        pad.press("a", "Right")
        game.wait_for("state.chef.stack.layers == 1")
        pad.call("unplug")
        assert game.screen == "PauseScreen"
        pad = Pad(game, "blue")
        pad.press("start", "a", "Right", "a")
        game.wait_for_screen("ResultsScreen")
        pad.choose("To the map")
        pad.choose("Shop")
        pad.choose("Sharp Knife")
        assert game.ask("window.progress.coins, window.progress.charges") == [150 + 25 - 30, {"knife": 1}]
        pad.press("b", "b")
        assert game.screen == "TitleScreen"


def test_pads_join_by_a_press_spell_a_name_and_get_their_own_chefs_back(display, home):
    with Game(display, home) as game:
        blue, red = Pad(game, "blue"), Pad(game, "red")
        blue.choose("Kitchen")
        red.press("a")
        assert game.ask("type(top).__name__, top.seats.devices") == ["MatchScreen", ["pad 1", "pad 2"]]
        red.choose("Chef 2")
        for label in ("J", "O", "Done"):
            red.choose(label)
        blue.choose("Start cooking")
        game.wait_for_play()
        assert game.ask("state.setup.name_of(1)") == "Jo"

        blue.tilt(0.2, -0.2)
        red.tilt(0.9, 0.1)
        game.wait_for("state.chefs[1].hands.items")
        assert game.ask("state.chefs[0].body.x, state.chefs[0].body.y") == [4200, 4200], "That was the dead zone."
        blue.call("unplug")
        red.call("unplug")
        assert game.ask("type(top).__name__, list(window.held)") == ["PauseScreen", []]
        red, blue = Pad(game, "red"), Pad(game, "blue")
        red.press("start")
        blue.tilt(-1, 0)
        game.wait_for("state.chefs[0].hands.items")


def test_rebinding_refuses_a_conflict_and_the_tester_shows_what_is_down(display, home):
    with Game(display, home) as game:
        for label in ("Settings", "Keys and key tester", "Up"):
            game.choose(label)
        game.press("Left")
        assert 'used for "left" on the right keys' in game.ask("top.note")
        game.press("i")
        game.choose("Key tester")
        game.xdotool("keydown", "i", "keydown", "a", "keydown", "Down")
        game.wait_for("len(top.down) == 3")
        game.xdotool("keyup", "i", "a", "Down")
    with Game(display, home) as game:
        assert game.ask("window.bindings.move_labels('left keys')") == ["I", "A", "S", "D"]
        for label in ("Settings", "Keys and key tester", "Reset the keys"):
            game.choose(label)
        assert game.ask("window.bindings.device_name('left keys')") == "WASD keys"


def test_assists_are_saved_slow_the_game_mark_the_score_and_skip_a_level(display, home):
    with Game(display, home) as game:
        for label in ("Settings", "Slower game", "Patient customers", "Skip levels", "Back", "Career"):
            game.choose(label)
        game.press("Return")
        game.choose("Skip")
        assert game.ask("top.focus.label == window.content.career.levels[1] and top.focus.enabled")
    with Game(display, home, "play", "pizza") as game:
        game.wait_for_play()
        assert game.ask("state.setup.assists, state.setup.game_speed") == [["slower"], 0.75]
        game.press("1", "space", "Escape")
        game.choose("Leave the round")
    [score] = tomllib.loads((home / "profile.toml").read_text())["packs"]["builtin"]["scores"]["pizza/solo/1"]
    assert score["assisted"]


def test_every_assist_of_a_pack_can_be_switched_on(display, home, tmp_path):
    extra = {f"extra{n}": {"name": f"Extra {n}", "about": "Slower.", "game_speed": 0.9} for n in range(5)}
    with Game(display, home, "--pack", write_pack(tmp_path, assists=extra)) as game:
        game.choose("Settings")
        game.choose("Next (1/2)")
        game.choose("Extra 4")
        assert game.ask("window.settings.value.assists") == ["extra4"]


def test_left_and_right_turn_every_row_of_the_settings_that_shows_arrows(display, home):
    with Game(display, home) as game:
        game.choose("Settings")
        for label, way in (("Larger text", "Right"), ("Skip levels", "Left"), ("Slower game", "Right")):
            game.go_to(label)
            game.press(way)
        chosen = game.ask("window.settings.value.model_dump()")
        assert (chosen["larger_text"], chosen["skip_levels"], chosen["assists"]) == (True, True, ["slower"])
