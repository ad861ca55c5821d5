"""Everything that decides how a round plays out, bar the commands."""

import math
from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, field_validator

from game.content.checks.teams import why_not
from game.content.levels import Level
from game.content.loading.loader import Content, LevelFile
from game.content.schema.catalog import Catalog
from game.content.schema.fields import Def, Flag, Ids, Whole
from game.errors import GameError

Player = Literal["human", "novice", "regular", "expert"]


class ChefSetup(Def):
    player: Player = "human"
    name: str = Field(default="", max_length=40)
    manual: Flag = False
    """Stations are used on the action key, and not by walking into them."""


def _seated(chefs: Iterable[Player | ChefSetup]) -> tuple[ChefSetup, ...]:
    return tuple(ChefSetup(player=chef) if isinstance(chef, str) else chef for chef in chefs)


class Setup(Def):
    level_id: str
    catalog: Catalog
    level: Annotated[Level, Field(discriminator="mode")]
    seed: Whole
    chefs: tuple[ChefSetup, ...] = Field(min_length=1, max_length=4)
    versus: Flag = False
    items: Ids = ()
    """The shop items that are at work, resolved before the first tick."""
    assists: Ids = ()

    @field_validator("level")
    @classmethod
    def _linked(cls, level: Level, info: ValidationInfo) -> Level:
        return level.linked(info.data["catalog"]) if "catalog" in info.data else level

    @classmethod
    def of(cls, content: Content, file: LevelFile, chefs: Iterable[Player | ChefSetup], seed: int) -> Self:
        """Co-op, with no items or assists. Raises BadData if the level is broken."""
        return cls(level_id=file.id, level=file.level, catalog=content.catalog, seed=seed, chefs=_seated(chefs))

    def played_by(self, chefs: Iterable[Player | ChefSetup]) -> Self:
        return self.changed(chefs=_seated(chefs))

    @property
    def game_speed(self) -> float:
        """It decides how fast ticks are played, and nothing about them."""
        return math.prod(self.catalog.assists[name].game_speed for name in self.assists)

    @property
    def humans(self) -> list[int]:
        return [index for index, chef in enumerate(self.chefs) if chef.player == "human"]

    def name_of(self, chef: int) -> str:
        seat = self.chefs[chef]
        return seat.name or (f"Chef {chef + 1}" if seat.player == "human" else f"{seat.player.title()} bot")


def require_playable(setup: Setup) -> None:
    if reason := why_not(setup.level, len(setup.chefs)):
        raise GameError(reason)
