"""The ways into a round."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.errors import GameError
from game.replay.file import Replay
from game.session.match import Match
from game.session.saved_rounds import RoundTaken
from game.ui.screens.dialog import Dialog
from game.ui.screens.play import PlayScreen

if TYPE_CHECKING:
    from game.ui.app.window import GameWindow


def start_match(window: "GameWindow", match: Callable[[], Match]) -> None:
    """If a round was kept for "Continue", this asks first. The match is made after that one is paid out."""
    kept = window.keeper.kept()

    def start() -> None:
        if kept:
            window.keeper.discard(kept)
        window.show(PlayScreen(window(window, match())))

    if not kept:
        start()
        return
    message = f"You have an unfinished round of {kept.level_name}. A new round ends that one as it stands."
    answers: dict[str, Callable[[], object] | None] = {
        "Start anew": start,
        "Continue that one": lambda: resume(window, kept),
        "Cancel": None,
    }
    window.open(Dialog(window, "Unfinished round", message, answers, "boosters/time"))


def resume(window: "GameWindow", kept: Replay) -> None:
    try:
        kept = window.keeper.read_again(kept)
        screen = PlayScreen(window, Match(kept.read_setup(), kept.stakes, devices=kept.devices, resume=kept))
    except RoundTaken as error:
        window.open(Dialog(window, "That round cannot go on", str(error)))
    except GameError as error:
        window.keeper.discard(kept)
        window.open(Dialog(window, "That round cannot go on", f"{error} It has been paid out as it stood."))
    else:
        window.show(screen)
        screen.pause()
