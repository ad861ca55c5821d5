"""Shows a round's results: who won, how everyone did, and the top 10."""

import math
from collections.abc import Callable

from arcade import key

from game.errors import counted
from game.progress.scores import top_ten_for
from game.progress.settle import Outcome
from game.session.loop import Session
from game.session.match import Match
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, CHEFS, GOLD, INK, MUTED, TEAL
from game.ui.draw.geometry import Box, ease_out, in_a_row
from game.ui.scenes.figures import draw_chef
from game.ui.scenes.particles import Particles
from game.ui.scenes.room import draw_menu_room
from game.ui.screens.debrief import ENDINGS, debrief
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.screen import Screen, Window
from game.ui.screens.staging import hats_worn
from game.ui.screens.top_ten import draw_top_ten
from game.ui.widgets.controls import Button
from game.ui.widgets.parts import badge, panel, tag

STAR_SECONDS = 0.55
ROOMY_LINES = 5
"""With more figures than this under each chef, the chefs are drawn smaller."""
SUMMARY = Box(70, 104, 690, 510)
TABLE = Box(780, 104, 430, 510)


class ResultsScreen(Screen):
    input_delay_seconds = 0.6

    def __init__(
        self, window: Window, session: Session, match: Match, outcome: Outcome, again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:  # fmt: skip
        super().__init__(window)
        self.setup = session.setup
        self.result = session.round.result()
        self.outcome = outcome
        self._again, self._leave = again, leave
        self._confetti = Particles(still=window.ui_canvas.still)
        self._hats = hats_worn(window)
        self._cheers = 0
        self._debrief = debrief(self.setup, [event for _, event in session.recorder.log], self.result)
        career, chefs = match.stakes == "career", len(self.setup.chefs)
        self._targets = [] if self.setup.versus or match.reloaded else self.setup.level.star_labels(chefs)
        self._stars = (
            outcome.stars if career or not self._targets else self.setup.level.stars_for(self.result.total, chefs)
        )
        self._landed = 0
        passed = career and self._stars > 0
        self._district_won = window.content.career.district_ended_by(self.setup.level_id) if passed else None
        stuck = career and self._targets and not passed and not window.progress.stars.get(self.setup.level_id)
        self._shortfall = f"It takes {self._targets[0]} to earn a star and go on. " if stuck else ""
        if match.reloaded:
            self._shortfall = "A change of data restarted this round, so it counts for nothing. "
        if stuck:
            window.notify("Shop items can help, and Settings has assists and a way to skip levels.")
        beaten = self.setup.versus and self.setup.humans and self.result.winner not in (None, *self.setup.humans)
        self._happy = self.result.total > 0 and (passed or not career) and not beaten
        self._add_buttons(session, career, window.content.career.level_after(self.setup.level_id) if passed else None)
        window.audio.play("win" if self._happy else "lose")

    def _add_buttons(self, session: Session, career: bool, following: str | None) -> None:
        window = self.window
        buttons: list[tuple[str, Callable[[], object], str]] = [
            ("Rematch" if self.setup.versus else "Play again", self._again, "R"),
            ("To the map" if career else "Leave", self._leave, "Esc"),
            ("Watch replay", lambda: window.open(ReplayScreen(window, session.recorder.replay())), ""),
        ]
        if following:
            buttons.insert(0, ("Next level", lambda: window.navigator.to_career(following, brief=True), ""))
        step = 240 if following else 300
        for number, (label, action, key_name) in enumerate(buttons):
            self.add(Button(Box(70 + number * step, 636, step - 14, 60), label, action, key=key_name))

    @property
    def heading(self) -> str:
        if self._district_won:
            return f"{self._district_won.name} is yours!"
        if not self.setup.versus:
            banner, why = ENDINGS[self.result.reason or "stopped"]
            total = f"{'Team total' if len(self.setup.chefs) > 1 else 'Score'}: {self.result.total:,}"
            return f"{banner} {total}" if why else total
        winner = self.result.winner
        return "A draw!" if winner is None else f"{self.setup.name_of(winner)} wins!"

    @property
    def tune(self) -> str:
        return "menu" if self.age > 2.5 else ""  # After the jingle.

    def back(self) -> None:
        self._leave()

    def key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.R and self.age >= self.input_delay_seconds:
            self._again()
        return symbol == key.R

    def update(self, seconds: float) -> None:
        self._confetti.update(self.age)
        if self._landed < self._stars and self.age > STAR_SECONDS * (self._landed + 1):
            self._confetti.burst("fx/sparkle", *self._star_place(self._landed), 24, 8, 220)
            self.window.audio.play("star")
            self._landed += 1
        if self._cheers < min(4, self.age * 4) and self._happy:
            self._confetti.burst("fx/confetti", 190 + 300 * self._cheers, 110, 14, 18, 420, CHEFS[self._cheers])
            self._cheers += 1

    def paint(self, canvas: Canvas) -> None:
        draw_menu_room(canvas, self.heading)
        panel(canvas, SUMMARY)
        count = len(self.setup.chefs)
        for chef, x in in_a_row(range(count), SUMMARY.x, min(280, 664 / count)):
            self._draw_chef(canvas, chef, x)
        self._draw_stars(canvas)
        if self._district_won and len(self.setup.chefs) > 1:  # The heading would have given it.
            tag(canvas, f"Team {self.result.total:,}", SUMMARY.left + 84, SUMMARY.top + 30, 16, TEAL)
        if walkouts := self.result.walkouts:
            tag(canvas, counted(walkouts, "walk-out"), SUMMARY.right - 84, SUMMARY.top + 30, 16, BRICK)
        why = ENDINGS[self.result.reason or "stopped"][1]
        words = f"{self._shortfall}{why or self._debrief.tip}"
        canvas.paragraph(
            words,
            Box(SUMMARY.left + 24, SUMMARY.bottom - 58, SUMMARY.width - 48, 50),
            18,
            BRICK if why or self._shortfall else TEAL,
            "centre",
        )
        panel(canvas, TABLE)
        draw_top_ten(canvas, TABLE, top_ten_for(self.window.progress, self.setup), self.outcome.places)
        if self.outcome.coins:
            canvas.picture("fx/coin", 1064, 666, 44)
            canvas.text(f"+{round(self.outcome.coins * ease_out(self.age)):,}", 1092, 666, 32, GOLD, align="left")
        if self.window.profile.trouble and self.outcome != Outcome():
            tag(canvas, "This is not saved yet", TABLE.x, TABLE.bottom, 18, BRICK)
        self._confetti.draw(canvas)

    def _star_place(self, number: int) -> tuple[float, float]:
        return SUMMARY.x + (number - 1) * 110, SUMMARY.top + 50

    def _draw_stars(self, canvas: Canvas) -> None:
        if not self._targets:
            canvas.text(self.setup.level.name, SUMMARY.x, SUMMARY.top + 44, 30, TEAL, width=380)
        for number, target in enumerate(self._targets):
            x, y = self._star_place(number)
            canvas.picture("ui/star_empty", x, y, 72)
            if number < self._stars and (fallen := (self.age - STAR_SECONDS * (number + 1)) * 5 + 1) > 0:
                canvas.picture(
                    "ui/star",
                    x,
                    y,
                    72,
                    grow=max(1, 3 - 2 * fallen),
                    alpha=min(1, fallen),
                    angle=max(0, 1 - fallen) * 90,
                )
            canvas.text(target, x, y + 48, 18, MUTED)

    def _draw_chef(self, canvas: Canvas, chef: int, x: float) -> None:
        score = self.result.scores[chef]
        won = self.setup.versus and self.result.winner == chef
        bob = abs(math.sin(self.idle_time * 5 + chef)) * 10 if won or (self._happy and not self.setup.versus) else 0
        lines = self._tally_lines(chef)
        foot, scale, step = (350, 1.2, 22) if len(lines) <= ROOMY_LINES else (312, 0.85, 19)
        draw_chef(canvas, chef, x, foot, bob=bob, scale=scale, hat=self._hats.get(chef))
        if won:
            canvas.picture("ui/crown", x, foot - (118 + bob) * scale, 50 * scale)
        badge(canvas, chef, x + 46, foot - 10, 34)
        canvas.text(self.setup.name_of(chef), x, foot + 24, 20, width=156)
        colour = BRICK if score < 0 else INK
        canvas.text(f"{round(score * ease_out(self.age)):,}", x, foot + 56, 40, colour, width=156)
        half = min(90, 300 / len(self.setup.chefs) - 2)
        for number, (what, count) in enumerate(lines.items()):
            y = foot + 90 + number * step
            canvas.text(what, x - half, y, 17, MUTED, align="left", width=2 * half - 40)
            canvas.text(str(count), x + half, y, 18, align="right")

    def _tally_lines(self, chef: int) -> dict[str, object]:
        """Give a chef's figures. Helping, washing and fires are listed only in a round that had any."""
        tallies, mode = self._debrief.tallies, self.setup.level.mode
        tally = tallies[chef]
        lines: dict[str, object] = {"Perfect" if mode == "pizza" else "Served": tally.served}
        if not self.setup.versus and any(each.helped for each in tallies):
            lines["Helped with"] = tally.helped
        if any(each.washed for each in tallies):
            lines["Washed"] = tally.washed
        if any(each.fires for each in tallies):
            lines["Fires put out"] = tally.fires
        lines["Wrong"] = tally.wrong
        if mode == "kitchen":
            lines |= {"Binned": tally.binned, "Boosters": f"{tally.boosters}/{tally.boosters_dropped}"}
        return lines | {"Best streak": tally.best_streak}
