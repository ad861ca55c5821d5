"""The navigator, which knows the screens that make up each destination."""

from collections.abc import Callable

from game.errors import GameError
from game.progress.career import next_level
from game.replay.file import Replay
from game.session.match import Match
from game.session.saved_rounds import RoundTaken
from game.ui.screens.career import CareerScreen
from game.ui.screens.dialog import Dialog
from game.ui.screens.match import MatchScreen
from game.ui.screens.navigation import Navigator
from game.ui.screens.play import PlayScreen
from game.ui.screens.screen import Window
from game.ui.screens.title import TitleScreen


class ScreenNavigator(Navigator):
    def __init__(self, window: Window) -> None:
        self._window = window

    def to_title(self) -> None:
        self._window.show(TitleScreen(self._window))

    def to_match_set_up(self) -> None:
        self.to_title()
        self._window.open(MatchScreen(self._window))

    def to_career(self, level_id: str, *, brief: bool = False) -> None:
        window = self._window
        levels = window.content.career.levels
        furthest = next_level(window.progress, window.content.career)
        known = level_id in levels
        moved_on = known and not brief and levels.index(furthest) == levels.index(level_id) + 1
        self.to_title()
        window.open(career := CareerScreen(window, furthest if moved_on else level_id))
        if brief and known and not window.content.level_file(level_id).errors:
            career.brief(level_id)

    def to_round(self, make_match: Callable[[], Match]) -> None:
        window = self._window
        saved = window.saved_rounds.kept()

        def start() -> None:
            if saved:
                window.saved_rounds.discard(saved)
            window.show(PlayScreen(window, make_match().with_assists(window.settings.value)))

        if not saved:
            start()
            return
        message = f"You have an unfinished round of {saved.level_name}. A new round ends that one as it stands."
        answers: dict[str, Callable[[], object] | None] = {
            "Start anew": start,
            "Continue that one": lambda: self.to_saved_round(saved),
            "Cancel": None,
        }
        window.open(Dialog(window, "Unfinished round", message, answers, "boosters/time"))

    def to_saved_round(self, saved: Replay) -> None:
        window = self._window
        try:
            saved = window.saved_rounds.read_again(saved)
            screen = PlayScreen(window, Match(saved.read_setup(), saved.stakes, devices=saved.devices, resume=saved))
        except RoundTaken as error:
            window.open(Dialog(window, "That round cannot go on", str(error)))
        except GameError as error:
            window.saved_rounds.discard(saved)
            window.open(Dialog(window, "That round cannot go on", f"{error} It has been paid out as it stood."))
        else:
            window.show(screen)
            screen.pause()

    def to_editor(self) -> None:
        from game.ui.editor.screen import EditorScreen  # Its libraries would slow the title's start.

        self._window.show(EditorScreen(self._window))

    def to_playtest(self, match: Match) -> None:
        self._window.park(PlayScreen(self._window, match))
