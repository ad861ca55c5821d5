"""What the game's own loader makes of a draft."""

import statistics
from functools import cached_property

from game.content.kitchen_map import KitchenMap
from game.content.levels import KitchenLevel
from game.content.loader import Content
from game.content.routes import stove_routes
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
        return self.level if all(fault.warning for fault in self.faults) else None

    @cached_property
    def walks(self) -> dict[int, float]:
        """For each chef who can cook, the tiles that an average order takes: crates, stove, seat and back."""
        if not self.level:
            return {}
        rules, names, walks = self.level.rules, self.map.ingredients, {}
        sizes = range(1, min(rules.max_ingredients, len(names)) + 1)
        orders = [
            [names[(first + step) % len(names)] for step in range(size)]
            for size in sizes
            for first in range(len(names))
        ]
        for route in stove_routes(self.map):
            if route.to_seat:
                fetching = statistics.mean(route.fetching(order, rules.hands) for order in orders)
                walks[route.chef] = fetching + 2 * statistics.mean(route.to_seat.values())
        return walks
