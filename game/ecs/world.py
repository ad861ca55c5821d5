"""One esper world for each round.

esper keeps the current world in module state, so `World.enter` comes before every other call. Every
entity is made when the round starts and is pooled after that, so a query's answer holds for the round.
"""

import dataclasses
import hashlib
import itertools
import json
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, get_type_hints

import esper

from game.ecs.pool import Pool
from game.ecs.streams import Stream

P = ParamSpec("P")
T = TypeVar("T")

_numbers = itertools.count(1)


class World:
    def __init__(self) -> None:
        self.name = f"round {next(_numbers)}"
        self.enter()

    def enter(self) -> None:
        if esper.current_world != self.name:
            esper.switch_world(self.name)

    def close(self) -> None:
        esper.switch_world("default")  # esper refuses to delete the current world.
        esper.delete_world(self.name)

    def components(self) -> list[tuple[Any, ...]]:
        """Those of each entity, in the order in which the entities were made."""
        self.enter()
        return [esper.components_for_entity(entity) for entity in sorted(esper.get_entities())]

    def digest(self) -> str:
        """A fingerprint of every component's values. Names of classes and fields are not in it."""
        return hashlib.sha256(json.dumps(self.components(), default=_values).encode()).hexdigest()[:16]


def _values(component: Any) -> object:
    if isinstance(component, Stream):
        return component.draws
    return [getattr(component, field.name) for field in dataclasses.fields(component)]


def spawn(component: T) -> T:
    """Make an entity of one component."""
    esper.create_entity(component)
    return component


def spawn_pool(kind: Callable[P, T], size: int) -> Pool[P, T]:
    pool = Pool(kind, size)
    for member in pool.members:
        spawn(member)
    return pool


def query(bundle: Callable[..., T]) -> tuple[T, ...]:
    """Each entity that has all the components which a dataclass names in its fields, as that dataclass."""
    rows = esper.get_components(*get_type_hints(bundle).values())
    return tuple(bundle(*components) for _, components in sorted(rows, key=lambda row: row[0]))
