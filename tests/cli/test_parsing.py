"""No option drops a value by being given twice."""

import pytest
from typer.core import TyperOption
from typer.main import get_command
from typer.testing import CliRunner

from game.cli import app

GROUP = get_command(app)
SINGLE_VALUED = [
    (name, option.opts[0], option.opts[-1])
    for name, command in {"": GROUP, **GROUP.commands}.items()
    for option in command.params
    if isinstance(option, TyperOption) and not option.is_flag and not option.multiple
]


def run(words):
    return CliRunner().invoke(app, words.split())


@pytest.mark.parametrize(("command", "one_spelling", "another"), SINGLE_VALUED)
def test_an_option_with_one_value_may_be_given_only_once(command, one_spelling, another):
    done = run(f"{command} {one_spelling} 2 {another} 3")
    assert done.exit_code == 2 and another in done.output and "only once" in done.output


@pytest.mark.parametrize("words", ["--pack a levels --pack b", "levels --pack=a --pack=b", "sim pizza --versus --coop"])
def test_a_repeat_is_seen_in_any_form(words):
    done = run(words)
    assert done.exit_code == 2 and "only once" in done.output


def test_a_plain_flag_may_be_repeated():
    assert run("levels --json --json").exit_code == 0
