"""Declares the destinations that a screen can ask for, without importing the screens that it will find there."""

from collections.abc import Callable
from typing import Protocol

from game.replay.file import Replay
from game.session.match import Match


class Navigator(Protocol):
    """Takes the player to another part of the game, in place of the screens that are open."""

    def to_title(self) -> None:
        """Go to the title screen."""

    def to_match_set_up(self) -> None:
        """Go to the set-up of a quick match, with the title under it."""

    def to_career(self, level_id: str, *, brief: bool = False) -> None:
        """Go to a level on the career map, or to the next one if this level has just unlocked it.

        With `brief`, stay on the level and open its briefing.
        """

    def to_round(self, make_match: Callable[[], Match]) -> None:
        """Start a round, asking first if that would end a saved one.

        The match is made after the saved round is paid out, since that changes which items the player has.
        """

    def to_saved_round(self, saved: Replay) -> None:
        """Resume a saved round, paused, or say why it cannot go on."""

    def to_editor(self) -> None:
        """Go to the kitchen editor, with a new kitchen."""

    def to_playtest(self, match: Match) -> None:
        """Play a round while the current screen is parked, to come back to it afterwards."""
