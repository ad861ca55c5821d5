"""Defines what `profile.toml` holds. Entries for levels or items that no longer exist are kept like any other."""

import datetime
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from game.content.loading.loader import BUILTIN, Content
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


_SHIPPED_SINCE_FORMAT_1 = frozenset({
    "bakery", "burger-joint", "chip-shop", "first-heat", "pizzeria", "soup-kitchen", "steakhouse", "sushi-bar",
    "trattoria",
})  # fmt: skip


class Profile(Versioned):
    format: int = 2
    key_by_key: ClassVar[bool] = False  # Its backup has more of a career than the file would without a key.
    settled: list[str] = []
    """These are the latest rounds that were paid out, so that none is paid twice."""
    packs: dict[str, Progress] = {}

    @model_validator(mode="after")
    def _upgraded(self) -> Self:
        """In format 1, scores under a name that now ships were for the player's own kitchen, whose id gains "my-"."""
        if self.format == 1 and (progress := self.packs.get(BUILTIN)):
            theirs = [table for table in progress.scores if table.partition("/")[0] in _SHIPPED_SINCE_FORMAT_1]
            progress.scores |= {f"my-{table}": progress.scores.pop(table) for table in theirs}
        self.format = 2
        return self

    def of(self, content: Content) -> Progress:
        return self.packs.setdefault(content.pack_id, Progress(coins=content.catalog.coins.starting_coins))


def open_profile() -> Store[Profile]:
    return Store(home_folder() / "profile.toml", Profile)
