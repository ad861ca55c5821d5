"""Shows a recorded round, with pause, speed and seeking. One that cannot be played shows its result."""

from functools import partial

from game.replay.file import Replay
from game.replay.playback import Playback
from game.sim.ecs.ticks import to_ticks
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CHEFS, GOLD, INK, MINT, MUTED, NIGHT, RED, TEAL, WHITE
from game.ui.draw.geometry import Box, clamp, in_a_row
from game.ui.input.controls import Press
from game.ui.scenes.choose import scene_for
from game.ui.scenes.figures import draw_chef
from game.ui.scenes.room import draw_menu_room
from game.ui.screens.screen import Screen, Window
from game.ui.screens.staging import staging_for
from game.ui.widgets.controls import Button
from game.ui.widgets.parts import bar, clock_text, panel

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SKIP_TICKS = to_ticks(5)
ZOOM = 0.84
TIMELINE = Box(110, 622, 1060, 12)
TROUBLE = ("walkout", "wrong_dish", "mistake")


class ReplayScreen(Screen):
    background = NIGHT

    def __init__(self, window: Window, replay: Replay) -> None:
        super().__init__(window)
        self.replay, self.paused, self.speed = replay, False, 1.0
        self.playback: Playback | None = None
        self.add_back_button(Box(30, 660, 150, 46))
        if replay.plays:
            self.seek(0)
            self._pause_button = self.focus = self.add(
                Button(Box(550, 660, 180, 46), "Pause", self._pause, key="Space")
            )
            self.add(Button(Box(400, 660, 140, 46), "-5 s", partial(self._skip, -1), key="Left"))
            self.add(Button(Box(740, 660, 140, 46), "+5 s", partial(self._skip, 1), key="Right"))
            self.add(Button(Box(920, 660, 150, 46), "Slower", partial(self._change_speed, -1), key="Down"))
            self.add(Button(Box(1080, 660, 150, 46), "Faster", partial(self._change_speed, 1), key="Up"))

    @property
    def tick(self) -> int:
        return self.playback.round.state.now if self.playback else self.replay.result.ticks

    def seek(self, tick: int) -> None:
        self.playback = self.playback or Playback(self.replay)
        self.playback.seek(tick)
        round_ = self.playback.round
        self.scene = scene_for(round_.state, staging_for(self.window, round_.setup))
        self.background = self.scene.staging.palette.ground

    def _skip(self, direction: int) -> None:
        self.seek(max(0, self.tick + direction * SKIP_TICKS))

    def _change_speed(self, step: int) -> None:
        self.speed = SPEEDS[int(clamp(SPEEDS.index(self.speed) + step, 0, len(SPEEDS) - 1))]

    def _pause(self) -> None:
        if self.playback and self.playback.finished:
            self.seek(0)
        self.paused = not self.paused

    def update(self, seconds: float) -> None:
        if playback := self.playback:
            self.paused |= playback.finished
            self._pause_button.label = "Again" if playback.finished else "Play" if self.paused else "Pause"
            if not self.paused:
                self.scene.advance(seconds * self.speed, playback.step, lambda: playback.finished)

    def press(self, press: Press) -> None:
        if not self.playback or press.control == "back":
            super().press(press)
        elif press.control in ("left", "right"):
            self._skip(1 if press.control == "right" else -1)
        elif press.control in ("up", "down"):
            self._change_speed(1 if press.control == "up" else -1)
        else:
            self._pause()

    def click(self, x: float, y: float) -> None:
        if self.playback and TIMELINE.grown(16).holds(x, y):
            self.seek(round(clamp((x - TIMELINE.left) / TIMELINE.width) * self.replay.result.ticks))
        super().click(x, y)

    def back(self) -> None:
        if len(self.window.screens) > 1:
            super().back()
        else:
            self.window.navigator.to_title()

    def paint(self, canvas: Canvas) -> None:
        bounds, ticks = canvas.bounds, self.replay.result.ticks
        if self.playback:
            zoom = min(ZOOM, (TIMELINE.top - 18 - bounds.top) / bounds.height)
            with canvas.view(zoom, 640 * (1 - zoom), bounds.top * (1 - zoom), zoom):
                self.scene.draw(canvas)
            side = bounds.width * (1 - zoom) / 2
            foot = bounds.top + bounds.height * zoom
            for left in (bounds.left, bounds.right - side):
                canvas.fill(Box(left, bounds.top, side, foot - bounds.top), NIGHT)
            canvas.fill(Box(bounds.left, foot, bounds.width, bounds.bottom - foot), NIGHT)
            canvas.text(f"Replay  x{self.speed:g}", 290, 672, 22, GOLD)
        else:
            self._draw_result(canvas)
        bar(canvas, TIMELINE, self.tick / max(1, ticks), TEAL)
        canvas.cached("timeline", self.replay.id, lambda: self._draw_marks(canvas))
        canvas.box(Box.around(self._x_of(self.tick), TIMELINE.y, 12, 28), WHITE, 6, thickness=2)
        canvas.text("Dots: served. Red: trouble.", 290, 697, 14, MINT, width=200)
        canvas.text(clock_text(self.tick), 60, TIMELINE.y, 20, MINT, width=90)
        canvas.text(clock_text(ticks), 1220, TIMELINE.y, 20, MINT, width=90)

    def _x_of(self, tick: int) -> int:
        return round(TIMELINE.left + TIMELINE.width * tick / max(1, self.replay.result.ticks))

    def _draw_marks(self, canvas: Canvas) -> None:
        """Draw the timeline's marks: orders served above the line, in their chefs' colours, and trouble below it."""
        marks = {
            (self._x_of(to_ticks(event["t"])), event["type"] == "served"): int(event.get("chef", 1))
            for event in self.replay.events
            if event["type"] in ("served", *TROUBLE)
        }
        for (x, served), chef in marks.items():
            if served:
                canvas.box(Box.around(x, TIMELINE.top - 5, 10, 10), CHEFS[chef - 1], 5, line=WHITE, thickness=1)
            else:
                canvas.fill(Box.around(x, TIMELINE.bottom + 7, 4, 12), RED)

    def _draw_result(self, canvas: Canvas) -> None:
        replay, card = self.replay, Box(190, 110, 900, 470)
        draw_menu_room(canvas, replay.level_name)
        panel(canvas, card)
        for chef, x in in_a_row(range(len(replay.chef_names)), card.x, 210):
            draw_chef(canvas, chef, x, 320, scale=1.5)
            canvas.text(replay.chef_names[chef], x, 360, 22, width=190)
            canvas.text(f"{replay.result.scores[chef]:,}", x, 406, 44, INK, width=190)
        canvas.text(f"{replay.result.served} served, {replay.result.walkouts} walked out", card.x, 470, 24, TEAL)
        note = "Another version of the game recorded this round, so only its result and timeline can be shown."
        canvas.text(note, card.x, 530, 18, MUTED, width=860)
