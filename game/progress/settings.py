"""Defines what `settings.toml` holds: how this player likes to play."""

from collections.abc import Collection
from typing import Any

from pydantic import Field, model_validator

from game.content.levels import Level
from game.content.schema.catalog import Catalog
from game.files import home_folder
from game.progress.store import Saved, Store, Versioned
from game.sim.shared.setup import ChefSetup


class BoundKey(Saved):
    """Holds a key as format 1 stored it: by pyglet's symbol for it, which depends on the layout."""

    symbol: int
    name: str = Field(min_length=1, max_length=30)


class Lineup(Saved):
    """Remembers the match that was last set up."""

    level: str = "classic"
    chefs: int = Field(default=2, ge=1, le=4)
    versus: bool = True
    seats: list[ChefSetup] = Field(
        default_factory=lambda: [ChefSetup()] * 2 + [ChefSetup(player="regular")] * 2, min_length=4, max_length=4
    )
    devices: list[str] = Field(default=["left keys", "right keys", "pad 1", "pad 2"], min_length=4, max_length=4)


class Settings(Versioned):
    format: int = 2
    music_volume: int = Field(default=6, ge=0, le=10)
    effects_volume: int = Field(default=8, ge=0, le=10)
    larger_text: bool = False
    labels: bool = False
    reduced_motion: bool = False
    skip_levels: bool = False
    assists: list[str] = []
    key_places: list[int] | None = Field(default=None, min_length=10, max_length=10)
    """These are up, left, down, right and action for each half of the keyboard, named as on a US keyboard."""
    dash_places: list[int] | None = Field(default=None, min_length=2, max_length=2)
    """These are the dash keys of the two halves. Without them, each half gets a key that is free."""
    keys: list[BoundKey] | None = Field(default=None, min_length=10, max_length=10)
    """These are format 1's bindings. Only a window can find their places, so they stay until a key is bound again."""
    full_screen: bool = False
    pack: str = ""
    """This is the folder of the pack that was chosen on the title screen."""
    lineup: Lineup = Field(default_factory=Lineup)
    career_lineup: Lineup = Field(
        default_factory=lambda: Lineup(chefs=1, versus=False, seats=[ChefSetup(), *[ChefSetup(player="regular")] * 3])
    )

    @model_validator(mode="before")
    @classmethod
    def _without_preset(cls, values: Any) -> Any:
        """Drop format 1's layout presets, each of which stood for the keys in the usual places."""
        if isinstance(values, dict) and values.get("layout") in ("qwerty", "azerty", "dvorak"):
            return {name: value for name, value in values.items() if name != "layout"}
        return values


def open_settings() -> Store[Settings]:
    return Store(home_folder() / "settings.toml", Settings)


def active_assists(catalog: Catalog, level: Level, switched_on: Collection[str]) -> tuple[str, ...]:
    """Return the assists that are switched on and make a difference in a level, since only those mark its score."""
    return tuple(
        name
        for name, assist in catalog.assists.items()
        if name in switched_on and (assist.game_speed < 1 or level.is_changed_by(assist.effects))
    )
