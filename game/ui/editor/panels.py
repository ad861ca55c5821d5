"""Draws the panels round the editor's kitchen: tool buttons, the palette, the problems and the status bar."""

from collections.abc import Callable

from game.content.problems import Fault
from game.content.schema.catalog import Catalog
from game.studio.editor.document import Document
from game.studio.editor.draft import Ink
from game.studio.editor.inks import palette, remedy
from game.studio.editor.review import Review
from game.studio.editor.wording import describe
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import AMBER, BLUSH, CREAM, GOLD, INK, MINT, MUTED, NIGHT, SAND, TEAL, WHITE
from game.ui.draw.fonts import wrapped
from game.ui.draw.geometry import Box, clamp
from game.ui.editor.viewport import draw_ink, tile_of
from game.ui.scenes.room import MENU_PALETTE
from game.ui.widgets.controls import Widget

COLUMNS = 4
SWATCH_W, SWATCH_H = 52, 46
SWATCH_ZOOM = 0.56
REMEDY_H = 24


class ToolButton(Widget):
    """Shows a command as a picture in the toolbar. Its label and key are shown in the status bar."""

    def __init__(
        self, box: Box, label: str, picture: str, action: Callable[[], object], lit: Callable[[], bool] = bool
    ) -> None:
        super().__init__(box, label, action)
        self._picture, self._lit = picture, lit

    def draw(self, canvas: Canvas, focused: bool) -> None:
        lit = self._lit()
        canvas.box(self.box, GOLD if lit else WHITE if focused else CREAM, 10, thickness=4 if lit else 2)
        canvas.picture(self._picture, self.box.x, self.box.y, 32, alpha=1 if self.enabled else 0.3)


class TilePalette:
    def __init__(self, review: Review) -> None:
        self.box = Box(0, 0, 0, 0)
        self._scrolled = 0.0
        """Scrolling is counted in rows. A touchpad sends fractions of one, which add up."""
        self._review, self.inks = review, palette(review)

    def stock(self, review: Review) -> None:
        if review is not self._review:
            self._review, self.inks = review, palette(review)
            self.scroll(0)

    def reveal(self, ink: Ink) -> None:
        """Scroll to an ink that is out of sight."""
        if ink in self.inks and all(ink != shown for shown, _ in self.swatches()):
            self.scroll(self.inks.index(ink) // COLUMNS - self._scrolled)

    @property
    def _top_row(self) -> int:
        return round(self._scrolled)

    def swatches(self) -> list[tuple[Ink, Box]]:
        shown = self.inks[self._top_row * COLUMNS :][: int((self.box.height - 26) // SWATCH_H) * COLUMNS]
        return [
            (
                ink,
                Box(
                    self.box.left + 8 + number % COLUMNS * SWATCH_W,
                    self.box.top + 6 + number // COLUMNS * SWATCH_H,
                    SWATCH_W,
                    SWATCH_H,
                ),
            )
            for number, ink in enumerate(shown)
        ]

    def ink_at(self, x: float, y: float) -> Ink | None:
        return next((ink for ink, box in self.swatches() if box.holds(x, y)), None)

    def scroll(self, rows: float) -> None:
        last = -(-len(self.inks) // COLUMNS) - (self.box.height - 26) // SWATCH_H
        self._scrolled = clamp(self._scrolled + rows, 0, max(0, last) if self.box.height else 0)

    def draw(self, canvas: Canvas, chosen: Ink) -> None:
        swatches = self.swatches()

        def paint() -> None:
            for ink, box in swatches:
                draw_ink(
                    canvas, ink, self._review.content.catalog, MENU_PALETTE, box.x / SWATCH_ZOOM, box.y / SWATCH_ZOOM
                )

        canvas.fill(self.box, SAND)
        with canvas.view(SWATCH_ZOOM, 0, 0, SWATCH_ZOOM):
            canvas.cached("palette", swatches, paint)
        for ink, box in swatches:
            if ink == chosen:
                canvas.box(box.grown(2), None, 11, line=AMBER, thickness=5)
        if self._top_row * COLUMNS + len(swatches) < len(self.inks):
            canvas.text("Scroll for more", self.box.x, self.box.bottom - 12, 14, MUTED)


def describe_ink(ink: Ink, catalog: Catalog) -> str:
    name = tile_of(ink, catalog).name
    return name[0].upper() + name[1:]


class ProblemList:
    def __init__(self) -> None:
        self.box = Box(0, 0, 0, 0)
        self._scrolled = 0.0

    def rows(self, review: Review) -> list[tuple[Fault, str, Box]]:
        faults, rows, top = review.faults, [], self.box.top + 36
        self._scrolled = clamp(self._scrolled, 0, max(0, len(faults) - 1))
        for fault in faults[round(self._scrolled) :]:
            text = describe(fault, review.draft)
            height = min(7, len(wrapped(text, 15, self.box.width - 32))) * 20 + 12
            height += REMEDY_H * bool(remedy(fault, review))
            if top + height > self.box.bottom:
                break
            rows.append((fault, text, Box(self.box.left + 8, top, self.box.width - 16, height)))
            top += height + 6
        return rows

    def scroll(self, rows: float) -> None:
        self._scrolled += rows

    def draw(self, canvas: Canvas, review: Review) -> None:
        faults, rows = review.faults, self.rows(review)
        heading = (
            f"{len(faults)} to look at" + (" (scroll)" if len(rows) < len(faults) else "")
            if faults
            else "Ready to play"
        )
        canvas.picture("ui/warning" if faults else "ui/tick", self.box.left + 22, self.box.top + 18, 26)
        canvas.text(heading, self.box.left + 42, self.box.top + 18, 18, INK, align="left", width=self.box.width - 50)
        for fault, text, box in rows:
            canvas.box(box, CREAM if fault.warning else BLUSH, 8, line=None)
            canvas.paragraph(text, Box(box.left + 8, box.top + 6, box.width - 16, box.height - 10), 15)
            if ink := remedy(fault, review):
                name = tile_of(ink, review.content.catalog).name
                canvas.picture("tools/brush", box.left + 18, box.bottom - 17, 20)
                canvas.text(
                    f"Paint {name}", box.left + 34, box.bottom - 17, 15, TEAL, align="left", width=box.width - 42
                )


def draw_status(canvas: Canvas, box: Box, document: Document, hint: str) -> None:
    draft, unsaved = document.draft, document.unsaved
    file = f"{document.path.name}{' (built in)' * document.built_in}" if document.path else "not saved yet"
    title = f"{'* ' * unsaved}{draft.keys.get('name', '')}: {file}, {draft.width} x {draft.height}"
    canvas.fill(box, NIGHT)
    canvas.text(title, box.left + 10, box.y, 16, GOLD if unsaved else WHITE, align="left", width=600)
    canvas.text(hint, box.right - 10, box.y, 16, MINT, align="right", width=620)
