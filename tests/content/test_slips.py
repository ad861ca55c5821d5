"""A slip of the hand is blamed on its own line, and a fix that is offered for it works."""

import re
import tempfile
import tomllib
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.content.loading.loader import Content
from game.content.problems import BadData, errors_in, in_order
from tests.support.command import ROOT
from tests.support.designer import BURGER, KITCHEN, MANGO, PIZZA, assert_reports, problems_in, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4" cx="4" cy="4"/></svg>'
EXAMPLE = ROOT / "examples" / "fruit-stand"
PACK = {path.relative_to(EXAMPLE).as_posix(): path.read_text(encoding="utf-8") for path in EXAMPLE.rglob("*.toml")}
PACK |= {"levels/k.toml": KITCHEN, "levels/b.toml": BURGER, "levels/p.toml": PIZZA}
SLIPS = [
    # What to look for in a line, and what is typed in its place.
    (r'[",=\[\]{}]', ""),
    (r'[",=\[\]{}]', r"\g<0>\g<0>"),
    (r"$", ","),
    (r"$", ";"),
    (r" }", ", }"),
    (r" =", ":"),
    (r'"', "”"),
    (r'"', "'"),
    (r'"([^"]+)"', r"\1"),
    (r'"([^"]+)"', r"“\1”"),
    (r"/", r"\\"),
    (r"\b\d+\b", "2:30"),
    (r"\b\d+\b", "many"),
    (r"\b\d+\b", r"0\g<0>"),
    (r"\b\d+\b", r"\g<0>s"),
    (r"\b\d+\b", "1,000"),
    (r"(?<=\d)\.", ","),
    (r"_", " "),
    (r" ", "\u00a0"),
]


def messages(problems):
    return "\n".join(map(str, problems))


def errors_with(name, lines):
    """What stops the data, or the one level, when a file of the pack has these lines."""
    with tempfile.TemporaryDirectory() as folder:
        files = {other: text for other, text in PACK.items() if "/" not in other}
        try:
            content = Content(write(Path(folder), files | {name: "\n".join(lines)}))
        except BadData as error:
            return error.problems
        return in_order(content.errors + (content.level_file(Path(name).stem).errors if "/" in name else []))


def is_toml(lines):
    try:
        return tomllib.loads("\n".join(lines)) is not None
    except tomllib.TOMLDecodeError:
        return False


def spoilt_lines(name, pattern, replacement):
    """Each way to make this slip once in a file: a line's index and its new text."""
    return [
        (index, line[: found.start()] + found.expand(replacement) + line[found.end() :])
        for index, line in enumerate(PACK[name].split("\n"))
        for found in re.finditer(pattern, line)
        if line and not line.startswith("#")
    ]


def assert_blamed_rightly(name, index, lines):
    errors = errors_with(name, lines)
    assert errors, lines[index]
    blamed = {(problem.file.name, problem.line) for problem in errors}
    assert blamed == {(Path(name).name, index + 1)}, f"{lines[index]}\n{messages(errors)}"
    for problem in errors:
        if offered := re.search(r"\. Write (?!it |one |a )(.*)", problem.fault.message):
            left = errors_with(name, [*lines[:index], offered[1], *lines[index + 1 :]])
            assert not left, f"{lines[index]}\n{problem}\n{messages(left)}"


@settings(max_examples=150, deadline=None, derandomize=True)
@given(name=st.sampled_from(sorted(PACK)), slip=st.sampled_from(SLIPS), choice=st.integers(0, 999))
def test_a_slip_is_blamed_on_its_line_alone_and_any_line_offered_for_it_passes(name, slip, choice):
    assume(ways := spoilt_lines(name, *slip))
    index, line = ways[choice % len(ways)]
    lines = PACK[name].split("\n")
    lines[index] = line
    assume(line.strip() and not is_toml(lines))  # A line that is gone cannot be blamed.
    assert_blamed_rightly(name, index, lines)


@pytest.mark.parametrize(
    ("old", "new", "line", "ending"),
    [
        ('"lettuce" }', '"lettuce", }', 12, 'one comma too many. Write L = { crate = "lettuce" }'),
        ("= 60", "= 2:30", 19, "Write chef_seconds = 150"),
        ("= 60", "= 60;", 19, "Write chef_seconds = 60"),
        (" = 60", " 60", 19, "Write chef_seconds = 60"),
        (" = 60", ": 060s # Short.", 19, "Write chef_seconds = 60"),
        ('name = "Nook"', 'name: "Nook #2"', 3, 'Write name = "Nook #2"'),
        ("100, 200", "100 200", 16, "Write 1 = [100, 200, 300]"),
        ("[rules]", "rules]", 18, "Write [rules]"),
        ("= 60", "= sixty", 19, "Use a number from 1 to 3600, without quotes."),
    ],
)
def test_a_slip_gets_one_message_that_ends_in_its_fix(tmp_path, old, new, line, ending):
    [problem] = problems_in(write(tmp_path, {"levels/x.toml": KITCHEN.replace(old, new)}))
    assert problem.line == line
    assert problem.fault.message.endswith(ending)


def test_a_mended_line_that_is_out_of_range_is_not_offered(tmp_path):
    errors = problems_in(write(tmp_path, {"levels/x.toml": KITCHEN.replace("= 60", "= 90:00")}))
    assert [problem.line for problem in errors] == [19, 19]
    assert "5400 is too large" in messages(errors) and "Write" not in messages(errors)


@pytest.mark.parametrize("name", ["tomato", "nut", "bean", "fig", "rice", "mango", "ugli"])
def test_a_backslash_in_a_path_is_named_whatever_letter_follows_it(tmp_path, name):
    files = {"ingredients.toml": f'{MANGO}icon = "art\\{name}.svg"', f"art/{name}.svg": SVG}
    [problem] = errors_in(problems_in(write(tmp_path, files)))
    assert problem.line == 6
    assert re.fullmatch(f'a backslash .* Write icon = "art/{name}.svg"', problem.fault.message)


def test_the_path_of_a_picture_that_is_not_there_is_not_offered(tmp_path):
    errors = problems_in(write(tmp_path, {"ingredients.toml": f'{MANGO}icon = "art\\two.svg"'}))
    assert "backslash" in messages(errors) and "Write" not in messages(errors)


def test_escapes_outside_paths_keep_their_meaning(tmp_path):
    layout = re.search(r'""".*"""', KITCHEN, re.DOTALL)[0]
    assert_reports(tmp_path, {"levels/x.toml": KITCHEN.replace(layout, r'"#@###\nL.1.T\n#A#X#" # "art\top.svg"')})


def test_a_key_that_is_set_already_is_not_offered(tmp_path):
    files = {"levels/x.toml": KITCHEN + "chef_second = 5"}
    assert_reports(tmp_path, files, ("levels/x.toml:20: ", '"chef_seconds" is set already. Remove this'))
