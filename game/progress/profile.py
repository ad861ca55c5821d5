"""Defines what `profile.toml` holds. Entries for levels or items that no longer exist are kept like any other."""

import datetime
from typing import Annotated, ClassVar

from pydantic import Field

from game.content.loading.loader import Content
from game.files import home_folder
from game.progress.store import Saved, Store, Versioned

Points = Annotated[int, Field(ge=-(2**63), lt=2**63)]
"""Points keep to TOML's range of integers, since Python would read larger ones that it then refuses to print."""
Count = Annotated[int, Field(ge=0, lt=2**63)]


class Score(Saved):
    name: str
    score: Points
    date: datetime.date
    with_bot: bool = False
    assisted: bool = False
    with_items: bool = False
    bot_skill: str | None = None
    """This is the skill of the best bot in the round, whether partner or rival."""


class Progress(Saved):
    """Holds one career, and the scores that go with it."""

    coins: Count
    charges: dict[str, Count] = {}
    stars: dict[str, Count] = {}
    skipped: list[str] = []
    keepsakes: list[str] = []
    hats: dict[str, str] = {}
    """This names the keepsake that each chef wears, by the chef's number."""
    scores: dict[str, list[Score]] = {}
    """Each top 10 is kept best first, under the key "level/kind of match/number of chefs"."""


class Profile(Versioned):
    key_by_key: ClassVar[bool] = False  # Its backup has more of a career than the file would without a key.
    settled: list[str] = []
    """These are the latest rounds that were paid out, so that none is paid twice."""
    packs: dict[str, Progress] = {}

    def of(self, content: Content) -> Progress:
        return self.packs.setdefault(content.pack_id, Progress(coins=content.catalog.coins.starting_coins))


def open_profile() -> Store[Profile]:
    return Store(home_folder() / "profile.toml", Profile)
