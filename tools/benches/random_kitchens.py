"""Seeded kitchens of every shape, all of which the loader passes without a warning."""

from itertools import count, product
from typing import Any

from game.content.levels import KitchenLevel
from game.content.loading.loader import Content
from game.sim.ecs.streams import Stream

SHAPES = ("small", "large", "maze", "split", "hazards")
CRATES = dict(zip("LTKOPU", ("lettuce", "tomato", "carrot", "onion", "pepper", "cucumber"), strict=True))
SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))

Place = tuple[int, int]


class Plan:
    """A kitchen being drawn. It begins as solid counter."""

    def __init__(self, luck: Stream, width: int, height: int) -> None:
        self.luck, self.width, self.height = luck, width, height
        self.tiles = {(x, y): "#" for y in range(height) for x in range(width)}

    def clear(self, left: int, right: int) -> list[Place]:
        """Make a room between two columns, and give its floor."""
        floor = list(product(range(left + 1, right), range(1, self.height - 1)))
        self.tiles.update(dict.fromkeys(floor, "."))
        return floor

    def dig_maze(self) -> list[Place]:
        trail = [(1, 1)]
        self.tiles[1, 1] = "."
        while trail:
            x, y = trail[-1]
            ways = [
                (dx, dy)
                for dx, dy in SIDES
                if 0 < x + 2 * dx < self.width - 1
                and 0 < y + 2 * dy < self.height - 1
                and self.tiles[x + 2 * dx, y + 2 * dy] == "#"
            ]
            if ways:
                dx, dy = self.luck.pick(ways)
                self.tiles[x + dx, y + dy] = self.tiles[x + 2 * dx, y + 2 * dy] = "."
                trail.append((x + 2 * dx, y + 2 * dy))
            else:
                trail.pop()
        return [place for place, tile in self.tiles.items() if tile == "."]

    def scatter(self, letters: str, floor: list[Place], strips: int, longest: int) -> None:
        """Lay straight strips, each of one of the letters, over plain floor."""
        for _ in range(strips):
            x, y = self.luck.pick(floor)
            dx, dy = self.luck.pick(SIDES)
            letter = self.luck.pick(letters)
            for step in range(self.luck.between(1, longest)):
                if self.tiles.get(place := (x + dx * step, y + dy * step)) == ".":
                    self.tiles[place] = letter

    def fit(self, letters: str, floor: list[Place]) -> None:
        """Put stations in the counters beside some floor, as far as there is room."""
        beside = {(x + dx, y + dy) for x, y in floor if self.tiles[x, y] != "#" for dx, dy in SIDES}
        counters = self.luck.shuffled(sorted(place for place in beside if self.tiles[place] == "#"))
        self.tiles.update(zip(counters, letters, strict=False))

    def furnish(self, rooms: list[list[Place]], chefs: int, shared: str) -> None:
        """Chefs take the rooms in turn. Each shared station goes in any room."""
        for chef in range(chefs):
            room = rooms[chef % len(rooms)]
            self.scatter(str(chef + 1), [place for place in room if self.tiles[place] == "."] or room, 1, 1)
            self.fit("ABCD"[chef] + "abcd"[chef] * self.luck.chance(0.8), room)
        for room in rooms:
            self.fit("X", room)
        for letter in shared:
            self.fit(letter, self.luck.pick(rooms))

    def level_values(self, rules: dict[str, Any]) -> dict[str, Any]:
        rows = ["".join(self.tiles[x, y] for x in range(self.width)) for y in range(self.height)]
        legend: dict[str, Any] = {letter: {"crate": name} for letter, name in CRATES.items()}
        legend["G"] = {"gate": {"open_seconds": 3, "shut_seconds": 2}}
        return {
            "format": 1,
            "mode": "kitchen",
            "name": "Random Kitchen",
            "layout": "\n".join(rows),
            "legend": {letter: entry for letter, entry in legend.items() if letter in "".join(rows)},
            "rules": rules,
        }


def random_kitchen(content: Content, seed: int) -> KitchenLevel:
    """Seeds take the shapes in turn, and then 1 to 4 chefs. Play it with all its chefs."""
    shape, chefs = SHAPES[seed % len(SHAPES)], seed // len(SHAPES) % 4 + 1
    chefs = max(chefs, 2) if shape == "split" else chefs
    drafts = (_draw(Stream(seed, f"kitchen {attempt}"), shape, chefs) for attempt in count())
    return next(
        level
        for level, faults in map(content.build_level, drafts)
        if isinstance(level, KitchenLevel) and not faults and level.most_chefs == chefs
    )


def largest_kitchen(content: Content, *, maze: bool) -> KitchenLevel:
    """64 x 64, for four chefs, with hazards and over 200 stations."""
    plan = Plan(Stream(1, "largest"), 64, 64)
    floor = plan.dig_maze() if maze else plan.clear(0, 63)
    plan.scatter("~<>^vG", floor, 30, 3)
    plan.furnish([floor], 4, "")
    plan.fit("".join(CRATES) * 15 + "@" * 80 + "=" * 20 + "X" * 10, floor)
    level, faults = content.build_level(plan.level_values({"patience_seconds": 900}))
    assert isinstance(level, KitchenLevel) and not faults, faults
    return level


def _draw(luck: Stream, shape: str, chefs: int) -> dict[str, Any]:
    if shape == "split":
        plan, rooms = _draw_rooms(luck, luck.between(2, chefs))
    elif shape == "maze":
        plan = Plan(luck, 2 * luck.between(4, 10) + 1, 2 * luck.between(3, 6) + 1)
        rooms = [plan.dig_maze()]
    else:
        width, height = {"small": (6, 5), "large": (22, 14), "hazards": (10, 7)}[shape]
        plan = Plan(luck, luck.between(width, 2 * width), luck.between(height, 2 * height))
        rooms = [plan.clear(0, plan.width - 1)]
        plan.scatter("#", rooms[0], len(rooms[0]) // 20, 4)
    if shape == "hazards" or luck.chance(0.2):
        for room in rooms:
            plan.scatter("~~<>^vG", room, len(room) // 8, 4)
    plan.furnish(rooms, chefs, "".join(CRATES)[: luck.between(2, 6)] + "@" * luck.between(2, 6))
    return plan.level_values(_draw_rules(luck) if luck.chance(0.5) else {})


def _draw_rooms(luck: Stream, number: int) -> tuple[Plan, list[list[Place]]]:
    """A row of rooms, with one to three passes in each wall between."""
    span, height = luck.between(4, 7), luck.between(6, 9)
    plan = Plan(luck, number * span + 1, height)
    for wall in range(span, number * span, span):
        for y in luck.sample(range(1, height - 1), luck.between(1, 3)):
            plan.tiles[wall, y] = "="
    return plan, [plan.clear(left, left + span) for left in range(0, number * span, span)]


def _draw_rules(luck: Stream) -> dict[str, Any]:
    return {
        "hands": luck.between(1, 3),
        "max_ingredients": luck.between(1, 6),
        "move_speed": luck.pick((2, 3.5, 5, 8, 15)),
        "conveyor_speed": luck.pick((0.1, 0.5, 0.7)),
        "wet_floor_grip": luck.pick((0.05, 0.1, 0.5)),
        "diagonal_grace_seconds": luck.pick((0, 0.1, 1)),
    }
