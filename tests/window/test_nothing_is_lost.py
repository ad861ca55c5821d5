"""A round and its winnings outlast a kill, a failing disk and a change of data, in the real window."""

import shutil
import time

from game.progress.profile import open_profile
from tests.support.designer import snack_career
from tests.support.desktop import Game
from tests.window.test_career import stack_a_burger


def start_snack(game):
    for label in ("Career", "snack", "Start"):
        game.choose(label)
    game.wait_for_play()


def test_after_a_kill_the_round_goes_on_and_everyone_has_the_same_chef(display, home):
    swapped = '["right keys", "left keys", "pad 1", "pad 2"]'
    (home / "settings.toml").write_text(f"format = 1\nlineup.devices = {swapped}\n")
    with Game(display, home) as game:
        game.choose("Kitchen")
        game.choose("Start cooking")
        game.wait_for_play()
        game.wait_for("state.now > 330", seconds=40)
    with Game(display, home) as game:
        game.choose("Continue")
        assert game.ask("state.now") > 30
        game.choose("Carry on")
        game.hold_until("Up", "state.chefs[0].push.dy == -1")


def test_closing_while_saves_fail_asks_first_and_tries_again(display, home, tmp_path):
    with Game(display, home, "--pack", snack_career(tmp_path, ["snack"])) as game:
        start_snack(game)
        (in_the_way := home / "profile.toml").mkdir()
        stack_a_burger(game)
        game.wait_for_screen("Dialog")
        game.press("Return")
        game.wait_for_screen("ResultsScreen")
        game.ask("window.on_close()")
        game.wait_for_screen("Dialog")
        assert "profile.toml" in game.ask("top.message")
        shutil.rmtree(in_the_way)
        game.xdotool("key", "Return")
        assert game.process.wait(15) == 0
    assert [progress.coins for progress in open_profile().value.packs.values()] == [175]


def test_a_round_restarted_by_a_reload_shows_no_star_and_opens_nothing(display, home, tmp_path):
    pack = snack_career(tmp_path, ["snack", "burger-2"])
    with Game(display, home, "--pack", pack) as game:
        start_snack(game)
        time.sleep(0.5)  # The watcher's thread gives no sign of having started.
        (pack / "coins.toml").write_text("order_coins = 900\n")
        game.wait_for("state.catalog.coins.order_coins == 900")
        stack_a_burger(game)
        game.wait_for_screen("ResultsScreen")
        assert game.ask("top._stars, top.outcome.coins, top.heading") == [0, 0, "Score: 900"]
        assert "Next level" not in [widget["label"] for widget in game.ask("widgets()")]
