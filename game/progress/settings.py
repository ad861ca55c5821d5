"""What `settings.toml` holds: how this player likes to play."""

from pydantic import Field

from game.files import home_folder
from game.progress.store import Saved, Store, Versioned
from game.rules.setup import ChefSetup


class Lineup(Saved):
    """The match that was last set up."""

    level: str = "classic"
    chefs: int = Field(default=2, ge=1, le=4)
    versus: bool = True
    seats: list[ChefSetup] = Field(
        default_factory=lambda: [ChefSetup()] * 2 + [ChefSetup(player="regular")] * 2,
        min_length=4,
        max_length=4,
    )


class Settings(Versioned):
    full_screen: bool = False
    pack: str = ""
    """The folder of the one chosen on the title screen."""
    lineup: Lineup = Field(default_factory=Lineup)
    career_lineup: Lineup = Field(
        default_factory=lambda: Lineup(
            chefs=1, versus=False, seats=[ChefSetup(), *[ChefSetup(player="regular")] * 3]
        )
    )


def open_settings() -> Store[Settings]:
    return Store(home_folder() / "settings.toml", Settings)
