"""Changes to a person's file keep their comments, however the file is laid out."""

import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.studio.editor.draft import Draft
from game.studio.toml_edit import update_toml

HEAD = '''# note 1
name = "No # comment"  # note 2
recipes = [  # note 3
    "garden",  # note 4
    # note 5
    "slaw"  # note 6
]
layout = """
#@#
#1#
"""  # note 7
'''
LISTED = f"""{HEAD}
# note 8
[stars]  # note 9
1 = [
    100,  # note 10
    200,  # note 11
    300,  # note 12
]

# note 13
[rules]
hands = 2  # note 14
waves = [
    # note 15
    {{ at_seconds = 30, arrival_seconds = 6 }},  # note 16
    {{at_seconds=60, arrival_seconds=4}},  # note 17
    {{ at_seconds = 90, arrival_seconds = 9 }},  # note 18
    # note 19
]  # note 20
"""
SECTIONS = f"""{HEAD}
[rules]  # note 8
hands = 2

# note 9
[[rules.waves]]  # note 10
at_seconds = 30  # note 11
arrival_seconds = 6

# note 12
[[rules.waves]]
at_seconds = 60
arrival_seconds = 4  # note 13

# note 14
[stars]
1 = [100, 200, 300]  # note 15

[rules.largest_order]  # note 16
start = 1  # note 17"""
DOTTED = f"""{HEAD}rules.hands = 2  # note 8
stars = {{ 1 = [100,  # note 9
    200, 300] }}  # note 10
rules.largest_order.start = 1  # note 11
rules.waves = [{{ at_seconds = 30, arrival_seconds = 6 }},  # note 12
    {{ at_seconds = 60, arrival_seconds = 4 }}]  # note 13
"""
WAVES = st.fixed_dictionaries(
    {"at_seconds": st.sampled_from([30, 60, 90, "soon"])}, optional={"arrival_seconds": st.sampled_from([4, 6, 9])}
)
EDITS = st.lists(
    st.one_of(
        st.tuples(st.just(("rules", "waves")), st.none() | st.lists(WAVES, max_size=4)),
        st.tuples(st.just(("recipes",)), st.none() | st.lists(st.sampled_from(["garden", "slaw", "a#b"]), max_size=3)),
        st.tuples(st.sampled_from([("stars", "1"), ("stars", "2")]), st.none() | st.lists(st.integers(), max_size=4)),
        st.tuples(st.sampled_from([("rules", "hands"), ("rules", "orders"), ("name",)]), st.none() | st.integers(1, 3)),
        st.tuples(st.just(("rules", "largest_order")), st.sampled_from([None, {"start": 2}, {"start": 1, "limit": 3}])),
        st.tuples(st.sampled_from([("rules",), ("stars",)]), st.none()),
    ),
    max_size=4,
)


def edited(text, *edits):
    draft = Draft.of(tomllib.loads(text))
    for path, value in edits:
        draft = draft.with_value(path, value)
    return update_toml(text, draft.values()), draft.values()


def waves_of(text):
    return tomllib.loads(text)["rules"]["waves"]


@pytest.mark.parametrize(
    "text", [LISTED, SECTIONS, DOTTED, LISTED.replace("\n", "\r\n")], ids=["listed", "sections", "dotted", "windows"]
)
@settings(max_examples=60)
@given(st.lists(EDITS, min_size=1, max_size=2))
def test_any_edits_read_back_and_keep_every_comment_once(text, saves):
    notes = sorted(re.findall(r"# note \d+", text))
    for edits in saves:
        text, values = edited(text, *edits)
        assert tomllib.loads(text) == values
        assert sorted(re.findall(r"# note \d+", text)) == notes


@pytest.mark.parametrize("text", [LISTED, SECTIONS, DOTTED], ids=["listed", "sections", "dotted"])
def test_changing_one_wave_changes_one_number(text):
    waves = waves_of(text)
    waves[1]["at_seconds"] = 75
    assert edited(text, (("rules", "waves"), waves))[0] == text.replace("60", "75")


def test_a_comment_stays_with_its_wave_when_another_is_removed():
    _, second, third = waves_of(LISTED)
    text, _ = edited(LISTED, (("rules", "waves"), [second | {"arrival_seconds": 5}, third]))
    assert "    # note 15\n    # note 16\n    {at_seconds=60, arrival_seconds=5},  # note 17\n" in text


def test_a_new_wave_gets_a_line_of_its_own():
    text, _ = edited(LISTED, (("rules", "waves"), [*waves_of(LISTED), {"at_seconds": 120}]))
    new_lines = [line.rstrip(",") for line in text.splitlines() if line not in LISTED.splitlines()]
    assert new_lines == ["    { at_seconds = 120 }"]


def test_each_star_target_keeps_its_comment():
    text, _ = edited(LISTED, (("stars", "1"), [200, 300, 400]))
    assert text == LISTED.replace("300", "400").replace("200", "300").replace("100", "200")


def test_the_comment_over_a_table_outlives_the_table_before():
    assert "# note 13\n[rules]\n" in edited(LISTED, (("stars",), None))[0]
