"""The base class of screens, and the window as a screen sees it."""

import contextlib
from collections.abc import Iterable
from typing import Protocol, TypeVar

from arcade import key

from game.content.loading.loader import Content
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.input.controls import DIRECTIONS, Press, is_pad
from game.ui.screens.navigation import Navigator
from game.ui.screens.services import Services
from game.ui.widgets.controls import Button, Motion, TextField, Widget

W = TypeVar("W", bound=Widget)
BACK_BUTTON = Box(60, 644, 200, 54)


def is_paste(symbol: int, modifiers: int) -> bool:
    return bool(modifiers & {key.V: key.MOD_ACCEL, key.INSERT: key.MOD_SHIFT}.get(symbol, 0))


class Window(Services, Protocol):
    """Holds the stack of screens. A screen opens its own dialogs on it, and asks the navigator to go elsewhere."""

    navigator: Navigator
    screens: list["Screen"]
    parked: "Screen | None"
    """This screen waits, out of sight, for a playtest to end."""
    focused: bool
    closing: bool

    @property
    def top(self) -> "Screen": ...

    def show(self, screen: "Screen", *, wipe: bool = True) -> None:
        """Replace all the open screens with this one."""

    def open(self, screen: "Screen") -> None:
        """Push a screen on top of the stack."""

    def dismiss(self, screen: "Screen") -> None:
        """Take a screen off the stack."""

    def park(self, screen: "Screen") -> None:
        """Show a screen, and set the bottom one aside for `unpark`."""

    def unpark(self) -> None:
        """Go back to the parked screen, if there is one."""

    def open_on_screen_keyboard(self, field: TextField) -> None:
        """Open the on-screen keyboard for a text field."""

    def on_close(self) -> None:
        """Close the window, unless a screen objects or something cannot be saved."""

    def warn_before_closing(self, trouble: str) -> None:
        """Say what could not be saved, and ask whether to quit anyway."""

    def shut(self) -> None:
        """Close the window without asking, and save the running round."""


class Screen:
    """Holds a set of widgets, one of which has the focus, and has hooks that the window calls."""

    see_through = False
    """If this is true, the screen underneath is drawn too."""
    background = ""
    input_delay_seconds = 0.0
    """The screen ignores presses for this long at first, because they were meant for the screen before."""
    banner_gap = 98
    """The banner of a broken save's errors leaves this much of the screen's bottom edge clear."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self.age = 0.0
        """This counts the seconds for which the screen has been on top."""

    @property
    def tune(self) -> str | None:
        """The screen's music, or None to leave the choice to the screen underneath."""
        return None

    @property
    def idle_time(self) -> float:
        """The time for idle animation, which stands still with reduced motion."""
        return 0 if self.window.ui_canvas.still else self.age

    def add(self, widget: W) -> W:
        self.widgets.append(widget)
        self.focus = self.focus or widget
        return widget

    def add_back_button(self, box: Box = BACK_BUTTON, label: str = "Back") -> None:
        self.add(Button(box, label, self.back, key="Esc"))

    def rebuild(self) -> None:
        """Make the widgets anew with `build`, and keep the focus where it was."""
        before, self.widgets, self.focus = self.focus, [], None
        self.build()
        if before and self.widgets:
            self.focus = min(self.widgets, key=lambda w: abs(w.box.x - before.box.x) + abs(w.box.y - before.box.y))

    def build(self) -> None:
        """Add the widgets. A screen whose widgets change overrides this, and calls `rebuild`."""

    def paint(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        for widget in self.widgets:
            widget.draw(canvas, widget is self.focus and self is self.window.top)

    def update(self, seconds: float) -> None:
        """Advance by one frame, while this screen is on top."""

    def update_behind(self, seconds: float) -> None:
        """Advance by one frame, while another screen is over this one."""

    def back(self) -> None:
        if len(self.window.screens) > 1:
            self.window.dismiss(self)

    def covered(self) -> None:
        """React to another screen opening over this one."""

    def uncovered(self) -> None:
        """React to being on top again."""

    def leave(self) -> None:
        """Clean up, because the screen is closing for good, perhaps with the whole window."""

    def check_data(self, content: Content) -> Iterable[str]:
        """Describe what new data would change on this screen. Raises GameError if the screen cannot use it."""
        return ()

    def data_changed(self) -> None:
        """React to `window.content` being replaced."""

    def devices_changed(self) -> None:
        """React to a pad being plugged in or pulled out."""

    def figures(self) -> Iterable[str]:
        """Return this screen's lines for the F3 overlay."""
        return ()

    def may_close(self) -> bool:
        """Say whether the window may close. A screen that says no asks the user, and closes the window itself."""
        return True

    def lost_focus(self) -> None:
        """React to another window taking the keyboard."""

    @property
    def _field(self) -> TextField | None:
        return self.focus if isinstance(self.focus, TextField) and self.focus.editing else None

    def key_at(self, place: int) -> bool:
        """Handle a key by its place on the keyboard, before any other handler. Return True if it was used up."""
        return False

    def key(self, symbol: int, modifiers: int) -> bool:
        """Handle a key as a shortcut, before it becomes a control. Return True if it was used up."""
        if not (field := self._field):
            return False
        if symbol == key.A and modifiers & key.MOD_ACCEL:
            field.selected = True
        elif is_paste(symbol, modifiers):
            with contextlib.suppress(UnicodeDecodeError):  # Another program has called something text that is not.
                field.paste(self.window.get_clipboard_text())
        elif symbol == key.ESCAPE:
            field.revert()
        field.editing = symbol not in (key.ENTER, key.NUM_ENTER, key.ESCAPE, key.TAB, key.UP, key.DOWN)
        return symbol not in (key.UP, key.DOWN)

    def typed(self, text: str) -> None:
        if field := self._field:
            field.typed(text)

    def moved_caret(self, motion: Motion) -> None:
        if field := self._field:
            field.move(motion)

    def press(self, press: Press) -> None:
        if self.age < self.input_delay_seconds:
            return
        if press.control == "back":
            self.window.audio.play("menu_back")
            self.back()
        elif press.control in DIRECTIONS and self.focus:
            dx, dy = DIRECTIONS[press.control]
            self.window.audio.play("menu_move")
            if not (dx and self.focus.enabled and self.focus.adjust(dx)):
                self.move_focus(self.neighbour(self.focus, dx, dy))
        elif press.control == "act" and self.focus and self._sound_for(self.focus):
            if isinstance(self.focus, TextField) and is_pad(press.device):
                self.window.open_on_screen_keyboard(self.focus)
            else:
                self.focus.activate()

    def neighbour(self, widget: Widget, dx: int, dy: int) -> Widget:
        """Return the widget to which the focus moves from another, in a direction."""
        return self.widgets[widget.box.nearest([other.box for other in self.widgets], dx, dy)]

    def release(self, press: Press) -> None:
        """React to a control being let go."""

    def point(self, x: float, y: float) -> None:
        widget = self._widget_at(x, y)
        if widget and widget is not self.focus and not self._field:
            self.window.audio.play("menu_move")
            self.move_focus(widget)

    def click(self, x: float, y: float) -> None:
        widget = self._widget_at(x, y)
        self.move_focus(widget or self.focus)
        if widget and self.age >= self.input_delay_seconds and self._sound_for(widget):
            widget.click(x, y)

    def mouse_button(self, button: int, down: bool) -> None:
        """React to any mouse button going down or up, for a screen that needs more than clicks."""

    def scroll(self, amount: float) -> None:
        """React to the mouse wheel. A positive amount is upwards."""

    def _widget_at(self, x: float, y: float) -> Widget | None:
        return next((widget for widget in self.widgets if widget.box.holds(x, y)), None)

    def _sound_for(self, widget: Widget) -> bool:
        self.window.audio.play("menu_confirm" if widget.enabled else "refuse")
        return widget.enabled

    def move_focus(self, widget: Widget | None) -> None:
        if field := self._field:
            field.editing = False
        self.focus = widget
