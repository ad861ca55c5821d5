"""Names the places of keys.

A key's place is the symbol that it has on a US keyboard, whatever the layout makes it type. Keys that type nothing,
such as Esc and the arrows, are their own places, so a player who swaps them is obeyed.
"""

from pyglet.window import key

KEYPAD: list[int] = [
    key.NUM_7, key.NUM_8, key.NUM_9, key.NUM_SUBTRACT, key.NUM_4, key.NUM_5, key.NUM_6, key.NUM_ADD,
    key.NUM_1, key.NUM_2, key.NUM_3, key.NUM_0, key.NUM_DECIMAL,
]  # fmt: skip
_RUNS = {0x02: b"1234567890-=", 0x10: b"qwertyuiop[]", 0x1E: b"asdfghjkl;'`", 0x2B: b"\\zxcvbnm,./", 0x39: b" "}
BY_SCAN_CODE: dict[int, int] = {
    **{code: place for first, run in _RUNS.items() for code, place in enumerate(run, first)},
    **dict(enumerate(KEYPAD, 0x47)),
    0x56: key.LESS,  # Beside the left Shift, on European keyboards.
}
"""These are the codes of a PC keyboard, which Windows and Linux both use."""
TYPING = [place for place in BY_SCAN_CODE.values() if key.SPACE < place < 0x7F]
"""These are the places to which a layout gives letters, digits and signs."""
WITHOUT_NUM_LOCK: dict[int, tuple[int, int]] = {
    key.NUM_INSERT: (key.NUM_0, key.INSERT),
    key.NUM_END: (key.NUM_1, key.END),
    key.NUM_DOWN: (key.NUM_2, key.DOWN),
    key.NUM_PAGE_DOWN: (key.NUM_3, key.PAGEDOWN),
    key.NUM_LEFT: (key.NUM_4, key.LEFT),
    key.NUM_BEGIN: (key.NUM_5, key.BEGIN),
    key.NUM_RIGHT: (key.NUM_6, key.RIGHT),
    key.NUM_HOME: (key.NUM_7, key.HOME),
    key.NUM_UP: (key.NUM_8, key.UP),
    key.NUM_PAGE_UP: (key.NUM_9, key.PAGEUP),
    key.NUM_DELETE: (key.NUM_DECIMAL, key.DELETE),
}
"""These are x11's other symbols for the keypad, each with its place and with the key that it stands in for."""


def types_nothing(symbol: int) -> bool:
    """Say whether a symbol is one of the keys that mean the same on every layout."""
    return 0xFF00 <= symbol <= 0xFFFF


def shortcut_symbol(place: int, symbol: int | None) -> int:
    """Return the symbol that shortcuts go by.

    Ctrl+Z is where the layout has its Z, and a key of another alphabet counts as the Latin one in its place.
    """
    if symbol is None:
        return place
    if place in TYPING and not types_nothing(symbol):
        is_digit = place in b"1234567890" and symbol not in (key.PLUS, key.MINUS, key.EQUAL)  # Even on AZERTY.
        return place if is_digit or symbol > 0x7F else symbol
    return WITHOUT_NUM_LOCK[symbol][1] if symbol in WITHOUT_NUM_LOCK else symbol


def key_name(symbol: int) -> str:
    """Name a key as a US keyboard does."""
    if key.SPACE < symbol < 0x7F:
        return chr(symbol).upper()
    name: str = key.symbol_string(symbol)
    return "?" if name[0].isdigit() or "(" in name else name.replace("_", " ").title().replace("Return", "Enter")
