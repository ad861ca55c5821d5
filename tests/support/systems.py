"""Plays the parts of Windows and macOS, in the order of events that pyglet's source gives for each."""

from types import SimpleNamespace

SHIFT, CTRL, ALT, COMMAND = 1, 2, 4, 64


class Mac:
    """`letters` is the layout: what each key code types."""

    def __init__(self, window, letters):
        from game.ui.input.keyboards.macos import MacKeyboard

        self._letters, self._code = letters, None
        self.keyboard = MacKeyboard(window, window.input, self)

    def key_code(self):
        return self._code

    def letter(self, key_code):
        return self._letters.get(key_code, "")

    def down(self, code, symbol, modifiers=0, text=""):
        self._code = code
        if text:
            self.keyboard.on_text(text)
        self.keyboard.on_key_press(symbol, modifiers)

    def up(self, code, symbol):
        self._code = code
        self.keyboard.on_key_release(symbol, 0)


class Windows:
    """A message's virtual key is given here as pyglet's symbol for it."""

    def __init__(self, window):
        from game.ui.input.keyboards.windows import WindowsKeyboard

        self._down, self.modifiers = set(), 0
        self._handlers = dict.fromkeys((0x100, 0x101, 0x104, 0x105), self._as_pyglet)
        shell = SimpleNamespace(_event_handlers=self._handlers, push_handlers=lambda _: None)
        user32 = SimpleNamespace(GetKeyState=lambda _: -128 if self.modifiers & ALT else 0)
        self.keyboard = WindowsKeyboard(shell, window.input, user32)

    def _as_pyglet(self, message, symbol, bits):
        if not bits & 1 << 30:
            self.keyboard.on_key_press(symbol, self.modifiers)
        elif message == 0x101:
            self.keyboard.on_key_release(symbol, self.modifiers)

    def down(self, scan_code, symbol, extended=False):
        self._handlers[0x100](0x100, symbol, scan_code << 16 | extended << 24 | (symbol in self._down) << 30)
        self._down.add(symbol)

    def up(self, scan_code, symbol, extended=False):
        self._handlers[0x101](0x101, symbol, scan_code << 16 | extended << 24 | 1 << 30)
        self._down.discard(symbol)
