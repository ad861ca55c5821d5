"""What `profile.toml` holds. Entries for levels or items that no longer exist are kept like any other."""

import datetime

from pydantic import NonNegativeInt

from game.content.loader import Content
from game.files import home_folder
from game.progress.store import Saved, Store, Versioned


class Score(Saved):
    name: str
    score: int
    date: datetime.date
    with_bot: bool = False
    assisted: bool = False


class Progress(Saved):
    """One career, and the scores that go with it."""

    coins: NonNegativeInt
    charges: dict[str, NonNegativeInt] = {}
    stars: dict[str, NonNegativeInt] = {}
    skipped: list[str] = []
    keepsakes: list[str] = []
    hats: dict[str, str] = {}
    """The keepsake that each chef wears, by the chef's number."""
    scores: dict[str, list[Score]] = {}
    """Top 10s, best first, under "level/kind of match/number of chefs"."""


class Profile(Versioned):
    settled: list[str] = []
    """The latest rounds that were paid out, so that none is paid twice."""
    packs: dict[str, Progress] = {}

    def of(self, content: Content) -> Progress:
        return self.packs.setdefault(content.pack_id, Progress(coins=content.catalog.coins.starting_coins))


def open_profile() -> Store[Profile]:
    return Store(home_folder() / "profile.toml", Profile)
