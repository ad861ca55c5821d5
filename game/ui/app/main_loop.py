"""Runs the window until it ends, and sees that every way of ending saves what it can and says what it cannot."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Iterator

import pyglet
from pyglet.graphics.shader import ShaderException

from game.errors import GameError, printable
from game.ui.app import system_hooks
from game.ui.app.crash import report_crash
from game.ui.app.window import GameWindow

SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


class MainLoop:
    def __init__(self, window: GameWindow) -> None:
        self._window = window
        self._signal = 0
        """This is the signal that has asked the game to stop, if any has."""
        self._crash: GameError | None = None
        self._saved = threading.Event()

    def run(self) -> None:
        """Run the window until it ends.

        Raises GameError after a crash, or if anything is left unsaved. A signal gives a shell's exit status.
        """
        with self._listening():
            try:
                self._window.run()
            except KeyboardInterrupt:
                self._window.shut()
            except (Exception, ShaderException) as error:
                self._crashed(error)
            complaint = self._complaint()
        if complaint:
            raise GameError(complaint)
        if self._signal:
            sys.exit(128 + self._signal)

    def _complaint(self) -> str:
        return "\n".join(filter(None, (str(self._crash or ""), self._window.losses())))

    @contextlib.contextmanager
    def _listening(self) -> Iterator[None]:
        self._window.push_handlers(on_update=self._shut_if_asked)
        system_hooks.before_the_end(self._window, self._save_at_once)
        system_hooks.before_the_console_closes(self._stop_and_wait)
        for number in SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # As `nohup` leaves SIGHUP.
                signal.signal(number, self._on_signal)
        self._usual_hook, sys.unraisablehook = sys.unraisablehook, self._on_swallowed
        try:
            yield
        finally:
            sys.unraisablehook = self._usual_hook
            signal.signal(signal.SIGINT, signal.default_int_handler)
            self._saved.set()

    def _on_signal(self, number: int, _frame: object) -> None:
        """Note a signal for later, since it can come in the middle of a tick.

        A second Ctrl-C stops a game that hangs.
        """
        if number == self._signal == signal.SIGINT and not self._window.closing:
            raise KeyboardInterrupt
        self._signal = number

    def _shut_if_asked(self, _seconds: float) -> None:
        if self._signal:
            self._window.shut()

    def _stop_and_wait(self) -> None:
        self._signal = signal.SIGTERM
        self._saved.wait()

    def _save_at_once(self) -> None:
        """Save everything at once, because the process ends when this returns and the display may be gone."""
        self._window.leave_screens()
        if complaint := self._complaint():
            with contextlib.suppress(OSError):
                print(printable(complaint), file=sys.stderr, flush=True)
            os._exit(1)

    def _on_swallowed(self, report: "sys.UnraisableHookArgs") -> None:
        """Treat an exception in an input callback as a crash.

        Windows and macOS deliver input through ctypes callbacks, out of which no exception can rise.
        """
        in_callback = "calling ctypes callback" in (report.err_msg or "")
        if in_callback and report.exc_value and threading.current_thread() is threading.main_thread():
            self._crashed(report.exc_value)
            pyglet.app.exit()
        else:
            self._usual_hook(report)

    def _crashed(self, error: BaseException) -> None:
        self._crash = self._crash or report_crash(self._window, error)
