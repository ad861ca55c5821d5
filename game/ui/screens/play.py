"""Shows a round being played: the countdown, the input, and the way to the results."""

import dataclasses
import itertools
from collections.abc import Iterable
from functools import partial

from game.content.loading.differences import differences
from game.content.loading.loader import Content
from game.errors import GameError
from game.progress.settle import Stakes
from game.session.loop import Session, new_seed
from game.session.match import Match
from game.session.saved_rounds import RunningRound
from game.sim.shared.commands import Command
from game.sim.shared.setup import Setup
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOLD, INK, WHITE
from game.ui.draw.geometry import Box, pop
from game.ui.input.controls import ANY_KEYS, KEYBOARDS, Device, Press, is_pad
from game.ui.input.person import Person
from game.ui.scenes.choose import scene_for
from game.ui.scenes.coach import Coach, Prompt, draw_coaching
from game.ui.scenes.countdown import Countdown, draw_controls
from game.ui.scenes.goals import draw_star_meter
from game.ui.scenes.kitchen.scene import KitchenScene
from game.ui.scenes.preloading import preload_letters
from game.ui.screens.debrief import ENDINGS
from game.ui.screens.pause import PauseScreen
from game.ui.screens.results import ResultsScreen
from game.ui.screens.round_figures import round_figures
from game.ui.screens.screen import Screen, Window
from game.ui.screens.staging import staging_for
from game.ui.widgets.parts import tag

RESULTS_DELAY_SECONDS = 1.6
BOTS_ALONE_SPEED, SKIPPING_SPEED = 4, 60
"""Once every person's clock has run out, the bots finish theirs quickly."""
BANNER_SIZE, BANNER_LETTERS = 84, "".join(banner for banner, _ in ENDINGS.values())


def share_devices(window: Window, match: Match) -> list[list[Device]]:
    """Return each human chef's devices, of which prompts name the first. Someone playing alone may use any."""
    people = len(match.setup.humans)
    if people == 1:
        chosen = [device for device in match.devices if device in window.devices]
        return [[*(chosen or [window.last_device]), *window.devices, ANY_KEYS]]
    dealt = (match.devices if len(match.devices) >= people else [*KEYBOARDS, "pad 1", "pad 2"])[:people]
    # Whoever goes on with a kept round and has lost their pad may use keys that nobody else has.
    spare = (device for device in KEYBOARDS if device not in dealt)
    return [[device, *itertools.islice(spare, int(device not in window.devices))] for device in dealt]


class PlayScreen(Screen):
    def __init__(self, window: Window, match: Match) -> None:
        super().__init__(window)
        self.match, setup = match, match.setup
        shares = share_devices(window, match)
        self.people = {
            chef: Person(share, partial(self._is_in_long_push, chef))
            for chef, share in zip(setup.humans, shares, strict=True)
        }
        self.session = Session(match.resume or setup, list(self.people.values()))
        self._stakes: Stakes = "none" if match.reloaded else match.stakes
        self.running = RunningRound(window.saved_rounds, self.session, self._stakes, [share[0] for share in shares])
        act_keys = {chef: window.bindings.label(person.devices[0], "act") for chef, person in self.people.items()}
        staging = staging_for(window, setup, career=self._stakes == "career", act_keys=act_keys, bots=self.session.bots)
        self.scene = scene_for(self.session.state, staging)
        self.background = staging.palette.ground
        if isinstance(self.scene, KitchenScene):
            self.banner_gap = 2  # Better to hide the scores than the stoves.
        self.coach = Coach(self.scene)
        self.countdown = Countdown(window.audio.play)
        if match.resume or match.reloaded:
            self.countdown.skip()
        self._tune = setup.catalog.themes[setup.level.theme].tune
        window.audio.prepare(self._tune)
        self._seconds_since_end = 0.0
        self._bots_speed = BOTS_ALONE_SPEED
        self._reloaded: Setup | None = None

    def update(self, seconds: float) -> None:
        state = self.session.state
        self.running.pass_time(seconds)
        self.countdown.update(seconds)
        if self.countdown.running:
            self.scene.update(seconds)
            self.uncovered()
            return
        speed = self._bots_speed if self._only_bots_left else self.match.setup.game_speed
        self.scene.advance(seconds * speed, self.session.step, lambda: bool(state.ending) or self._waits_for_learner())
        if state.ending:
            if not self._seconds_since_end:
                self.window.audio.play("round_over")
                self.running.finish()
            self._seconds_since_end += seconds
            if self._seconds_since_end > RESULTS_DELAY_SECONDS:
                outcome = self.running.finish()
                self.window.show(ResultsScreen(self.window, self.session, self.match, outcome, self.again, self.quit))

    def update_behind(self, seconds: float) -> None:
        self.running.pass_time(seconds)

    @property
    def _only_bots_left(self) -> bool:
        state = self.session.state
        return (
            bool(self.people) and not state.ending and not any(state.chefs[chef].clock.running for chef in self.people)
        )

    def _is_in_long_push(self, chef: int) -> bool:
        return isinstance(self.scene, KitchenScene) and self.scene.state.chefs[chef].busy.task == "unload"

    def _prompt(self) -> Prompt | None:
        """Return the coach's prompt, if there is one. A lesson teaches the first human chef."""
        if not self.countdown.running:
            for chef, person in self.people.items():
                return self.coach.prompt(chef, person.devices[0])
        return None

    def _waits_for_learner(self) -> bool:
        prompt = self._prompt() if self.match.stakes == "career" and self.match.setup.level.lesson else None
        return bool(prompt and prompt.stops_clock) and not any(person.has_tapped for person in self.people.values())

    def again(self) -> None:
        """Start the round again. In the career this goes by way of the map, since items are chosen for each round."""
        window, match = self.window, self.match
        self.running.finish()
        if match.stakes == "career":
            window.navigator.to_career(match.setup.level_id, brief=True)
            return
        try:
            setup = match.setup_from(window.content)
        except GameError:  # Its errors are on screen already.
            setup = match.setup
        match = dataclasses.replace(match, setup=setup.changed(seed=new_seed()), resume=None, reloaded=False)
        window.show(PlayScreen(window, match.with_assists(window.settings.value)))

    def quit(self) -> None:
        self.running.finish()
        if self.window.parked:
            self.window.unpark()
        elif self.match.stakes == "career":
            self.window.navigator.to_career(self.match.setup.level_id)
        elif self.match.from_set_up:
            self.window.navigator.to_match_set_up()
        else:
            self.window.navigator.to_title()

    def keep_for_later(self) -> None:
        self.running.keep()
        self.window.navigator.to_title()

    def may_close(self) -> bool:
        if trouble := self.running.save_now():
            self.pause()
            self.window.warn_before_closing(trouble)
        return not trouble

    def leave(self) -> None:
        if self.window.closing:
            self.running.keep()
        else:
            self.running.finish()

    def check_data(self, content: Content) -> Iterable[str]:
        self._reloaded = self.match.setup_from(content)
        return differences(self.match.setup.level.model_dump(), self._reloaded.level.model_dump())

    def data_changed(self) -> None:
        if self._reloaded and self._reloaded.model_dump() != self.match.setup.model_dump():
            match = dataclasses.replace(self.match, setup=self._reloaded, resume=None, reloaded=True)
            paused = self is not self.window.top
            self.window.show(screen := PlayScreen(self.window, match), wipe=False)
            if paused and self.window.focused:  # A designer who is in another window wants to see it run.
                screen.pause()

    def figures(self) -> Iterable[str]:
        return round_figures(self.session, self.scene.particles)

    def back(self) -> None:
        if self.window.parked:
            self.quit()
        else:
            self.pause()

    def pause(self) -> None:
        if not self.session.state.ending and self is self.window.top:
            self.window.open(PauseScreen(self.window, self))

    def unplugged(self) -> list[Device]:
        return [person.devices[0] for person in self.people.values() if person.devices[0] not in self.window.devices]

    def devices_changed(self) -> None:
        if len(self.people) == 1:
            for person in self.people.values():
                person.devices = [person.devices[0], *self.window.devices, ANY_KEYS]
        if self.unplugged():
            self.pause()

    @property
    def tune(self) -> str:
        return "" if self.session.state.ending else self._tune + "_hurry" * self.scene.near_the_end

    def lost_focus(self) -> None:
        if self.people:
            self.pause()

    def uncovered(self) -> None:
        for person in self.people.values():
            person.hold_only([press for press in self.window.held.values() if press])

    def key_at(self, place: int) -> bool:
        return self._tap(self.scene.command_for_key(place))

    @property
    def _pause_button(self) -> Box:
        bounds = self.window.ui_canvas.bounds
        return Box(bounds.right - 54, bounds.top + 8, 44, 44)

    def click(self, x: float, y: float) -> None:
        if self._pause_button.holds(x, y):
            self.pause()
        else:
            self._tap(self.scene.command_for_click(x, y))

    def _tap(self, command: Command | None) -> bool:
        if command is None:
            return False
        for person in self.people.values():
            person.tap(command)
        return True

    def press(self, press: Press) -> None:
        if press.control == "pause":
            self.pause()
        elif press.control == "back" and not is_pad(press.device):  # B is too near A to stop a round.
            self.back()
        elif press.control == "act" and self._only_bots_left:
            self._bots_speed = SKIPPING_SPEED
        for person in self.people.values():
            person.change(press, True)
            if press.device in person.devices and (command := self.scene.command_for_press(press)):
                person.tap(command)

    def release(self, press: Press) -> None:
        for person in self.people.values():
            person.change(press, False)

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
        canvas.preload("banner", lambda: preload_letters(canvas, BANNER_LETTERS, BANNER_SIZE, outline=INK))
        canvas.picture("ui/pause", self._pause_button.x, self._pause_button.y, 44)
        if self._stakes == "career" and not self.match.setup.level.lesson:
            draw_star_meter(canvas, self.session.state, self._pause_button.x, self._pause_button.bottom + 28)
        if self.window.parked:
            tag(canvas, "Esc: back to the editor", canvas.bounds.left + 110, canvas.bounds.top + 22)
        if self is not self.window.top:
            return
        if prompt := self._prompt():
            draw_coaching(canvas, self.scene, prompt)
        if self._only_bots_left:
            act_key = next(iter(self.scene.staging.act_keys.values()))
            words = f"Your time is up, and the bots are using the rest of theirs. {act_key}: skip"
            tag(canvas, words, 640, canvas.bounds.bottom - 112, 22, INK, GOLD)
        if ending := self.session.state.ending:
            canvas.text(
                ENDINGS[ending][0], 640, 340, BANNER_SIZE, WHITE, outline=INK, grow=pop(self._seconds_since_end * 4)
            )
        else:
            self.countdown.draw(canvas)
        if self.countdown.running and isinstance(self.scene, KitchenScene):
            for chef, person in self.people.items():
                draw_controls(canvas, self.scene, chef, person.devices[0])
