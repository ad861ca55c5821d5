"""Shows walking distances and what the bots found, at the lower right of the editor."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.errors import counted
from game.sim.shared.setup import Player, Setup
from game.studio.editor.draft import Draft
from game.studio.editor.review import Review
from game.studio.editor.tools import Toolbox
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CREAM, GREEN, INK, MUTED
from game.ui.draw.fonts import text_width
from game.ui.draw.geometry import Box
from game.ui.editor.viewport import Viewport

if TYPE_CHECKING:
    from game.studio.balance.fairness import Fairness
    from game.studio.editor.tryout import Tryout, Verdict

LINE = 21
MOST_DISHES = 6


class Findings:
    def __init__(
        self,
        toolbox: Toolbox,
        viewport: Viewport,
        setup_for: Callable[[list[Player]], Setup | None],
        notify: Callable[[str], None],
    ) -> None:
        self._toolbox, self._viewport, self._setup_for, self._notify = toolbox, viewport, setup_for, notify
        self.tryout: Tryout | None = None
        self._tried: Draft | None = None
        self._walks: list[tuple[str, str]] = []
        self.offer: Box | None = None
        """This is the button that takes the star targets, while there is one."""

    @property
    def running(self) -> bool:
        return self.tryout is not None

    def toggle(self) -> None:
        from game.studio.editor.tryout import Tryout  # It brings the whole balance report with it.

        if self.running:
            self.stop()
        elif setup := self._setup_for(["regular"] * 4):
            self.tryout, self._tried = Tryout(setup), self._without_stars()

    def stop(self) -> None:
        if self.tryout:
            self.tryout.stop()
        self.tryout, self._viewport.heat = None, {}

    def _without_stars(self) -> Draft:
        return self._toolbox.history.draft.with_value(("stars",), None)

    def update(self) -> None:
        """Collect the bots' findings, or drop them if the kitchen has since been changed."""
        if self.tryout and self._tried != self._without_stars():
            self.stop()
        elif self.tryout:
            self.tryout.update()
            if self.tryout.failed:
                self.stop()
                self._notify("The bots' process died. Press F6 to try again.")
            elif verdict := self.tryout.verdict:
                self._viewport.heat = verdict.traffic

    def click(self, x: float, y: float) -> None:
        if self.tryout and self.offer and self.offer.holds(x, y):
            history = self._toolbox.history
            history.commit(history.draft.with_value(("stars",), self.tryout.stars))

    def draw(self, canvas: Canvas, side: Box, review: Review, age: float) -> float:
        """Draw from the bottom of the side panel upwards, and return the top of what was drawn."""
        tryout, lines = self.tryout, list[tuple[str, str]]()
        if self._viewport.show_reach:
            if not self._toolbox.dragging:  # Measuring a large kitchen would slow the brush.
                self._walks = _walk_lines(review)
            lines += self._walks
        stars = tryout and tryout.stars
        if tryout:
            lines += (
                _verdict_lines(tryout, tryout.verdict)
                if tryout.verdict
                else [("Bots are cooking" + "." * (int(age * 3) % 4), "")]
            )
            lines += [("Star targets" if stars else "Finding star targets...", "")] if tryout.verdict else []
            lines += [
                (counted(int(count), "chef"), " / ".join(map(str, targets))) for count, targets in (stars or {}).items()
            ]
        offered = bool(stars) and stars != self._toolbox.history.draft.value_at(("stars",))
        height = len(lines) * LINE + 16 + 44 * offered
        box = Box(side.left + 8, side.bottom - height - 8, side.width - 16, height)
        self.offer = Box(box.left + 10, box.bottom - 46, box.width - 20, 38) if offered else None
        if not lines:
            return side.bottom
        canvas.box(box, CREAM, 10, thickness=2)
        for number, (what, value) in enumerate(lines):
            y = box.top + 19 + number * LINE
            room = box.width - 24 - (min(144, text_width(value, canvas.readable(15))) + 6 if value else 0)
            canvas.text(what, box.left + 12, y, 15 if value else 16, MUTED if value else INK, align="left", width=room)
            canvas.text(value, box.right - 12, y, 15, align="right", width=144)
        if self.offer:
            canvas.box(self.offer, GREEN, 12)
            canvas.text("Use these targets", self.offer.x, self.offer.y, 18, width=200)
        return box.top - 6


def _walk_lines(review: Review) -> list[tuple[str, str]]:
    """List each chef's walk or, in a kitchen that cooks, the walk for each of the dishes that take most."""
    walks: list[tuple[str, float | None]]
    if review.dish_walks is None:
        heading = "Walk for an average order"
        walks = [(f"Chef {chef + 1}", review.walks.get(chef)) for chef in range(len(review.map.starts))]
    else:
        heading = "Walk for each dish" if len(review.dish_walks) <= MOST_DISHES else "The longest walks"
        walks = sorted(review.dish_walks.items(), key=lambda pair: -(pair[1] or 0))[:MOST_DISHES]
    return [
        (heading, ""),
        *((what, "cannot serve" if tiles is None else f"{tiles:.0f} tiles") for what, tiles in walks),
    ]


def _verdict_lines(tryout: "Tryout", verdict: "Verdict") -> list[tuple[str, str]]:
    lines = [
        (f"With {counted(tryout.chefs, 'regular bot')}", ""),
        ("Served", f"{verdict.served:.0f} a round, {verdict.rates.served:.0%}"),
        ("Walk-outs", f"{verdict.rates.walkouts:.0%}"),
    ]
    lines += [(f"Versus for {chefs}", _in_brief(fairness)) for chefs, fairness in tryout.fairness.items()]
    if tryout.chefs > 1 and not tryout.fairness:
        lines.append(("Versus", "no: built for co-op"))
    return lines


def _in_brief(fairness: "Fairness | None") -> str:
    if fairness is None:
        return "racing..."
    return f"favours {', '.join(map(str, fairness.favoured))}" if fairness.favoured else "looks fair"
