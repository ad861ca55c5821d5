"""Everything that decides how a round plays out, bar the commands."""

import math
from typing import Annotated, Literal

from pydantic import Field

from game.content.catalog import Catalog
from game.content.fields import Def, Flag, Ids, Whole
from game.content.levels import KitchenLevel, Level
from game.content.playability import check_playability
from game.errors import GameError

Player = Literal["human", "novice", "regular", "expert"]


class ChefSetup(Def):
    player: Player = "human"
    name: str = Field(default="", max_length=40)
    manual: Flag = False
    """Stations are used on the action key, and not by walking into them."""


class Setup(Def):
    level_id: str
    level: Annotated[Level, Field(discriminator="mode")]
    catalog: Catalog
    seed: Whole
    chefs: tuple[ChefSetup, ...] = Field(min_length=1, max_length=4)
    versus: Flag = False
    items: Ids = ()
    """The shop items that are at work, resolved before the first tick."""
    assists: Ids = ()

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


def why_not(level: Level, chefs: int) -> str | None:
    """What stops this many chefs from playing a level that is sound in itself."""
    if chefs > level.most_chefs:
        return f"{level.name} takes at most {level.most_chefs} chef{'s' * (level.most_chefs > 1)}, not {chefs}."
    if isinstance(level, KitchenLevel) and chefs < level.most_chefs and any(check_playability(level.map, chefs)):
        fewest = next(n for n in range(chefs + 1, 5) if not why_not(level, n))
        return f"{level.name} needs {fewest} chefs: fewer cannot reach everything."
    return None


def require_playable(setup: Setup) -> None:
    if reason := why_not(setup.level, len(setup.chefs)):
        raise GameError(reason)


def team_sizes(level: Level) -> list[int]:
    """Each number of chefs that can play it, from the fewest."""
    return [count for count in range(1, level.most_chefs + 1) if not why_not(level, count)]


def usual_chefs(level: Level) -> int:
    """Two, or as near to two as the level allows."""
    return next(count for count in (2, 1, 3, 4) if not why_not(level, count))
