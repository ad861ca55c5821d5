"""Key events that only macOS and Windows send. X cannot make them, so they are handed to the real window."""

import pytest

from tests.support.desktop import Game
from tests.support.systems import ALT, COMMAND, CTRL

COMMAND_KEY, LEFT, UP, KEYPAD_8 = 0xFFED, 0xFF51, 0xFF52, 0xFFB8
WALKING = "[press for press in window.held.values() if press]"


@pytest.fixture
def editor(display, home):
    with Game(display, home) as game:
        game.choose("Editor")
        yield game


def pretend(game, system):
    """The real keyboard goes on working beside it."""
    game.ask(f"setattr(window, 'system', __import__('tests.support.systems').support.systems.{system})")
    game.ask("window.remove_handlers(window.system.keyboard)")
    return lambda call: game.ask(f"window.system.{call}")


def test_on_macos_no_key_sticks_under_cmd_and_shortcuts_and_walking_work_in_russian(editor):
    mac = pretend(editor, "Mac(window, {13: 'ц'})")
    mac("down(13, None)")
    assert editor.ask(WALKING) == [["left keys", "up"]]
    assert mac("keyboard.name_of(ord('w'))") == "Ц"
    width = editor.ask("top.toolbox.history.draft.width")
    mac(f"down(55, {COMMAND_KEY}, {COMMAND})")
    for _ in range(2):  # Here, Ctrl is the key of shortcuts.
        mac(f"down(123, {LEFT}, {CTRL})")
    mac(f"down(6, None, {CTRL})")
    assert editor.ask("top.toolbox.history.draft.width") == width + 1
    mac(f"up(55, {COMMAND_KEY})")
    assert editor.ask("list(window.held)") == []
    mac(f"down(12, None, {COMMAND})")
    assert editor.screen == "Dialog", "Cmd+Q asks about unsaved work."


def test_on_macos_the_first_letter_typed_over_a_property_counts_and_so_does_a_repeat(editor):
    editor.press("p")
    editor.go_to("name")
    mac = pretend(editor, "Mac(window, {})")
    for code, digit in ((18, "1"), (23, "5"), (29, "0")):
        mac(f"down({code}, {ord(digit)}, text={digit!r})")
    assert editor.ask("top.focus.text") == "150"
    mac("keyboard.on_text('0')")
    editor.wait_for("top.focus.text == '1500'")


def test_on_windows_alt_gr_is_not_ctrl_and_shift_does_not_disturb_the_keypad(editor):
    editor.ask(f"window.change_setting('key_places', [*b'wasd ', {KEYPAD_8}, *b'jkl;'])")
    windows = pretend(editor, "Windows(window)")
    for _ in range(2):
        windows(f"down(0x48, {KEYPAD_8})")
        assert editor.ask(WALKING) == [["right keys", "up"]]
        windows(f"up(0x48, {UP})")  # Shift has gone down meanwhile.
        assert editor.ask(WALKING) == []
    editor.press("p")
    editor.go_to("name")
    editor.ask(f"setattr(window.system, 'modifiers', {CTRL | ALT})")
    windows("down(0x1F, ord('s'))")
    windows("keyboard.on_text('ś')")
    assert editor.ask("top.focus.text") == "ś"
