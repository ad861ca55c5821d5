"""Whatever `check` accepts can be played: shipped data is mutated, and bots play what passes."""

import copy
import math
import tempfile
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.checks.teams import why_not
from game.content.loading.json_schemas import file_kinds, level_kind
from game.content.loading.loader import Content
from game.content.problems import errors_in
from game.content.reading.source import built_in
from game.progress.shop import offered
from game.session.loop import Session
from game.sim.ecs.ticks import to_ticks
from game.sim.shared.setup import ChefSetup, Setup
from tests.support.designer import write

SCHEMAS = dict(file_kinds())
JUNK = [0, -1, math.nan, math.inf, 10**30, "", "tomato", True, [], [[]], {}, {"start": 1}]
FILES_AT_WORK = {
    "classic": ["kitchen", "ingredients", "recipes", "customers", "boosters", "shop", "coins", "bots"],
    "burger-1": ["burger", "shop", "coins", "bots"],
    "pizza": ["pizza", "shop", "coins", "bots"],
}


def places(table, schema):
    """Each key that a table has or could have: the table, the key and its schema."""
    for key in {**schema.get("properties", {}), **table}:
        inner = schema.get("properties", {}).get(key) or schema["additionalProperties"]
        yield table, key, inner
        value = table.get(key)
        if isinstance(value, dict):
            yield from places(value, inner)
        for item in value if isinstance(value, list) else ():
            if isinstance(item, dict):
                yield from places(item, inner["items"])


def within_range(value, schema):
    if "minimum" in schema:
        return st.sampled_from([schema["minimum"], schema["maximum"]])
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if isinstance(value, list) and value:
        return st.sampled_from([value[:1], value[::-1]])
    if isinstance(value, str) and "\n" in value:
        edits = st.tuples(
            st.sampled_from([n for n, tile in enumerate(value) if tile == "."]), st.sampled_from("#~<>^v=@XAT")
        )
        return edits.map(lambda edit: value[: edit[0]] + edit[1] + value[edit[0] + 1 :])
    return None


def beyond_range(schema):
    return st.sampled_from([schema["minimum"] - 0.01, schema["maximum"] + 1, *JUNK] if "minimum" in schema else JUNK)


def mutated(data, level_id):
    """A level and the files that bear on it, with a few values at their range's ends, and perhaps one beyond."""
    files = {name: (built_in(name), SCHEMAS[name]) for name in FILES_AT_WORK[level_id]}
    level = built_in(f"levels/{level_id}")
    files["levels/mutant"] = level, SCHEMAS[level_kind(level["mode"])]
    spots = {name: list(places(*file)) for name, file in files.items()}
    names = st.sampled_from([level["mode"], *files])
    for name in data.draw(st.lists(names, min_size=1, max_size=6)):
        table, key, schema = data.draw(st.sampled_from(spots[name]))
        if (values := within_range(table.get(key), schema)) is not None:
            table[key] = data.draw(values)
    if data.draw(st.sampled_from([False, False, True])):
        table, key, schema = data.draw(st.sampled_from(spots[data.draw(names)]))
        table[key] = copy.deepcopy(data.draw(beyond_range(schema)))
    return {f"{name}.toml": tomli_w.dumps(values) for name, (values, _) in files.items()}


@pytest.mark.parametrize("level_id", FILES_AT_WORK)
@settings(max_examples=40, deadline=10_000)
@given(data=st.data())
def test_what_check_accepts_neither_crashes_nor_hangs_a_round(level_id, data):
    with tempfile.TemporaryDirectory() as folder:
        content = Content(write(Path(folder), mutated(data, level_id)))
        file = content.level_file("mutant")
    if errors_in(content.problems + file.problems):
        return
    chefs = data.draw(st.sampled_from([count for count in (1, 2) if not why_not(file.level, count)]))
    player = ChefSetup(player=data.draw(st.sampled_from(["expert", "regular", "novice"])))
    items = tuple(offered(content.catalog, file.level))
    session = Session(
        Setup(level_id=file.id, level=file.level, catalog=content.catalog, seed=1, chefs=(player,) * chefs, items=items)
    )
    session.run_to(to_ticks(40))
    assert session.state.ending or session.state.now == to_ticks(40)
