"""Copies all that can change in a world to plain data, and back."""

import hashlib
import json
from functools import cache
from operator import attrgetter
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from game.sim.ecs.world import World, field_names

Snapshot = tuple[tuple[Any, ...], ...]
"""A column of values for each field of each kind of component. It holds only what JSON can."""


class Snapshots:
    """Takes and restores the snapshots of one world, whose entities must all have been made.

    Frozen components are left out, since they follow from what the world was made from.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        by_kind: dict[type, list[Any]] = {}
        for components in world.components():
            for component in components:
                if not component.__dataclass_params__.frozen:
                    by_kind.setdefault(type(component), []).append(component)
        self._kinds = tuple(by_kind)
        self._columns = [(name, attrgetter(name), by_kind[kind]) for kind in by_kind for name in field_names(kind)]

    def take(self) -> Snapshot:
        return tuple([tuple(map(read, components)) for _, read, components in self._columns])

    def restore(self, snapshot: object) -> None:
        """Raises ValueError, and changes nothing, unless it has the shape of this world. Lists do for tuples."""
        columns = _reader(self._kinds).validate_python(snapshot)
        if [len(values) for values in columns] != [len(components) for *_, components in self._columns]:
            raise ValueError("This snapshot is of another world.")
        for (name, _, components), values in zip(self._columns, columns, strict=True):
            for component, value in zip(components, values, strict=False):
                setattr(component, name, value)
        self._world.forget_answers()


def digest(snapshot: Snapshot) -> str:
    """Give a short fingerprint of a snapshot."""
    return hashlib.sha256(json.dumps(snapshot).encode()).hexdigest()[:16]


@cache
def _reader(kinds: tuple[type, ...]) -> TypeAdapter[Snapshot]:
    columns = [tuple[hint, ...] for kind in kinds for hint in get_type_hints(kind).values()]  # type: ignore[valid-type]
    return TypeAdapter(tuple[*columns])  # type: ignore[valid-type]
