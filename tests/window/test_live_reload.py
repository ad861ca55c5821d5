"""A designer saves files while the game runs."""

import os
import time

from tests.support.designer import write_pack
from tests.support.desktop import Game

PRICE = "state.catalog.ingredients['tomato'].points"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="{}"/></svg>'


def save_by_replacing(path, text):
    draft = path.with_name(".draft")
    draft.write_text(text)
    os.replace(draft, path)  # noqa: PTH105


def wait_until_watching(game):
    game.wait_for_play()
    time.sleep(0.5)  # The watcher's thread gives no sign of having started.


def test_the_game_follows_a_price_that_is_edited_broken_and_mended(display, home, tmp_path):
    pack = write_pack(tmp_path / "pack", ingredients={"tomato": {"points": 40}})
    with Game(display, home, "play", "classic", "--pack", pack, "--seed", 5) as game:
        wait_until_watching(game)
        (pack / "ingredients.toml").write_text("[tomato]\npoints = 55\n")
        game.wait_for(f"{PRICE} == 55")
        assert game.ask("state.setup.seed, top.countdown.running, top._stakes") == [5, False, "none"]
        assert "ingredients.tomato.points: 40 to 55" in game.ask("window.overlays.notice")

        save_by_replacing(pack / "ingredients.toml", "[tomato]\npoints = 5,5\n")
        assert "ingredients.toml:2: tomato.points" in game.wait_for("window.live.errors")[0]
        now = game.ask("state.now")
        game.wait_for(f"state.now > {now + 5} and {PRICE} == 55")

        save_by_replacing(pack / "ingredients.toml", "[tomato]\npoints = 70\n")
        game.wait_for(f"{PRICE} == 70 and not window.live.errors")
        game.press("F3")
        assert "entities" in game.ask("list(top.figures())")[0]
        assert game.close_window() == 0
        assert game.stderr == ""
    assert not list(home.glob("kept/*")), "A restarted round counts for nothing."


def test_art_swaps_in_place(display, home, tmp_path):
    from PIL import Image

    pack = write_pack(tmp_path / "pack")
    (pack / "art/stations").mkdir(parents=True)
    with Game(display, home, "play", "classic", "--pack", pack) as game:
        wait_until_watching(game)
        round_id = game.ask("top.session.recorder.id")
        (pack / "art/stations/bin.svg").write_text(SQUARE.format("#ff00ff"))
        game.wait_for("'bin.svg' in window.overlays.notice")
        game.screenshot(tmp_path / "shot.png")
        assert Image.open(tmp_path / "shot.png").convert("RGB").getpixel((640, 570)) == (255, 0, 255)
        assert game.ask("top.session.recorder.id") == round_id


def test_a_level_played_by_its_path_is_watched(display, home, tmp_path):
    level = tmp_path / "snack.toml"
    level.write_text(text := 'format = 1\nmode = "burger"\nname = "Snack"\nrecipes = ["hamburger"]\n')
    with Game(display, home, "play", level) as game:
        wait_until_watching(game)
        save_by_replacing(level, text.replace("hamburger", "blt"))
        assert game.wait_for("state.chef.ticket.recipe == 'blt'")


def test_a_pack_is_chosen_on_the_title_screen_and_has_its_own_wallet(display, home):
    write_pack(home / "packs/rich", coins={"starting_coins": 9000})
    write_pack(home / "packs/broken", coins={"starting_coins": -1})
    with Game(display, home) as game:
        game.choose("Packs")
        game.choose("broken")
        game.wait_for_screen("Dialog")
        assert "coins.toml:1" in game.ask("top.message")
        game.press("Return")
        game.choose("rich")
        assert game.ask("window.progress.coins") == 9000
    with Game(display, home) as game:
        assert game.ask("window.progress.coins") == 9000
        game.choose("Packs")
        game.choose("Lunch Rush")
        assert game.ask("window.progress.coins") == 150
