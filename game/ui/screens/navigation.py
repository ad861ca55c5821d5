"""The ways back to screens that lead to each other, and so cannot import each other at the top."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app.window import GameWindow


def to_title(window: "GameWindow") -> None:
    from game.ui.screens.title import TitleScreen

    window.show(TitleScreen(window))


def to_match_set_up(window: "GameWindow") -> None:
    from game.ui.screens.match import MatchScreen

    to_title(window)
    window.open(MatchScreen(window))


def to_career(window: "GameWindow", level_id: str, *, brief: bool = False) -> None:
    """The map, at a level that was just played or, if that has opened a new one, at the new one."""
    from game.progress.career import next_level
    from game.ui.screens.career import CareerScreen

    levels = window.content.career.levels
    furthest = next_level(window.progress, window.content.career)
    known = level_id in levels
    moved_on = known and not brief and levels.index(furthest) == levels.index(level_id) + 1
    to_title(window)
    window.open(career := CareerScreen(window, furthest if moved_on else level_id))
    if brief and known and not window.content.level_file(level_id).errors:
        career.brief(level_id)
