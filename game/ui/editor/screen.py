"""The editor's screen: it lays out the parts, and sends them the mouse and the keys."""

from arcade import key

from game.content.checks.teams import why_not
from game.content.kitchen.map import Mirror
from game.content.problems import Fault, KeyPath
from game.errors import GameError
from game.generator import generate_kitchen
from game.session.loop import new_seed
from game.session.match import Match
from game.sim.shared.setup import Player, Setup
from game.studio.editor.dishes import RECIPES
from game.studio.editor.document import Document
from game.studio.editor.draft import Edge, Ink
from game.studio.editor.form import Form
from game.studio.editor.inks import remedy
from game.studio.editor.review import Review
from game.studio.editor.tools import Toolbox
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import NIGHT, SAND
from game.ui.draw.geometry import Box
from game.ui.editor.commands import command_groups
from game.ui.editor.dialogs import HelpCard
from game.ui.editor.dishes import DishList
from game.ui.editor.file_actions import FileActions
from game.ui.editor.findings import Findings
from game.ui.editor.panels import ProblemList, TilePalette, ToolButton, describe_ink, draw_status
from game.ui.editor.pointer import Pointer
from game.ui.editor.properties import PropertiesCard
from game.ui.editor.viewport import Viewport
from game.ui.input.controls import Press
from game.ui.screens.screen import Screen, Window
from game.ui.widgets.controls import Button, Choice

TOOLBAR, STATUS, PALETTE, SIDE, DISHES = 58, 30, 224, 256, 56
PAN_SPEED = 700
ARROWS: dict[int, tuple[Edge, int, int]] = {
    key.LEFT: ("left", 1, 0),
    key.RIGHT: ("right", -1, 0),
    key.UP: ("top", 0, 1),
    key.DOWN: ("bottom", 0, -1),
}
ZOOM_KEYS = {key.PLUS: 1.25, key.EQUAL: 1.25, key.NUM_ADD: 1.25, key.MINUS: 0.8, key.NUM_SUBTRACT: 0.8}
MIRRORS: dict[Mirror | None, str] = {
    None: "off",
    "sideways": "left and right. M again: top and bottom",
    "upright": "top and bottom. M again: off",
}
PARTNERS: dict[tuple[Player, ...], str] = {
    (): "Play alone",
    ("human",): "With a friend",
    ("regular",): "With a bot",
    ("regular",) * 3: "With three bots",
}


class EditorScreen(Screen):
    def __init__(self, window: Window, document: Document | None = None) -> None:
        super().__init__(window)
        self.files = FileActions(window, document or Document(), self._opened)
        self.toolbox = Toolbox(self.files.document.history)
        self.viewport = Viewport()
        self.problems = ProblemList()
        self.findings = Findings(self.toolbox, self.viewport, self.setup_for, window.notify)
        self._groups = command_groups(self)
        self.commands = [command for group in self._groups for command in group]
        self.partners: tuple[Player, ...] = ()
        self._review = Review(window.content, self.toolbox.history.draft)
        self.palette = TilePalette(self._review)
        self._pointer = Pointer(self.viewport, self.toolbox, window.held)
        self._recovery_offered = False
        self._bounds = window.ui_canvas.bounds
        self.build()
        self.fit()

    @property
    def review(self) -> Review:
        """The loader's verdict on the draft, which is made again only when the draft or the data has changed."""
        draft, content = self.toolbox.history.draft, self.window.content
        if self._review.content is not content or (self._review.draft is not draft and self._review.draft != draft):
            self._review = Review(content, draft)
        return self._review

    def build(self) -> None:
        bounds = self._bounds
        top, height = bounds.top + TOOLBAR, bounds.height - TOOLBAR - STATUS
        self.palette.box = Box(bounds.left, top, PALETTE, height)
        self.viewport.camera.stage = Box(bounds.left + PALETTE, top, bounds.width - PALETTE - SIDE, height)
        self.side = Box(bounds.right - SIDE, top, SIDE, height)
        x = bounds.left + 8
        for group in self._groups:
            for command in (command for command in group if command.picture):
                self.add(
                    ToolButton(
                        Box(x, bounds.top + 7, 44, 44), command.name, command.picture, command.action, command.lit
                    )
                )
                x += 48
            x += 16
        self.add(
            Choice(
                Box(x - 12, bounds.top + 7, 1272 + bounds.left - x + 12, 40),
                PARTNERS,
                self.partners,
                lambda value: setattr(self, "partners", value),
            )
        )
        box = Box(self.side.left + 8, top + 8, SIDE - 16, DISHES - 16)
        self.add(Button(box, "Dishes", self.open_dishes, icon="ui/book", key="D"))
        self.focus = None

    def _opened(self) -> None:
        self.toolbox.cancel()
        self.toolbox.history = self.files.document.history
        self.fit()

    def fit(self) -> None:
        self.viewport.fit(self.toolbox.history.draft)

    def undo(self) -> None:
        self.toolbox.release()
        self.toolbox.history.undo()

    def redo(self) -> None:
        self.toolbox.release()
        self.toolbox.history.redo()

    def turn_mirror(self) -> None:
        ways = list(MIRRORS)
        self.toolbox.mirror = ways[(ways.index(self.toolbox.mirror) + 1) % len(ways)]
        self.window.notify(f"Mirror: {MIRRORS[self.toolbox.mirror]}")

    def toggle_reach(self) -> None:
        self.viewport.show_reach = not self.viewport.show_reach

    def open_properties(self, showing: KeyPath = ()) -> None:
        self.window.open(PropertiesCard(self.window, Form(self.toolbox.history, lambda: self.review), showing))

    def open_dishes(self) -> None:
        self.window.open(DishList(self.window, Form(self.toolbox.history, lambda: self.review)))

    def open_help(self) -> None:
        self.window.open(HelpCard(self.window, [(c.picture, c.name, c.keys) for c in self.commands]))

    def surprise(self) -> None:
        self.toolbox.cancel()
        history = self.toolbox.history
        try:
            history.commit(history.draft.replaced_by(generate_kitchen(self.window.content, new_seed())))
        except GameError as error:
            self.window.notify(str(error))
        self.fit()

    def setup_for(self, players: list[Player]) -> Setup | None:
        """Make a set-up of the draft, adding bots if it needs more chefs.

        Return None, with a notice, if it cannot be played.
        """
        self.toolbox.release()
        level = self.review.playable
        if not level:
            self.window.notify("Mend the problems on the right first.")
            return None
        players = players[: level.most_chefs]
        while why_not(level, len(players)):
            players.append("regular")
            self.window.notify("This kitchen needs more chefs, so a bot has joined.")
        content = self.window.content
        return Setup.of(content, content.level_of("(unsaved)", self.review.draft.values()), players, new_seed())

    def play(self) -> None:
        if setup := self.setup_for(["human", *self.partners]):
            self.files.keep()
            self.window.navigator.to_playtest(Match(setup, "none"))

    def back(self) -> None:
        if not self.toolbox.cancel():
            self.files.unless_unsaved(self.window.navigator.to_title)

    def may_close(self) -> bool:
        self.toolbox.release()
        if not self.files.document.unsaved:
            return True
        self.window.unpark()
        while self.window.top is not self:
            self.window.dismiss(self.window.top)
        self.files.unless_unsaved(self.window.shut)
        return False

    def leave(self) -> None:
        self.findings.stop()
        self.files.close()

    def covered(self) -> None:
        self.lost_focus()

    def lost_focus(self) -> None:
        self._pointer.release()

    def update_behind(self, seconds: float) -> None:
        self.files.keep_if_due(seconds)

    def update(self, seconds: float) -> None:
        if not self._recovery_offered:
            self._recovery_offered = True
            self.files.offer_recovery()
        self.files.update(seconds)
        self.findings.update()
        for symbol, (_, dx, dy) in ARROWS.items():
            if symbol in self.window.held and not self._pointer.holding(
                key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND
            ):
                self.viewport.pan(dx * PAN_SPEED * seconds, dy * PAN_SPEED * seconds)

    def key(self, symbol: int, modifiers: int) -> bool:
        control = bool(modifiers & key.MOD_ACCEL)
        shift = bool(modifiers & key.MOD_SHIFT)
        symbol = key.DELETE if symbol == key.BACKSPACE else symbol
        history = self.toolbox.history
        for command in self.commands:
            if (command.symbol, command.control, command.shift) == (symbol, control, shift):
                command.action()
                return True
        if control and symbol in ARROWS:
            self.toolbox.cancel()
            history.commit(history.draft.resized(ARROWS[symbol][0], -1 if shift else 1))
            self.fit()
        elif symbol in ZOOM_KEYS:
            self.viewport.zoom_by(ZOOM_KEYS[symbol], self.viewport.camera.stage.x, self.viewport.camera.stage.y)
        elif key.KEY_1 <= symbol <= key.KEY_4:
            self._choose_ink(chr(symbol))
        return True

    def press(self, press: Press) -> None:
        """Handle only the control that goes back: a pad cannot paint, but it can leave."""
        if press.control == "back":
            self.back()

    def _choose_ink(self, ink: Ink) -> None:
        self.toolbox.ink = ink
        if self.toolbox.tool in ("eraser", "eyedropper", "select") or self.toolbox.pasting:
            self.toolbox.choose("brush")

    def point(self, x: float, y: float) -> None:
        self.focus = self._widget_at(x, y)
        self._pointer.move(x, y)

    def click(self, x: float, y: float) -> None:
        super().click(x, y)
        if ink := self.palette.ink_at(x, y):
            self._choose_ink(ink)
        self.findings.click(x, y)
        for fault, _, box in self.problems.rows(self.review):
            if box.holds(x, y):
                self._attend_to(fault)

    def _attend_to(self, fault: Fault) -> None:
        """Choose the brush that would mend a fault, or else go to its tile or its property."""
        if ink := remedy(fault, self.review):
            self.toolbox.ink = ink
            self.toolbox.choose("brush")
            self.palette.reveal(ink)
        elif fault.tile:
            self.viewport.go_to(fault.tile, self.age)
        elif fault.path[:1] == RECIPES:
            self.open_dishes()
        elif fault.path[0] not in ("layout", "legend"):
            self.open_properties(fault.path)

    def mouse_button(self, button: int, down: bool) -> None:
        if down:
            self._pointer.press(button)
        else:
            self._pointer.release()

    def scroll(self, amount: float) -> None:
        if self.palette.box.holds(*self._pointer.at):
            self.palette.scroll(-amount)
        elif self.side.holds(*self._pointer.at):
            self.problems.scroll(-amount)
        else:
            self._pointer.scroll(amount)

    def paint(self, canvas: Canvas) -> None:
        if canvas.bounds != self._bounds:
            self._bounds = canvas.bounds
            self.rebuild()
        bounds = canvas.bounds
        review = self.review
        on_top = self is self.window.top
        self.viewport.draw(canvas, review, self.toolbox, self._pointer.place if on_top else None, self.age)
        self.palette.stock(review)
        self.palette.draw(canvas, self.toolbox.ink)
        canvas.fill(self.side, SAND)
        findings_top = self.findings.draw(canvas, self.side, review, self.age)
        self.problems.box = Box(self.side.left, self.side.top + DISHES, SIDE, findings_top - self.side.top - DISHES)
        self.problems.draw(canvas, review)
        canvas.fill(bounds._replace(height=TOOLBAR), NIGHT)
        status = Box(bounds.left, bounds.bottom - STATUS, bounds.width, STATUS)
        draw_status(canvas, status, self.files.document, self._hint())

    def _hint(self) -> str:
        """Describe what the mouse is over, for the status bar."""
        draft, cursor = self.toolbox.history.draft, self._pointer.place
        if isinstance(self.focus, ToolButton):
            return next(f"{each.name} ({each.keys})" for each in self.commands if each.name == self.focus.label)
        catalog = self.window.content.catalog
        if ink := self.palette.ink_at(*self._pointer.at):
            return describe_ink(ink, catalog)
        if cursor and draft.holds(cursor):
            return f"{describe_ink(draft.ink_at(cursor), catalog)} at row {cursor[1] + 1}, column {cursor[0] + 1}"
        return "F1: help    F5: play it    F6: have bots try it"
