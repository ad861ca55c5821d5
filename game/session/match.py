"""A round that is about to be played, and what it counts for."""

import dataclasses

from game.content.loading.loader import Content
from game.progress.settings import Settings, active_assists
from game.progress.settle import Stakes
from game.replay.file import Replay
from game.sim.shared.setup import Setup, require_playable


@dataclasses.dataclass(frozen=True)
class Match:
    setup: Setup
    stakes: Stakes = "quick"
    level_name: str = ""
    """This is the id or path to read the level from again, if that is not the set-up's own id."""
    devices: tuple[str, ...] = ()
    """These are the devices of the human chefs, in order. If none are given, they are assigned."""
    resume: Replay | None = None
    """This is the saved round to go on from, if there is one."""
    from_set_up: bool = False
    """If this is true, leaving the round goes back to match set-up."""
    reloaded: bool = False
    """If this is true, a change of data restarted the round, so it has no countdown and earns nothing."""

    def setup_from(self, content: Content) -> Setup:
        """Return this match's set-up with other data. Raises GameError if it cannot be played."""
        setup = self.setup
        if not self.level_name and setup.level_id not in content.paths:  # Generated, or unsaved.
            return setup
        level = content.find_level(self.level_name or setup.level_id).level
        catalog = content.catalog
        items = tuple(item for item in setup.items if item in catalog.shop)
        assists = tuple(name for name in setup.assists if name in catalog.assists)
        setup = setup.changed(level=level, catalog=catalog, items=items, assists=assists)
        require_playable(setup)
        return setup

    def with_assists(self, settings: Settings) -> "Match":
        """Return this match with the assists that the player has switched on. A round of bots alone gets none."""
        setup = self.setup
        assists = active_assists(setup.catalog, setup.level, settings.assists if setup.humans else ())
        return dataclasses.replace(self, setup=setup.changed(assists=assists))
