"""Key events that only macOS sends. X cannot make them, so they are handed to the window."""

from tests.support.desktop import Game

COMMAND_KEY, COMMAND_HELD, LEFT = 0xFFED, 64, 0xFF51


def test_no_key_crashes_or_sticks_and_cmd_q_asks_about_unsaved_work(display, home):
    with Game(display, home) as game:
        game.choose("Editor")
        game.ask("window.input.on_key_press(None, 0), window.input.on_key_release(None, 0)")
        game.ask(f"window.input.on_key_press({COMMAND_KEY}, {COMMAND_HELD})")
        game.ask(f"window.input.on_key_press({LEFT}, {COMMAND_HELD})")
        game.ask(f"window.input.on_key_release({COMMAND_KEY}, 0)")
        assert game.ask("list(window.held)") == []
        game.press("ctrl+Left")
        game.ask(f"window.input.on_key_press(ord('q'), {COMMAND_HELD})")
        assert game.screen == "Dialog"
