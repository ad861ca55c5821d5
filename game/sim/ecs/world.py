"""A world of entities and components, kept by esper, with queries in a fixed order and pools of entities.

Every entity is made before the first tick. One that comes and goes, such as a customer, is taken from a pool and
released to it, and queries pass over it while it is idle.
"""

import itertools
import weakref
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from types import NoneType
from typing import Any, TypeVar, cast, get_args, get_type_hints

import esper

T = TypeVar("T")

Entity = int
NOBODY: Entity = 0
"""Stands where a component refers to no entity. esper's ids start at 1."""


@dataclass(slots=True)
class Pooled:
    """Marks an entity that is used again and again."""

    rank: int = 0
    """It is 0 while the entity is idle, and otherwise higher than that of any that was taken before it."""


@dataclass(slots=True, eq=False)
class Row:
    """The base of a query. Each further field names a component, which is optional if its type allows None."""

    entity: Entity


R = TypeVar("R", bound=Row)

_numbers = itertools.count(1)
_abandoned: list[str] = []


class World:
    """esper keeps its current world in module state, so each method here first switches to its own."""

    def __init__(self) -> None:
        self._name = f"world {next(_numbers)}"
        self._enter()
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        # The collector may run in the middle of another world's call, so it only leaves a note.
        weakref.finalize(self, _abandoned.append, self._name)
        self._rows: dict[type[Any], dict[Entity, Any]] = {}
        self._answers: dict[type[Any], tuple[Any, ...]] = {}
        self._pools: dict[type[Any], list[tuple[Entity, Pooled]]] = {}
        self._pooled_queries: dict[type[Any], set[type[Any]]] = {}
        """For each pool, the queries whose answers change when one of its entities is taken or released."""

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def spawn(self, *components: object) -> Entity:
        self._enter()
        self._rows.clear()
        self._answers.clear()
        return esper.create_entity(*components)

    def spawn_single(self, component: T) -> T:
        """Make an entity of one component, and give that component."""
        self.spawn(component)
        return component

    def spawn_pool(self, size: int, *kinds: Callable[[], object]) -> None:
        """Make idle entities whose components have their defaults. The first kind of component names the pool."""
        name = type(kinds[0]())
        members = [Pooled() for _ in range(size)]
        self._pools[name] = [(self.spawn(*(kind() for kind in kinds), pooled), pooled) for pooled in members]
        self._pooled_queries[name] = set()

    def get(self, entity: Entity, kind: type[T]) -> T:
        self._enter()
        return esper.component_for_entity(entity, kind)

    def components(self) -> list[tuple[Any, ...]]:
        """Give the components of each entity, idle ones too, in the order in which the entities were made."""
        self._enter()
        return [esper.components_for_entity(entity) for entity in sorted(esper.get_entities())]

    def query(self, row: type[R]) -> tuple[R, ...]:
        """Give each entity that has a row's components: pooled ones oldest first, and others as they were made."""
        try:
            return self._answers[row]
        except KeyError:
            answer = self._answers[row] = self._answer(row)
            return answer

    def row(self, entity: Entity, row: type[R]) -> R:
        """Give one entity as a query would."""
        found: R = (self._rows.get(row) or self._join(row))[entity]
        return found

    def _answer(self, row: type[R]) -> tuple[R, ...]:
        rows = self._rows.get(row) or self._join(row)
        for name, members in self._pools.items():
            if members and members[0][0] in rows:
                self._pooled_queries[name].add(row)
                live = sorted([(pooled.rank, entity) for entity, pooled in members if pooled.rank])
                return tuple([rows[entity] for _, entity in live])
        return tuple(rows.values())

    def _join(self, row: type[R]) -> dict[Entity, R]:
        self._enter()
        kinds, required = _components_of(cast(type, row))
        entities = sorted(entity for entity, _ in esper.get_components(*required))  # esper's order is a set's.
        rows = {entity: row(entity, *(esper.try_component(entity, kind) for kind in kinds)) for entity in entities}
        self._rows[row] = rows
        return rows

    def pool_size(self, name: type[Any]) -> int:
        return len(self._pools[name])

    def take(self, *components: Any) -> Entity:
        """Bring an entity out of the pool that the first component names. If none is idle, the oldest makes way."""
        name = type(components[0])
        members = self._pools[name]
        ranks = [pooled.rank for _, pooled in members]
        entity, pooled = members[ranks.index(min(ranks))]
        if pooled.rank:
            self.release(entity)
        pooled.rank = max(ranks) + 1
        for component in components:
            overwrite(self.get(entity, type(component)), component)
        self._forget(name)
        return entity

    def release(self, entity: Entity) -> None:
        """Return an entity to its pool, with every component at its defaults, so that nothing carries over."""
        self._enter()
        components: tuple[Any, ...] = esper.components_for_entity(entity)
        for component in components:
            type(component).__init__(component)
        self._forget(type(components[0]))

    def _forget(self, pool: type[Any]) -> None:
        for row in self._pooled_queries[pool]:
            self._answers.pop(row, None)

    def forget_answers(self) -> None:
        """Have queries answered afresh, after components were written from outside."""
        for pool in self._pools:
            self._forget(pool)


def overwrite(component: T, source: T) -> None:
    """Give a component the values of another of its kind."""
    for field in field_names(type(source)):
        setattr(component, field, getattr(source, field))


def field_names(kind: Any) -> Iterable[str]:
    names: Iterable[str] = kind.__dataclass_fields__
    return names


@cache
def _components_of(row: type) -> tuple[list[type[Any]], list[type[Any]]]:
    """Give all the kinds of component that a row names, and those of them that are not optional."""
    hints = [hint for name, hint in get_type_hints(row).items() if name != "entity"]
    kinds = [next((kind for kind in get_args(hint) if kind is not NoneType), hint) for hint in hints]
    return kinds, [hint for hint in hints if not get_args(hint)]
