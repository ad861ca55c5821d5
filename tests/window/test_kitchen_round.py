"""The real program, worked by real key presses and clicks."""

import tomllib

import pytest

from tests.support.designer import write, write_pack
from tests.support.desktop import Game

# Nothing here depends on how fast the machine is. Walking into the stove lines chef 1 up with the only seat.
# The first customer waits for many minutes, and the second walks out almost at once, which ends the round.
SNACK_BAR = '''
format = 1
mode = "kitchen"
name = "Snack Bar"
layout = """
##@##
T1.A#
#2.B#
##X##
"""

[legend]
T = { crate = "tomato" }

[rules]
max_walkouts = 1
first_arrival_seconds = 0
hurry_seconds = 0.1
seat_clear_seconds = 0
patience_seconds = 20
patience_seconds_per_ingredient = 0
patience_scale = { start = 10, change = -9.95, every = 1, limit = 0.05 }
walkout_penalty = 1
customers = ["regular"]
boosters = []
'''
NORTH, WEST, EAST = (0, -1), (-1, 0), (1, 0)
PLACES = "[(chef.body.x, chef.body.y) for chef in state.chefs]"


@pytest.fixture
def title(display, home):
    write(home, {"levels/snack.toml": SNACK_BAR})
    with Game(display, home) as game:
        game.wait_for_screen("TitleScreen")
        yield game


def let_ticks_pass(game, ticks):
    game.wait_for(f"state.now >= {game.ask('state.now') + ticks}")


def test_keys_lead_from_the_title_to_a_saved_score_and_a_rematch(title, home):
    game = title
    game.choose("Kitchen")
    game.wait_for_screen("MatchScreen")
    game.choose("Choose another kitchen")
    game.wait_for_screen("LevelPicker")
    game.choose("Snack Bar")
    game.wait_for_screen("MatchScreen")
    game.choose("Chef 1")
    game.type("Wanda S")  # W, A, S, D and the space bar also work menus.
    game.press("Return")
    game.choose("Start cooking")
    game.wait_for_play(whole_countdown=True)
    assert game.ask("[customer.order.names for customer in state.customers]") == [["tomato"]]

    game.walk_into(0, WEST, "chef.hands.items")
    assert game.ask("[len(chef.hands.items) for chef in state.chefs]") == [1, 0]
    game.walk_into(0, EAST, "not chef.hands.items and not chef.busy")
    game.walk_into(0, EAST, "chef.hands.items")
    game.walk_into(0, NORTH, "state.ledger.served")
    scores = game.wait_for("state.ending and state.scores")
    assert scores[0] > 0 > scores[1] == -1

    game.wait_for_screen("ResultsScreen")
    assert game.ask("top.heading") == "Wanda S wins!"
    tables = tomllib.loads((home / "profile.toml").read_text())["packs"]["builtin"]["scores"]
    saved = [(entry["name"], entry["score"]) for entry in tables["snack/versus/2"]]
    assert saved == [("Wanda S", scores[0]), ("Chef 2", -1)]

    game.press("r")
    game.wait_for_screen("PlayScreen")
    assert game.ask("top.match.setup.level_id, top.match.setup.name_of(0)") == ["snack", "Wanda S"]
    assert game.ask("state.scores, state.ending") == [[0, 0], None]
    assert game.close_window() == 0
    assert game.stderr == ""


def test_the_mouse_works_the_menus_in_a_resized_window(title):
    game = title
    game.resize(700, 640)
    game.click_on("How to play")
    game.wait_for_screen("HowToScreen")
    game.click_on("Back")
    game.wait_for_screen("TitleScreen")
    game.click_on("Kitchen")
    game.wait_for_screen("MatchScreen")

    game.resize(1100, 400)
    game.click_on("Choose another kitchen")
    game.wait_for_screen("LevelPicker")
    game.click_on("Snack Bar")
    game.wait_for_screen("MatchScreen")
    game.click_on("Match")
    game.click_on("Start cooking")
    game.wait_for_screen("PlayScreen")
    assert game.ask("top.match.setup.level_id, top.match.setup.versus") == ["snack", False]

    game.click(*game.ask("top._pause_button.x, top._pause_button.y"))
    game.wait_for_screen("PauseScreen")
    game.click_on("Leave the round")
    game.wait_for_screen("MatchScreen")
    assert game.stderr == ""


def test_the_bots_overtime_can_be_skipped_and_the_top_ten_names_the_rival(display, home, tmp_path):
    overtime = {"effects": [{"stat": "clock", "add": 300}]}
    rules = {"chef_seconds": 4, "longest_clock": 10, "first_arrival_seconds": 0, "boosters": ["time"]}
    pack = write_pack(
        tmp_path, kitchen=rules, boosters={"time": overtime}, ingredients={"tomato": {"chop_seconds": 0.1}}
    )
    write(pack, {"levels/classic.toml": SNACK_BAR.partition("[rules]")[0]})
    with Game(display, home, "play", "classic", "--chefs", "human,expert", "--seed", 1, "--pack", pack) as game:
        game.wait_for("state and not state.chefs[0].clock.running and state.chefs[1].clock.deadline > 300 * 60")
        game.press("space")
        game.wait_for_screen("ResultsScreen", seconds=40)  # Unskipped, it takes 75.
        assert game.ask("top._debrief.tip").startswith("You served nothing")
        assert not game.ask("top._happy"), "There is no confetti for losing to a bot."
        game.press("Escape")
        game.choose("Kitchen")
        game.choose("Top 10")
        assert game.ask("[(entry.name, entry.bot_skill) for entry in top._scores]") == [["Chef 1", "expert"]]


def test_a_round_kept_from_the_pause_menu_goes_on_where_it_was(display, home):
    with Game(display, home, "play", "classic") as game:
        game.wait_for_play()
        game.press("Escape")
        paused_at = game.ask("state.now")
        game.choose("Keep for later")
        game.wait_for("top.age > 0.5")
        game.choose("Continue")
        assert (game.screen, game.ask("state.now")) == ("PauseScreen", paused_at)
    assert not (home / "profile.toml").exists(), "Nothing is settled until it ends."


class TestPlayClassic:
    """One program serves them all, and each leaves its round running."""

    @pytest.fixture(scope="class")
    @staticmethod
    def game(display, tmp_path_factory):
        with Game(display, tmp_path_factory.mktemp("home"), "play", "classic") as game:
            game.wait_for_play()
            yield game

    def test_it_starts_unpaused(self, game):
        let_ticks_pass(game, 5)
        assert game.ask("len(window.screens), top.match.setup.level_id") == [1, "classic"]

    def test_escape_stops_the_clock_until_it_is_pressed_again(self, game):
        game.press("Escape")
        game.wait_for_screen("PauseScreen")
        paused_at = game.ask("state.now")
        game.wait_for("top.age > 0.2")
        assert game.ask("state.now") == paused_at
        game.press("Escape")
        game.wait_for(f"state.now > {paused_at}")

    def test_a_key_let_go_during_a_pause_is_not_stuck(self, game):
        game.xdotool("keydown", "Up")
        game.wait_for("state.chefs[1].push.dy == -1")
        game.press("Escape")
        game.wait_for_screen("PauseScreen")
        game.xdotool("keyup", "Up")
        game.press("Escape")
        let_ticks_pass(game, 2)
        assert game.ask("state.chefs[1].push.dy") == 0

    def test_losing_the_focus_pauses_and_leaves_no_key_stuck(self, game):
        game.xdotool("keydown", "s")
        game.wait_for("state.chefs[0].push.dy == 1")
        game.lose_focus()
        game.wait_for_screen("PauseScreen")
        game.xdotool("mousemove", 1919, 1079, "keyup", "s")  # Off the window, which never hears of it.
        game.focus()
        assert game.screen == "PauseScreen"

        game.choose("Carry on")
        let_ticks_pass(game, 2)
        places = game.ask(PLACES)
        let_ticks_pass(game, 5)
        assert game.ask(PLACES) == places
        assert game.ask("state.chefs[0].push.dy") == 0
        game.walk_into(0, (0, 1), "chef.push.dy == 1")  # The key still works.
