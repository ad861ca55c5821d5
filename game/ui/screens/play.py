"""A round being played: the countdown, the fixed-step loop, and the way to the results."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.ecs.ticks import TICKS_PER_SECOND
from game.progress.scores import top_ten
from game.progress.settle import Outcome, Stakes, settle
from game.rules.commands import Command
from game.rules.setup import Setup
from game.session import Session, new_seed
from game.ui.colours import CHEFS, GOLD, INK, WHITE
from game.ui.debrief import ENDINGS
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box, pop
from game.ui.input.controls import BOUND_CONTROLS, Device, Press
from game.ui.input.person import Person
from game.ui.parts import direction_keys, tag
from game.ui.room import palette_for
from game.ui.scenes.choose import scene_for
from game.ui.scenes.kitchen.scene import KitchenScene
from game.ui.scenes.scene import Staging
from game.ui.screens import routes
from game.ui.screens.pause import PauseScreen
from game.ui.screens.results import ResultsScreen
from game.ui.screens.screen import Screen
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.window import GameWindow

COUNT_SECONDS = 0.7
CURTAIN_SECONDS = 1.6


@dataclass(frozen=True)
class Match:
    setup: Setup
    stakes: Stakes = "quick"


def start_match(window: "GameWindow", match: Callable[[], Match]) -> None:
    window.show(PlayScreen(window, match()))


def share_devices(devices: list[Device], people: int) -> list[list[Device]]:
    """Someone playing alone may use any device."""
    return [devices] if people == 1 else [devices[number : number + 1] for number in range(people)]


class PlayScreen(Screen):
    def __init__(self, window: "GameWindow", match: Match) -> None:
        super().__init__(window)
        self.match, setup = match, match.setup
        self.people = dict(
            zip(setup.humans, map(Person, share_devices(window.devices, len(setup.humans))), strict=True)
        )
        self.session = Session(setup, list(self.people.values()))
        act_keys = {
            chef: window.bindings.label(next(iter(person.devices)), "act")
            for chef, person in self.people.items()
        }
        best = max((entry.score for entry in top_ten(window.progress, setup)), default=0)
        coins = match.stakes == "career" or setup.level.mode == "burger"
        staging = Staging(
            palette_for(setup.catalog, setup.level), window.bindings, window.audio.play, coins, act_keys, best
        )
        self.scene, self.background = scene_for(self.session.view, staging), staging.palette.ground
        self.countdown = 3 * COUNT_SECONDS
        self._owed_ticks = self._curtain = 0.0
        self._outcome: Outcome | None = None
        self._pause_button = Button(Box(0, 0, 44, 44), "", self.back, icon="ui/pause")

    def update(self, seconds: float) -> None:
        self.scene.update(seconds)
        if self.countdown > 0:
            self._count_down(seconds)
        elif not self.session.view.ending:
            self._step(seconds)
        else:
            self.scene.before_tick()
            self._curtain += seconds
            if self._curtain > CURTAIN_SECONDS:
                self.show_results()

    def _count_down(self, seconds: float) -> None:
        before = math.ceil(self.countdown / COUNT_SECONDS) if self.age > seconds else None
        self.countdown -= seconds
        if math.ceil(self.countdown / COUNT_SECONDS) != before:
            self.window.audio.play("count" if self.countdown > 0 else "go")
        self.uncovered()

    def _step(self, seconds: float) -> None:
        self._owed_ticks += seconds * TICKS_PER_SECOND
        while self._owed_ticks >= 1 and not self.session.view.ending:
            self._owed_ticks -= 1
            self.scene.before_tick()
            self.scene.after_tick(self.session.step())
        if self.session.view.ending:
            self.window.audio.play("round_over")
            self._settle()

    def _settle(self) -> Outcome:
        if self._outcome is None:
            window, session, stakes = self.window, self.session, self.match.stakes
            session.stop()
            result = session.round.result()
            self._outcome = Outcome()
            if stakes != "none" and self.people and result.ticks:
                content = window.content
                self._outcome = window.profile.change(
                    lambda profile: settle(profile, content, session.id, stakes, session.setup, result)
                )
        return self._outcome

    def show_results(self) -> None:
        outcome, career = self._settle(), self.match.stakes == "career"
        self.window.show(ResultsScreen(self.window, self.session, outcome, career, self.again, self.quit))

    def again(self) -> None:
        """In the career this goes by way of the map, since items are chosen anew for each round."""
        self._settle()
        if self.match.stakes == "career":
            routes.to_career(self.window, self.match.setup.level_id, brief=True)
        else:
            setup = self.match.setup.model_copy(update={"seed": new_seed()})
            self.window.show(PlayScreen(self.window, Match(setup, self.match.stakes)))

    def quit(self) -> None:
        self._settle()
        if self.match.stakes == "career":
            routes.to_career(self.window, self.match.setup.level_id)
        else:
            routes.to_title(self.window)

    def leave(self) -> None:
        self._settle()
        self.session.close()

    def back(self) -> None:
        if not self.session.view.ending:
            self.window.open(PauseScreen(self.window, self.match.setup.level.mode, self.again, self.quit))

    def lost_focus(self) -> None:
        if self.people:
            self.back()

    def uncovered(self) -> None:
        for person in self.people.values():
            person.hold_only([press for press in self.window.held.values() if press])

    def key(self, symbol: int, modifiers: int) -> bool:
        return self._tap(self.scene.command_for_key(symbol))

    def click(self, x: float, y: float) -> None:
        if self._pause_button.box.holds(x, y):
            self.back()
        else:
            self._tap(self.scene.command_for_click(x, y))

    def _tap(self, command: Command | None) -> bool:
        if command is None:
            return False
        for person in self.people.values():
            person.tap(command)
        return True

    def press(self, press: Press) -> None:
        if press.control in ("back", "pause"):
            self.back()
        for person in self.people.values():
            person.change(press, True)
            if press.device in person.devices and (command := self.scene.command_for_press(press)):
                person.tap(command)

    def release(self, press: Press) -> None:
        for person in self.people.values():
            person.change(press, False)

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas, min(1, self._owed_ticks))
        self._pause_button.box = Box(canvas.bounds.right - 54, canvas.bounds.top + 8, 44, 44)
        canvas.picture("ui/pause", self._pause_button.box.x, self._pause_button.box.y, 44)
        if self is not self.window.top:
            return
        if ending := self.session.view.ending:
            canvas.text(ENDINGS[ending][0], 640, 340, 84, WHITE, outline=INK, grow=pop(self._curtain * 4))
        elif self.countdown > 0:
            self._draw_keys(canvas)
            count, share = divmod(self.countdown / COUNT_SECONDS, 1)
            canvas.text(
                str(min(3, int(count) + 1)), 640, 350, 150, WHITE, outline=INK, grow=pop((1 - share) * 4)
            )
        elif (ticks := self.session.view.now) < 30:
            canvas.text(
                "Go!", 640, 350, 150, GOLD, outline=INK, grow=pop(ticks / 8), alpha=min(1, 3 - ticks / 10)
            )

    def _draw_keys(self, canvas: Canvas) -> None:
        """Shows each person which chef is theirs."""
        if isinstance(self.scene, KitchenScene):
            for chef, person in self.people.items():
                figure, device = self.scene.figures[chef], next(iter(person.devices))
                x, y = self.scene.camera.to_screen(figure.x, figure.y - 110)
                tag(canvas, self.match.setup.name_of(chef), x, y - 12, 18, CHEFS[chef])
                labels = [self.window.bindings.label(device, control) for control in BOUND_CONTROLS[:4]]
                direction_keys(canvas, labels, x, self.scene.camera.to_screen(figure.x, figure.y)[1] + 48)
