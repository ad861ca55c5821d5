"""The career: districts of levels, each opened by a star on the one before."""

from collections.abc import Callable, Iterator

from game.content.fields import Def, Id, Ids, Name, key
from game.content.levels import Level
from game.content.problems import Fault, check_references


class District(Def):
    name: Name = key("What players see.")
    theme: Id = key("How its page of the map looks: an entry of themes.toml.", default="garden")
    levels: Ids = key("Level ids, in the order in which they open.", min_length=1, max_length=12)


class Career(Def):
    districts: tuple[District, ...] = key("The pages of the map, in order.", min_length=1, max_length=20)

    @property
    def levels(self) -> list[Id]:
        return [name for district in self.districts for name in district.levels]


def check_career(career: Career, ids: list[str], level_of: Callable[[str], Level | None]) -> Iterator[Fault]:
    seen: list[str] = []
    for number, district in enumerate(career.districts):
        path = ("districts", number, "levels")
        yield from check_references(path, "level", district.levels, ids)
        for index, name in enumerate(district.levels):
            before = level_of(seen[-1]) if seen and seen[-1] in ids else None
            if name in seen:
                yield Fault((*path, index), f'"{name}" is in the career twice. Remove one.')
            elif before and not any(int(count) <= before.most_chefs for count in before.stars):
                message = (
                    f'"{name}" can never open: "{seen[-1]}" before it gives no stars. Give that [stars].'
                )
                yield Fault((*path, index), message)
            seen.append(name)
