"""A keyboard that is known only by pyglet's events. Each system's own builds on it."""

from typing import Any, NamedTuple, Protocol

from game.ui.input.places import TYPING, WITHOUT_NUM_LOCK, key_name, shortcut_symbol

LAST_DRAWN_LETTER = "\u052f"
"""The fonts have Latin, Greek and Cyrillic."""


class Keystroke(NamedTuple):
    place: int
    """Play goes by the key's place, which no layout, Shift or Num Lock changes."""
    symbol: int
    """Shortcuts go by the key's symbol."""
    modifiers: int = 0


class Listener(Protocol):
    """Receives a keyboard's events. On every system it hears a key go down before it hears that key's text."""

    def key_down(self, stroke: Keystroke) -> None: ...
    def key_up(self, place: int) -> None: ...
    def on_text(self, text: str) -> None: ...
    def on_text_motion(self, motion: int) -> None: ...


class Keyboard:
    """Passes a window's key events to a listener, which must keep it, since pyglet holds handlers weakly."""

    def __init__(self, window: Any, listener: Listener) -> None:
        self._window, self._listener = window, listener
        window.push_handlers(self)

    def _place(self, symbol: Any) -> int:
        """Return the place of the key whose event pyglet is handing out."""
        return int(symbol)

    def _letter_at(self, place: int) -> str:
        """Return what a key types without Shift, or an empty string if that is not known."""
        return chr(place)

    def _place_of_unnamed(self, symbol: int) -> int:
        """Return the place of a key that pyglet has no name for, and whose symbol it makes from the system's number."""
        return symbol

    def name_of(self, place: int) -> str:
        """Name a key as the player's layout does. The top row goes by its digits, which every keyboard shows."""
        letter = self._letter_at(place) if place in TYPING and not chr(place).isdigit() else ""
        if len(letter) != 1 or not letter.isprintable() or letter > LAST_DRAWN_LETTER:
            return key_name(place)
        return letter.upper() if letter.upper().lower() == letter else letter  # Greek has two small sigmas.

    def place_of(self, symbol: int) -> int:
        """Return where the layout has the key that pyglet knows by a symbol."""
        if symbol in WITHOUT_NUM_LOCK:
            return WITHOUT_NUM_LOCK[symbol][0]
        if not 0 < symbol < 0x7F:
            return self._place_of_unnamed(symbol)
        return next((place for place in TYPING if self._letter_at(place).lower() == chr(symbol)), symbol)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        place = self._place(symbol)
        self._listener.key_down(Keystroke(place, shortcut_symbol(place, symbol), modifiers))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._listener.key_up(self._place(symbol))

    def on_text(self, text: str) -> None:
        self._listener.on_text(text)

    def on_text_motion(self, motion: int) -> None:
        self._listener.on_text_motion(motion)

    def on_text_motion_select(self, motion: int) -> None:
        """Pass on Backspace and the arrows, which arrive as this event while Shift is down."""
        self.on_text_motion(motion)
