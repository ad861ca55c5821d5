"""A seeded monkey at the real window's event handlers. Any exception ends the bench."""

import importlib
import itertools
import os
import pkgutil
import random
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from unittest import mock

from benches import Figure
from benches.tour import SMALL, fill_profile
from game.content.levels import KitchenLevel
from game.content.loading.loader import Content
from game.files import home_folder
from game.progress.settings import Lineup, open_settings
from game.sim.shared.setup import ChefSetup
from game.ui.app.launch import open_window

if TYPE_CHECKING:
    from game.ui.widgets.controls import Widget

SEEDS, EVENTS = range(5), 20_000
DRAW_EVERY = 50
LONGEST_ROUND_SECONDS = 200
SHAPES = (640, 360), (641, 1077), (1919, 360), (1280, 720), (800, 600), (333, 777), (1000, 40), (1, 1)
TEXTS = (*"aZ09 -.,[]{}=#\"'\\/:*?%éßЖя中😀\u0301\u202e\r\t", "..", "-1", "1e999", "nan", "99999999999999999999")
FAVOURITES = {"Start": 0, "Properties": 0.1, "Customers": 0.2, "waves": 0.2}
"""A try of a button that begins so counts for less, since much lies behind it."""
COOKING = {1: "burger-joint", 2: "first-heat", 3: "soup-kitchen"}
"""With these seeds, quick play starts out on a cooking kitchen, with a novice bot to burn things."""
PAD_BUTTONS = "a", "a", "a", "b", "x", "y", "rightshoulder", "start", "back"


class Report(NamedTuple):
    screens: set[str]
    """The kinds that were drawn, with the kinds that they derive from."""
    rounds: int
    """Those that were played to their results."""
    cooked: bool
    """Whether a kitchen with more than salads on its menu was drawn in play."""
    strays: set[Path]
    """Files written outside the home folder."""


class Pad:
    """As much of pyglet's controller as the game uses. The monkey calls its handlers."""

    def __init__(self, guid: int) -> None:
        self.guid = guid

    def open(self) -> None: ...
    def push_handlers(self, handlers: object) -> None: ...
    def remove_handlers(self, handlers: object) -> None: ...


class Monkey:
    """Left to chance it would stay near the title, so it favours the buttons that it has tried least."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.seen: set[str] = set()
        self.rounds = 0
        self.cooked = False
        self._tried: defaultdict[tuple[type, str], float] = defaultdict(float)
        self._start_game()
        from arcade import key

        self._keys = sorted({value for name, value in vars(key).items() if name.isupper() and type(value) is int})
        self._usual_keys = [key.UP, key.DOWN, key.LEFT, key.RIGHT, key.ENTER, key.SPACE, *b"wasd1234qezyvcx/"]
        self._modifiers = [0] * 6 + [key.MOD_ACCEL, key.MOD_SHIFT, key.MOD_ALT, key.MOD_ACCEL | key.MOD_SHIFT]
        self._habits: dict[Callable[[], None], float] = {
            self._press_key: 30, self._release_key: 20, self._type: 8, self._aim: 6, self._click: 6,
            self._drag: 6, self._move: 6, self._scroll: 3, self._use_pad: 10, self._plug: 0.5,
            self._escape: 0.7, self._change_focus: 0.3, self._resize: 0.06, self._close: 0.02,
        }  # fmt: skip

    def _start_game(self) -> None:
        self.window = open_window(Content.load(), SMALL, visible=False)
        from game.ui.screens.packs import use_chosen_pack
        from game.ui.screens.title import TitleScreen

        self._pads: list[Pad] = []
        self.window.show(TitleScreen(self.window))
        use_chosen_pack(self.window)

    def act(self) -> None:
        """One event, and then perhaps some time and a frame."""
        self.random.choices(list(self._habits), list(self._habits.values()))[0]()
        if self.window.closing:
            self._start_game()
        if self.random.random() < 0.3:
            self.window.on_update(self.random.choice((0, 1 / 60, 1 / 60, 0.1, 5)))
        if self.random.random() < 0.02 / (1 + self.rounds**2):
            self._sit_out_round()
        if type(self.window.top).__name__ not in self.seen or not self.random.randrange(DRAW_EVERY):
            self._draw()

    def _draw(self) -> None:
        from game.ui.screens.play import PlayScreen

        if isinstance(top := self.window.top, PlayScreen) and isinstance(level := top.match.setup.level, KitchenLevel):
            self.cooked |= level.menu.has_parts
        self.window.on_draw()
        self.window.flip()
        self.seen |= {kind.__name__ for kind in type(self.window.top).__mro__}

    def _sit_out_round(self) -> None:
        from game.ui.screens.play import PlayScreen

        if isinstance(screen := self.window.top, PlayScreen):
            for tenths in itertools.takewhile(lambda _: self.window.top is screen, itertools.count()):
                self.window.on_update(0.1)
                if tenths > 10 * LONGEST_ROUND_SECONDS:  # Some wait for the player for ever, with the clock stopped.
                    screen.session.recorder.stop()
            self.rounds += screen not in self.window.screens

    def _press_key(self) -> None:
        symbol = self.random.choice(self._usual_keys if self.random.random() < 0.7 else self._keys)
        self._strike(symbol, self.random.choice(self._modifiers))
        if symbol < 0x7F:
            self.window.input.on_text(chr(symbol))

    def _strike(self, symbol: int, modifiers: int) -> None:
        from game.ui.input.keyboards.keyboard import Keystroke

        self.window.input.key_up(symbol)  # Or else it would be taken for a repeat.
        self.window.input.key_down(Keystroke(symbol, symbol, modifiers))

    def _release_key(self) -> None:
        held = [symbol for symbol in self.window.held if isinstance(symbol, int)]
        for symbol in self.random.sample(held, min(2, len(held))) or [self.random.choice(self._keys)]:
            self.window.input.key_up(symbol)

    def _escape(self) -> None:
        from arcade import key

        self._strike(key.ESCAPE, 0)

    def _type(self) -> None:
        from arcade import key

        if self.random.random() < 0.3:
            self.window.input.on_text_motion(key.MOTION_BACKSPACE)
        else:
            self.window.input.on_text(self.random.choice(TEXTS))

    def _anywhere(self) -> tuple[int, int]:
        """A drag may go outside the window."""
        width, height = self.window.size
        return self.random.randint(-9, width + 9), self.random.randint(-9, height + 9)

    def _aim(self) -> None:
        """Click on a widget or, with a pad, confirm it."""
        window, bounds = self.window, self.window.ui_canvas.bounds

        def name(widget: "Widget") -> tuple[type, str]:
            return type(window.top), widget.label

        if widgets := [widget for widget in window.top.widgets if name(widget)[1] != "Quit"]:
            widget = min(widgets, key=lambda widget: self._tried[name(widget)] + self.random.random())
            self._tried[name(widget)] += FAVOURITES.get(widget.label.partition(" ")[0], 1)
            x = round((widget.box.x - bounds.left) / bounds.width * window.width)
            y = round((bounds.bottom - widget.box.y) / bounds.height * window.height)
            if self._pads and self.random.random() < 0.5:
                window.on_mouse_motion(x, y, 0, 0)
                window.pads.on_button_release(self._pads[0], "a")
                window.pads.on_button_press(self._pads[0], "a")
            else:
                self._click_at(x, y, 1)

    def _click(self) -> None:
        self._click_at(*self._anywhere(), self._button())

    def _click_at(self, x: int, y: int, button: int) -> None:
        self.window.on_mouse_press(x, y, button, 0)
        self.window.on_mouse_release(x, y, button, 0)

    def _button(self) -> int:
        return self.random.choice((1, 1, 1, 2, 4))

    def _drag(self) -> None:
        """Only a part of one, so that anything can happen in the middle of it."""
        window, place, button = self.window, self._anywhere(), self._button()
        self.random.choice((window.on_mouse_press, window.on_mouse_release))(*place, button, 0)
        window.on_mouse_drag(*self._anywhere(), 1, 1, button, 0)

    def _move(self) -> None:
        self.window.on_mouse_motion(*self._anywhere(), 1, 1)

    def _scroll(self) -> None:
        self.window.on_mouse_scroll(*self._anywhere(), 0, self.random.choice((-1, 1, 0, 0.1, -40, 40)))

    def _plug(self) -> None:
        if self.random.randrange(5) < len(self._pads):
            self.window.pads.disconnect(self._pads.pop(self.random.randrange(len(self._pads))))
        else:
            self._pads.append(Pad(self.random.randrange(3)))
            self.window.pads.connect(self._pads[-1])

    def _use_pad(self) -> None:
        if not self._pads:
            self._plug()
        pads = self.window.pads
        pad = self.random.choice(self._pads)
        button = self.random.choice(PAD_BUTTONS)
        x, y = self.random.uniform(-1, 1), self.random.uniform(-1, 1)
        match self.random.randrange(6):
            case 0:
                pads.on_button_press(pad, button)
            case 1 | 2:
                pads.on_button_release(pad, button)
            case 3:
                pads.on_stick_motion(pad, "leftstick", (x, y))
            case _:
                pads.on_dpad_motion(pad, (round(x), round(y)))

    def _change_focus(self) -> None:
        (self.window.on_deactivate if self.window.focused else self.window.on_activate)()

    def _resize(self) -> None:
        self.window.set_size(*(self.random.choice(SHAPES) if self.window.size == SMALL else SMALL))
        self._draw()

    def _close(self) -> None:
        self.window.on_close()


def every_screen() -> set[str]:
    """The names of all kinds of screen. A window must have been opened."""
    import game.ui
    from game.ui.screens.screen import Screen

    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    kinds: list[type] = [Screen]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.__name__ for kind in kinds[1:]}


def _watch_writes() -> set[Path]:
    """A set that gains each file that this process opens for writing, bar Python's own caches."""
    written: set[Path] = set()

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int) and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            path = Path(os.fsdecode(arguments[0]))
            if path != Path(os.devnull) and "__pycache__" not in path.parts:
                written.add(path)

    sys.addaudithook(note)
    return written


def run(seed: int, events: int) -> Report:
    """In a new home folder, with a pack and a broken one. Odd seeds begin with the career finished."""
    with tempfile.TemporaryDirectory(" Обед é") as home, mock.patch.dict(os.environ, LUNCHRUSH_HOME=home):
        for name, text in (("Crème brûlée", ""), ("broken", "name = [")):
            (pack := home_folder() / "packs" / name).mkdir(parents=True)
            (pack / "pack.toml").write_text(text)
        if seed % 2:
            fill_profile(Content.load(), 10)
        if seed in COOKING:
            seats = [ChefSetup(manual=seed > 2), *[ChefSetup(player="novice")] * 3]
            lineup = Lineup(level=COOKING[seed], versus=False, seats=seats)
            open_settings().change(lambda settings: setattr(settings, "lineup", lineup))
        monkey = Monkey(seed)
        written = _watch_writes()  # Only now: ctypes uses temporary files to find libraries.
        with mock.patch("secrets.randbelow", monkey.random.randrange):  # The rounds' seeds.
            for number in range(events):
                try:
                    monkey.act()
                except Exception as error:
                    error.add_note(f"Seed {seed}, event {number}, on {monkey.window.screens}")
                    raise
        monkey.window.shut()
        strays = {path for path in written if not path.resolve().is_relative_to(Path(home).resolve())}
        return Report(monkey.seen & every_screen(), monkey.rounds, monkey.cooked, strays)


def measure() -> Iterator[Figure]:
    reports = [run(seed, EVENTS) for seed in SEEDS]
    screens = every_screen()
    missed = screens.difference(*(report.screens for report in reports))
    strays = {path for report in reports for path in report.strays}
    for trouble in sorted(map(str, missed | strays)):
        print(f"  {trouble}")
    yield Figure("events with no exception", len(SEEDS) * EVENTS, "", at_least=100_000)
    yield Figure("kinds of screen reached", len(screens - missed), "", at_least=len(screens))
    yield Figure("rounds played to their results", sum(report.rounds for report in reports), "", at_least=1)
    yield Figure("runs that played a cooking kitchen", sum(report.cooked for report in reports), "", at_least=1)
    yield Figure("files written outside the home folder", len(strays), "", at_most=0)
