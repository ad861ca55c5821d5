"""Shows a top 10, on the results or on a card of its own."""

from collections.abc import Collection, Sequence

from game.progress.profile import Score
from game.progress.scores import PLACES
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOLD, MUTED, SAND
from game.ui.draw.geometry import Box, in_a_row
from game.ui.screens.dialog import Popup
from game.ui.screens.screen import Window


def draw_top_ten(canvas: Canvas, box: Box, scores: Sequence[Score], lit: Collection[int] = ()) -> None:
    canvas.picture("ui/trophy", box.x - 90, box.top + 38, 54)
    canvas.text("Top 10", box.x + 10, box.top + 38, 32)
    for place in range(PLACES):
        row = Box(box.left + 16, box.top + 76 + place * 42, box.width - 32, 38)
        if place in lit:
            canvas.box(row, GOLD, 12, thickness=2)
        elif place % 2 == 0:
            canvas.box(row, SAND, 12, line=None, alpha=0.5)
        canvas.text(str(place + 1), row.left + 36, row.y, 20, MUTED, align="right")
        if place < len(scores):
            entry, marks = scores[place], _marks(scores[place])
            canvas.text(entry.name, row.left + 50, row.y, 20, align="left", width=row.width - (250 if marks else 150))
            for mark, y in in_a_row(marks, row.y, 15):
                canvas.text(mark, row.right - 90, y, 13, MUTED, align="right", width=104)
            canvas.text(f"{entry.score:,}", row.right - 12, row.y, 22, align="right", width=74)


def _marks(entry: Score) -> list[str]:
    bot = f"{'with' if entry.with_bot else 'against'} {entry.bot_skill or 'a bot'}"
    help_ = " and ".join(["items"] * entry.with_items + ["assists"] * entry.assisted)
    return [bot] * bool(entry.with_bot or entry.bot_skill) + [f"with {help_}"] * bool(help_)


class TopTenCard(Popup):
    def __init__(self, window: Window, heading: str, scores: Sequence[Score]) -> None:
        super().__init__(window, heading, 560, 610)
        self._scores = scores
        self.add_back_button(Box.around(640, self.card.bottom - 46, 200, 54), "Close")

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_top_ten(canvas, self.card.moved(0, 24), self._scores)
