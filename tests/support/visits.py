"""Walks through the real window's screens. These run in a process of their own, which has the one window."""

import os
from functools import cache
from unittest import mock

from benches.tour import SMALL, choose, confirm, end_round, tour
from game.content.loading.loader import Content
from game.progress.profile import open_profile
from game.progress.settings import open_settings
from game.ui.app.launch import open_window


@cache
def _window():
    window = open_window(Content.load(), SMALL, visible=False)
    window.live.watch = lambda _: None  # A file saved in the checkout meanwhile would close the pickers.
    return window


def _frame(window):
    window.on_update(1 / 60)
    window.on_draw()


def _start(home):
    """As the game starts in this home folder, but with its art loaded already. Gives the notices too."""
    os.environ["LUNCHRUSH_HOME"] = str(home)
    stores = open_profile(), open_settings()  # First: a new window would mend them, and keep the notice.
    window = _window()
    from game.ui.screens.packs import use_chosen_pack
    from game.ui.screens.title import TitleScreen

    window.content = Content.load()
    window.profile, window.settings = stores
    window._apply_settings()
    window.show(TitleScreen(window))
    use_chosen_pack(window)
    notices = []
    _frame(window)
    while hasattr(window.top, "message"):
        notices.append(window.top.message)
        confirm(window)
    return window, notices


def walk(home):
    """Gives the notices, and what each bound key does."""
    window, notices = _start(home)
    from game.ui.input.keyboards.keyboard import Keystroke

    for _, step in tour(window):
        step()
        _frame(window)
    return notices, [window.bindings.press_for(Keystroke(place, place)) for place in window.bindings.places.values()]


def cook_and_edit(home, chef, kitchen):
    """Type a name, play the match that is set up, and save a new kitchen. Gives the notices."""
    window, notices = _start(home)
    choose(window, "Kitchen")
    window.top.focus = next(widget for widget in window.top.widgets if hasattr(widget, "editing"))
    confirm(window)
    window.input.on_text(chef)
    _frame(window)
    choose(window, "Start")
    window.top.countdown.skip()
    while not window.top.session.state.ending:
        window.top.session.step()
    end_round(window)
    _frame(window)
    for label in ("Leave", "Back", "Editor", "Save as"):
        choose(window, label)
    for _ in window.top.focus.text:
        window.top.typed("\b")
    window.input.on_text(kitchen)
    _frame(window)
    choose(window, "Save")
    _frame(window)
    return notices + window.profile.notices + window.settings.notices


def leaks(home):
    """What a second tour leaves behind that the first did not."""
    from benches.soak import holdings, take_tour

    window, _ = _start(home)
    take_tour(window)
    before = holdings(window)
    take_tour(window)
    return {what: count - before[what] for what, count in holdings(window).items() if count != before[what]}


def levels_read_by_pickers(home):
    window, _ = _start(home)
    for label in ("Pizza Counter", "Back", "Kitchen", "Choose another"):
        choose(window, label)
    return len(window.content._levels)


def words_after(home, *labels):
    """The lines of text that are drawn once these have been chosen in turn."""
    window, _ = _start(home)
    from game.ui.draw.canvas import Canvas

    for label in labels:
        choose(window, label)
    with mock.patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
        _frame(window)
    return [call.args[1] for call in text.call_args_list]


def quit_with_more_input_to_come(home):
    window, _ = _start(home)
    choose(window, "Quit")
    window.input.on_text(" ")
    window.on_mouse_motion(1, 1, 0, 0)
    window.on_mouse_release(1, 1, 1, 0)
    _window.cache_clear()
    return window.closing
