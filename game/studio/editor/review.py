"""Checks a draft with the game's own loader."""

from functools import cached_property

from game.content.checks.walks import average_walks
from game.content.kitchen.map import KitchenMap
from game.content.kitchen.playability import is_plain
from game.content.levels import KitchenLevel
from game.content.loading.loader import Content
from game.content.problems import only_warnings
from game.studio.editor.draft import Draft
from game.studio.editor.walks import dish_walks


class Review:
    def __init__(self, content: Content, draft: Draft) -> None:
        self.content, self.draft = content, draft
        level, faults = content.build_level(draft.values())
        self.level = level if isinstance(level, KitchenLevel) else None
        self.map = self.level.map if self.level else KitchenMap("\n".join(draft.rows), {})
        self.faults = sorted(faults, key=lambda fault: fault.warning)

    @property
    def playable(self) -> KitchenLevel | None:
        return self.level if only_warnings(self.faults) else None

    @cached_property
    def walks(self) -> dict[int, float]:
        return average_walks(self.level) if self.level else {}

    @cached_property
    def dish_walks(self) -> dict[str, float | None] | None:
        """The walk for each dish, or None in a kitchen of salads and stoves, where each chef has their own."""
        return dish_walks(self.level) if self.level and not is_plain(self.map, self.level.menu) else None
