"""A walk through the game's screens by their own buttons, and the well-used home folder to take it in."""

import datetime
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.content.loading.loader import Content
from game.progress.profile import Profile, Score, open_profile
from game.progress.scores import PLACES, table_name

if TYPE_CHECKING:
    from game.ui.app.window import GameWindow

SMALL = 320, 180
"""A window that is cheap to draw without a graphics card."""

Step = tuple[str, Callable[[], object]]


def fill_profile(content: Content, tables: int) -> None:
    """A finished career, coins to spend, and so many full top 10s."""

    def fill(profile: Profile) -> None:
        progress, today = profile.of(content), datetime.date.today()
        progress.coins = 100_000
        progress.stars = dict.fromkeys(content.career.levels, 2)
        for level_id in list(content.paths)[:tables]:
            progress.scores[table_name(level_id, 1, versus=False)] = [
                Score(name=f"Chef {place}", score=900 - place, date=today) for place in range(PLACES)
            ]

    open_profile().change(fill)


def choose(window: "GameWindow", label: str) -> None:
    """Work the top screen's first widget whose label begins so."""
    found = [widget for widget in window.top.widgets if widget.label.startswith(label)]
    assert found, f"{type(window.top).__name__} has no {label!r}"
    found[0].activate()


def confirm(window: "GameWindow") -> None:
    """Work the widget that has the focus."""
    assert window.top.focus
    window.top.focus.activate()


def end_round(window: "GameWindow") -> None:
    """Cut the round short, and wait for its results."""
    from game.ui.screens.play import PlayScreen

    screen = window.top
    assert isinstance(screen, PlayScreen)
    screen.countdown.skip()
    screen.session.run_to(screen.session.state.now + 30)
    screen.session.recorder.stop()
    while screen in window.screens:
        window.on_update(0.1)


def tour(window: "GameWindow") -> Iterator[Step]:
    """From the title and back to it. Each step is one change of screen, and must be taken before the next."""
    for part in (_menus, _quick_play, _career, _pizza, _editor):
        yield from part(window)


def _button(window: "GameWindow", label: str, name: str) -> Step:
    return name, partial(choose, window, label)


def _back(window: "GameWindow", name: str) -> Step:
    return f"back to {name}", window.top.back


def _menus(window: "GameWindow") -> Iterator[Step]:
    for label in ("How to play", "Packs"):
        yield _button(window, label, label.lower())
        yield _back(window, "the title")
    yield _button(window, "Settings", "settings")
    yield _button(window, "Keys", "keys")
    yield _button(window, "Key tester", "key tester")
    for name in ("keys", "settings", "the title"):
        yield _back(window, name)


def _quick_play(window: "GameWindow") -> Iterator[Step]:
    yield _button(window, "Kitchen", "match set-up")
    yield _button(window, "Choose another", "kitchen picker")
    yield _button(window, "Next", "kitchen picker, next page")
    yield _back(window, "match set-up")
    if not window.top.widgets[0].enabled:  # The match that was last set up cannot be played.
        yield _back(window, "the title")
        return
    yield _button(window, "Start", "kitchen round")
    yield "results", partial(end_round, window)
    yield _button(window, "Watch replay", "replay")
    yield _back(window, "results")
    yield _back(window, "match set-up")
    yield _button(window, "Top 10", "top 10")
    yield _back(window, "match set-up")
    yield _back(window, "the title")


def _career(window: "GameWindow") -> Iterator[Step]:
    yield _button(window, "Career", "career map")
    yield _button(window, "Shop", "shop")
    for shelf in ("Hats", "Decor"):
        yield _button(window, shelf, f"shop, {shelf.lower()}")
    yield _back(window, "the map")
    yield _button(window, "Next", "career map, next district")
    yield _back(window, "the title")
    yield _button(window, "Career", "career map")
    yield "briefing", partial(confirm, window)
    if window.top.widgets[0].enabled:
        yield _button(window, "Start", "career round")
        yield "results", partial(end_round, window)
    yield _back(window, "the map")
    yield _back(window, "the title")


def _pizza(window: "GameWindow") -> Iterator[Step]:
    yield _button(window, "Pizza Counter", "pizza picker")
    yield "pizza round", partial(confirm, window)
    yield "pause", window.top.back
    yield _button(window, "Start again", "pizza round, again")
    yield "pause", window.top.back
    yield _button(window, "Leave", "back to the title")


def _editor(window: "GameWindow") -> Iterator[Step]:
    yield _button(window, "Editor", "editor")
    for label in ("Open", "Help", "Save as"):
        yield _button(window, label, f"editor, {label.lower()}")
        yield _back(window, "the editor")
    yield _button(window, "Properties", "editor, properties")
    for section, label in (("Orders", "recipes"), ("Customers", "waves")):
        yield _button(window, section, "editor, another tab")
        yield _button(window, label, f"editor, {label}")
        yield _back(window, "the properties")
    yield _back(window, "the editor")
    yield _button(window, "Surprise me", "editor, surprise")
    yield _button(window, "Play it", "editor, round")
    yield _back(window, "the editor")
    yield "editor, question", window.top.back
    yield _button(window, "Discard", "back to the title")
