"""Saves a log and the player's work when the window meets an exception that nobody expected."""

import contextlib
import datetime
import platform
import traceback

from game.errors import GameError
from game.files import home_folder, write_atomically
from game.ui.app.window import GameWindow
from game.ui.screens.play import PlayScreen


def report_crash(window: GameWindow, error: BaseException) -> GameError:
    """Write a log and the round's replay, keep what was earned, and word a message that says where."""
    log = home_folder() / "logs" / f"crash {datetime.datetime.now():%Y-%m-%d %H.%M.%S}.txt"
    details = f"{platform.platform()}, Python {platform.python_version()}\n{''.join(traceback.format_exception(error))}"
    lines = [f"Lunch Rush met a fault of its own and had to stop: {error!r}"]
    try:
        write_atomically(log, details.encode(errors="backslashreplace"))
        lines.append(f"The details are in {log}")
    except GameError:
        lines.append(details)
    for screen in window.take_screens():
        with contextlib.suppress(Exception):  # Whatever broke may be in the way. The rest is still saved.
            if isinstance(screen, PlayScreen) and (replay := window.saved_rounds.file(screen.session)):
                lines.append(f"The round's replay is {replay}")
        with contextlib.suppress(Exception):
            screen.leave()
    window.live.close()
    return GameError("\n".join(lines))
