import gc
from dataclasses import dataclass

import esper
import pytest

from game.sim.ecs.world import Row, World
from tests.support.rounds import EAST, burger_bar, kitchen


@dataclass
class Name:
    text: str = ""


@dataclass
class Age:
    years: int = 0


@dataclass
class Person(Row):
    name: Name
    age: Age | None


def names(world):
    return [person.name.text for person in world.query(Person)]


def test_a_query_gives_entities_in_the_order_in_which_they_were_made_with_their_optional_components():
    world = World()
    for number in range(100):
        world.spawn(*[Name(str(number))] * (number % 37 == 0), *[Age(number)] * (number > 0))
    assert [(person.name.text, person.age) for person in world.query(Person)] == [
        ("0", None), ("37", Age(37)), ("74", Age(74)),
    ]  # fmt: skip


def test_a_query_passes_over_idle_entities_and_gives_the_rest_oldest_first():
    world = World()
    world.spawn_pool(3, Name, Age)
    assert names(world) == []
    first, _ = world.take(Name("a"), Age(9)), world.take(Name("b"))
    world.release(first)
    assert world.take(Name("c")) == first
    assert names(world) == ["b", "c"]
    assert world.get(first, Age) == Age(0), "Nothing carries over."


def test_when_a_pool_is_empty_the_oldest_makes_way():
    world = World()
    world.spawn_pool(2, Name)
    for text in "abc":
        world.take(Name(text))
    assert names(world) == ["b", "c"]


def test_the_world_of_a_dropped_round_is_given_back_and_another_plays_on():
    other = kitchen()
    gc.collect()
    World()
    before = len(esper.list_worlds())
    for _ in range(5):
        kitchen().take("lettuce")
    gc.collect()
    World()
    assert len(esper.list_worlds()) == before
    other.hold(EAST, 12)
    assert other.tile() == (4, 2)


def test_a_round_lives_in_its_esper_world():
    play = kitchen()
    esper.clear_database()
    with pytest.raises((KeyError, IndexError, AssertionError)):
        play.cook("lettuce")


def test_a_round_of_another_mode_does_not_disturb_the_digest():
    play = kitchen()
    play.wait(3)
    before = play.round.digest()
    burger_bar().serve_rightly()
    assert play.round.digest() == before
