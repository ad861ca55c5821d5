"""Checks a draft with the game's own loader."""

from functools import cached_property

from game.content.checks.walks import average_walks
from game.content.kitchen.map import KitchenMap
from game.content.levels import KitchenLevel
from game.content.loading.loader import Content
from game.content.problems import only_warnings
from game.studio.editor.draft import Draft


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
