"""The career: districts of levels, each opened by a star on the one before."""

import itertools
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Self

from game.content.levels import Level
from game.content.problems import Fault, check_references
from game.content.schema.fields import Def, Id, Name, key


class District(Def):
    name: Name = key("What players see.")
    theme: Id = key("How its page of the map looks: an entry of themes.toml.", default="garden")
    levels: tuple[Id, ...] = key("Level ids, in the order in which they open.", min_length=1, max_length=12)


class Career(Def):
    districts: tuple[District, ...] = key("The pages of the map, in order.", min_length=1, max_length=20)

    @property
    def levels(self) -> list[Id]:
        return [name for district in self.districts for name in district.levels]

    def with_ids(self, ids: Mapping[str, str | None]) -> Self:
        """Give the career with some levels under other ids, and without those whose id is None."""
        districts = (
            district.changed(levels=tuple(new for old in district.levels if (new := ids.get(old, old))))
            for district in self.districts
        )
        return self.changed(districts=tuple(district for district in districts if district.levels))

    def level_after(self, level_id: str) -> str | None:
        return dict(itertools.pairwise(self.levels)).get(level_id)

    def district_ended_by(self, level_id: str) -> District | None:
        return next((district for district in self.districts if district.levels[-1] == level_id), None)


def check_career_ids(career: Career, ids: Collection[str]) -> Iterator[Fault]:
    seen: set[str] = set()
    taken = {name for district in career.districts for name in district.levels}
    for number, district in enumerate(career.districts):
        path = ("districts", number, "levels")
        yield from check_references(path, "level", district.levels, ids, taken)
        for index, name in enumerate(district.levels):
            if name in seen:
                yield Fault((*path, index), f'"{name}" is in the career twice. Remove one.')
            seen.add(name)


def check_career_opens(career: Career, level_of: Callable[[str], Level | None]) -> Iterator[Fault]:
    """`level_of` gives None for a level whose stars cannot be judged."""
    places = [
        (("districts", number, "levels", index), name)
        for number, district in enumerate(career.districts)
        for index, name in enumerate(district.levels)
    ]
    fix = "Give that level [stars] for a number of chefs that can play it."
    for (path, name), after in itertools.zip_longest(places, places[1:]):
        level = level_of(name)
        if level is None or any(map(level.star_targets, level.team_sizes)):
            continue
        if after and not level.lesson:
            yield Fault(after[0], f'"{after[1]}" can never open: "{name}" before it gives no stars. {fix}')
        else:
            yield Fault(path, f'nobody can earn all three stars of "{name}". {fix}', warning=True)
