"""Keyboards of other countries, and the keypad, with real key presses. Numbers are X11's codes for physical keys."""

import subprocess

import pytest
import tomli_w

from tests.support.desktop import Game

W, S, Q, E, Z, V = "25", "39", "24", "26", "52", "55"
CTRL, SHIFT, ALT_GR, NUM_LOCK, RIGHT_OF_ZERO, DEAD_ACUTE = "37", "50", "108", "77", "20", "21"
KEYPAD_8, KEYPAD_DEL = "80", "91"
ARROWS_AND_ENTER = [0xFF52, 0xFF51, 0xFF54, 0xFF53, 0xFF0D]


@pytest.fixture
def use_layout(display):
    def use(name):
        subprocess.run(["setxkbmap", "-display", display, name], check=True)

    yield use
    use("us")


def chord(game, *codes):
    for code in codes:
        game.xdotool("keydown", code)
    for code in reversed(codes):
        game.xdotool("keyup", code)
    game.settle()


def save_released_settings(home, symbols, **others):
    keys = [{"symbol": symbol, "name": "?"} for symbol in symbols]
    (home / "settings.toml").write_text(tomli_w.dumps({"format": 1, "keys": keys, **others}))


def open_name_field(game):
    game.choose("Kitchen")
    game.choose("Chef 1")


def test_the_left_keys_walk_and_have_their_own_names_on_every_layout(display, home, use_layout):
    names = {"ru,us": "ЦФЫВ", "gr": "ςΑΣΔ", "fr": "ZQSD", "pl": "WASD", "de": "WASD", "dvorak": ",AOE", "ara": "WASD"}
    with Game(display, home, "play", "classic") as game:
        game.wait_for_play()
        for layout, name in names.items():
            use_layout(layout)
            game.hold_until(W, "state.chefs[0].push.dy == -1")
            game.hold_until(S, "state.chefs[0].push.dy == 1")
            assert game.ask("window.bindings.device_name('left keys')") == f"{name} keys"


def test_azertys_top_row_tops_a_pizza(display, home, use_layout):
    use_layout("fr")
    with Game(display, home, "play", "pizza") as game:
        game.wait_for_play()
        game.press("10", "11", "12")
        assert game.ask("state.chef.pizza.toppings == state.chef.ticket.offer")


def test_shortcuts_work_in_russian_and_follow_the_letters_of_a_latin_layout(display, home, use_layout):
    with Game(display, home) as game:
        game.choose("Editor")
        width = game.ask("top.toolbox.history.draft.width")
        for layout, z in (("ru", Z), ("gr", Z), ("fr", W), ("de", "29")):
            use_layout(layout)
            game.press("ctrl+Right")
            assert game.ask("top.toolbox.history.draft.width") == width + 1
            chord(game, CTRL, z)
            assert game.ask("top.toolbox.history.draft.width") == width, layout
        use_layout("ru")
        chord(game, CTRL, S)
        assert "Save" in game.ask("[widget.label for widget in top.widgets]")
        assert game.screen != "EditorScreen"


@pytest.mark.parametrize(
    ("layout", "symbols", "names"),
    [("fr", b"azer ", "AZER"), ("ru", [*(int(code) << 32 for code in (Q, W, E, "27")), 32], "ЙЦУК")],
)
def test_keys_rebound_in_the_released_game_stay_where_they_were(display, home, use_layout, layout, symbols, names):
    use_layout(layout)
    save_released_settings(home, [*symbols, *ARROWS_AND_ENTER], layout="azerty")
    with Game(display, home) as game:
        for label in ("Settings", "Keys and key tester", "Action"):
            game.choose(label)
        game.press(V)
        assert game.ask("window.bindings.device_name('left keys')") == f"{names} keys"
        assert game.ask("window.settings.value.key_places") == [*b"qwerv", *ARROWS_AND_ENTER]


def test_one_players_shift_neither_freezes_nor_sticks_anothers_keys(display, home):
    save_released_settings(home, [*b",asd ", 0xFFB8, 0xFFB4, 0xFFB5, 0xFFB6, 0xFF0D])
    with Game(display, home) as game:
        game.choose("Kitchen")
        game.choose("Start cooking")
        game.wait_for_play()
        game.press(NUM_LOCK)
        try:
            for chef, up in ((1, KEYPAD_8), (0, "59")) * 2:
                for first, second in ((up, SHIFT), (SHIFT, up)):
                    game.xdotool("keydown", first, "keydown", second)
                    game.wait_for(f"state.chefs[{chef}].push.dy == -1", 5)
                    game.xdotool("keyup", first, "keyup", second)
                    game.wait_for(f"state.chefs[{chef}].push.dy == 0", 5)
        finally:
            game.xdotool("keyup", SHIFT, KEYPAD_8, "59", "key", NUM_LOCK)


def test_accents_are_typed_wherever_the_mouse_is(display, home, use_layout):
    use_layout("de")
    with Game(display, home) as game:
        open_name_field(game)
        for mouse in ((640, 10), (1400, 800)):
            game.point(*mouse)
            game.press(DEAD_ACUTE, E)
        game.press(RIGHT_OF_ZERO)
        use_layout("pl")
        chord(game, ALT_GR, S)
        assert game.ask("top.focus.text") == "ééßś"


def test_a_field_takes_a_paste_and_the_keypads_del_but_not_the_space_that_opened_it(display, home):
    with Game(display, home) as game:
        game.choose("Kitchen")
        game.go_to("Chef 1")
        game.ask(r"window.set_clipboard_text('Zoe\u0308\tLi\r\n')")
        game.press("space", "ctrl+v")
        assert game.ask("top.focus.text") == "Zoë Li"
        game.press("Home", KEYPAD_DEL, "End", "shift+BackSpace")
        assert game.ask("top.focus.text") == "oë L"


def test_the_editor_takes_a_paste_into_a_property_and_the_keypads_del(display, home):
    with Game(display, home) as game:
        game.choose("Editor")
        game.press("g")
        rows = game.ask("top.toolbox.history.draft.rows")
        game.press("ctrl+a", KEYPAD_DEL)
        assert game.ask("top.toolbox.history.draft.rows") != rows
        game.ask("window.set_clipboard_text('Corner Cafe')")
        game.press("p")
        game.go_to("name")
        game.press("ctrl+v")
        assert game.ask("top.focus.text") == "Corner Cafe"
