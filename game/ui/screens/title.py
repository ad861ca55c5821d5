"""Shows the title screen, with bots cooking behind it."""

import math
from collections.abc import Callable
from functools import partial

from game.content.checks.teams import usual_chefs
from game.content.levels import KitchenLevel
from game.content.loading.loader import LevelFile
from game.session.loop import Session, new_seed
from game.session.match import Match
from game.sim.shared.setup import ChefSetup, Setup
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CREAM, GOLD, GREEN, INK, TEAL
from game.ui.draw.fonts import fitted
from game.ui.draw.geometry import Box
from game.ui.scenes.kitchen.scene import KitchenScene
from game.ui.scenes.room import draw_menu_room
from game.ui.screens.career import CareerScreen
from game.ui.screens.how_to import HowToScreen
from game.ui.screens.level_picker import LevelPicker
from game.ui.screens.match import MatchScreen
from game.ui.screens.packs import PacksScreen
from game.ui.screens.screen import Screen, Window
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.staging import staging_for
from game.ui.widgets.controls import Button
from game.ui.widgets.parts import tag

STAGE = Box(430, 110, 840, 510)
DEMOS = "burger-joint", "classic", "soup-kitchen"
"""The bots play these in turn. With a pack they play only the classic kitchen, which is where its changes show."""
HEAD_START_TICKS = 400
"""The demo starts this many ticks into its round, so that customers are already waiting."""


class TitleScreen(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._demo: tuple[Session, KitchenScene] | None = None
        self._demos_played = 0
        self.build()

    def build(self) -> None:
        window = self.window
        main: list[tuple[str, Callable[[], object], str]] = [
            ("Kitchen", self._opener(MatchScreen), "ui/salad"),
            ("Career", self._opener(CareerScreen), "map/career"),
            ("Pizza Counter", self._choose_pizza, "map/pizza"),
        ]
        self._kept = kept = window.saved_rounds.kept()
        if kept:
            main.insert(0, ("Continue", partial(window.navigator.to_saved_round, kept), "ui/play"))
        for number, (label, action, picture) in enumerate(main):
            box = Box(56, 610 + (number - len(main)) * (78 if kept else 90), 350, 66 if kept else 76)
            self.add(Button(box, label, action, icon=picture, colour=GREEN if label == "Continue" else CREAM))
        small: list[tuple[str, Callable[[], object], str]] = [
            ("How to play", self._opener(HowToScreen), "ui/book"),
            ("Settings", self._opener(SettingsScreen), "ui/settings"),
            ("Editor", window.navigator.to_editor, "ui/editor"),
            ("Packs", self._opener(PacksScreen), "ui/pack"),
            ("Quit", window.on_close, "ui/door"),
        ]
        for number, (label, action, picture) in enumerate(small):
            self.add(Button(Box(56 + number * 237, 640, 220, 54), label, action, icon=picture))

    def _opener(self, screen: Callable[[Window], Screen]) -> Callable[[], None]:
        return lambda: self.window.open(screen(self.window))

    def data_changed(self) -> None:
        self.leave()
        self.rebuild()

    def uncovered(self) -> None:
        self.rebuild()

    def _choose_pizza(self) -> None:
        """Offer the endless counters, and any counter levels that a pack has left out of its career."""
        content, career = self.window.content, self.window.content.career.levels
        counters = content.ids_in_mode("pizza") + content.ids_in_mode("burger")
        ids = [name for name in counters if name == "pizza" or name not in career]
        self.window.open(LevelPicker(self.window, ids, "pizza", self._play_alone, heading="Pizza Counter"))

    def _play_alone(self, file: LevelFile) -> None:
        window = self.window
        cook = ChefSetup(name=window.settings.value.lineup.seats[0].name)
        setup = Setup.of(window.content, file, [cook], new_seed())
        window.navigator.to_round(lambda: Match(setup))

    def _demo_round(self) -> tuple[Session, KitchenScene] | None:
        """Return the bots' round behind the menu, or None if their kitchen has been made unplayable."""
        if self._demo and self._demo[0].state.ending:
            self._demos_played += 1
            self.leave()
        content = self.window.content
        file = content.level_file("classic" if content.pack else DEMOS[self._demos_played % len(DEMOS)])
        if not self._demo and not file.errors and isinstance(file.level, KitchenLevel):
            setup = Setup.of(self.window.content, file, ["regular"] * usual_chefs(file.level), new_seed())
            session = Session(setup)
            session.run_to(HEAD_START_TICKS)
            self._demo = session, KitchenScene(session.state, staging_for(self.window, setup, quiet=True))  # type: ignore[arg-type]
        return self._demo

    def update(self, seconds: float) -> None:
        if demo := self._demo_round():
            session, scene = demo
            scene.advance(seconds, session.step, lambda: bool(session.state.ending))

    def leave(self) -> None:
        self._demo = None

    def paint(self, canvas: Canvas) -> None:
        if demo := self._demo_round():
            demo[1].draw_room(canvas, STAGE)
        else:
            draw_menu_room(canvas, "")
        if self.window.content.pack:
            tag(canvas, self.window.content.pack_name, 231, 236, 22, TEAL)
        if self._kept:
            name, size = fitted(f"Unfinished: {self._kept.level_name}", 16, 320)
            tag(canvas, name, 231, 276, size, INK, GOLD)
        canvas.picture("ui/logo", 252, 116 + math.sin(self.idle_time * 2) * 3, 480)
