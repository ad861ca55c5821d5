"""`levels`, `check`, and what `play` refuses before it opens a window."""

import json
import re

import pytest

from tests.support.command import imports_of, lunchrush, refusal

BISTRO = '''format = 1
mode = "kitchen"
name = "Bistro"
layout = """
##@##
T1.A#
##X##
"""

[legend]
T = { crate = "tomato" }
'''
MISSPELT = BISTRO.replace("tomato", "tomatoe")
PROBLEM = 'bistro.toml:11: legend.T.crate: no ingredient is called "tomatoe". Did you mean "tomato"?'


def write_level(folder, text, name="bistro"):
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    return folder / f"{name}.toml"


def listed(done):
    assert done.returncode == 0, done.stderr
    return {level["id"]: level for level in json.loads(done.stdout)}


def test_levels_prints_a_table():
    done = lunchrush("levels")
    rows = [re.split(r"  +", line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, "")
    assert rows[0] == ["id", "mode", "name", "chefs", "career"]
    assert ["classic", "kitchen", "Corner Bistro", "2"] in [row[:4] for row in rows]
    assert {row[4] for row in rows[1:]} <= {"yes", "no"}


def test_levels_prints_json_that_includes_the_players_own(home):
    write_level(home / "levels", BISTRO)
    levels = listed(lunchrush("levels", "--json"))
    assert [levels[name]["mode"] for name in ("classic", "burger-1", "pizza")] == ["kitchen", "burger", "pizza"]
    assert levels["burger-1"]["career"] is True
    wanted = {"id": "bistro", "mode": "kitchen", "name": "Bistro", "chefs": 1, "career": False}
    assert levels["bistro"].items() >= wanted.items()


def test_levels_reports_a_broken_level_and_lists_the_rest(home):
    write_level(home / "levels", MISSPELT)
    done = lunchrush("levels", "--json")
    assert "classic" in listed(done) and "bistro" not in listed(done)
    assert done.stderr.strip().endswith(PROBLEM)


def test_levels_copes_with_a_console_that_cannot_show_a_name(home):
    write_level(home / "levels", BISTRO.replace("Bistro", "Café"))
    done = lunchrush("levels", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert r"Caf\xe9" in done.stdout


@pytest.mark.parametrize("words", ["levels --json --pack .", "--pack . levels --json"])
def test_a_pack_may_be_named_before_or_after_the_command(tmp_path, words):
    write_level(tmp_path / "levels", BISTRO)
    assert "bistro" in listed(lunchrush(*words.split(), cwd=tmp_path))


def test_check_passes_the_built_in_data():
    done = lunchrush("check")
    assert (done.returncode, done.stdout, done.stderr) == (0, "No problems.\n", "")


def test_check_gives_the_file_line_and_key_of_a_problem(tmp_path):
    write_level(tmp_path, MISSPELT)
    write_level(tmp_path, BISTRO, "sound")
    done = lunchrush("check", "sound.toml", "bistro.toml", cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (1, "1 error, 0 warnings.\n", PROBLEM + "\n")


def test_a_warning_does_not_fail_a_check(tmp_path):
    hasty = BISTRO + "[rules]\npatience_seconds = 1\npatience_seconds_per_ingredient = 0\n"
    done = lunchrush("check", write_level(tmp_path, hasty))
    assert (done.returncode, done.stdout) == (0, "0 errors, 1 warning.\n")
    assert "patience" in done.stderr


def test_check_goes_on_past_a_missing_file(tmp_path):
    write_level(tmp_path, MISSPELT)
    done = lunchrush("check", "gone.toml", "bistro.toml", cwd=tmp_path)
    missing, misspelt = done.stderr.splitlines()
    assert done.returncode == 1 and missing.startswith("gone.toml:") and misspelt == PROBLEM


def test_play_refuses_a_broken_level(tmp_path):
    write_level(tmp_path, MISSPELT)
    assert refusal(lunchrush("play", "bistro.toml", cwd=tmp_path)) == PROBLEM


@pytest.mark.parametrize("content", [b"format = 1\nlayout = [", b"\x89PNG\r\n\x1a\n\xff\x00"])
def test_play_refuses_a_file_that_is_not_toml(tmp_path, content):
    (tmp_path / "odd.toml").write_bytes(content)
    assert re.match(r"odd\.toml:\d+: ", refusal(lunchrush("play", "odd.toml", cwd=tmp_path)))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("play clasic", 'no level is called "clasic". Did you mean "classic"?'),
        ("play gone.toml", "gone.toml:"),
        ("play classic --chefs human,human,human", "takes at most 2 chefs, not 3"),
        ("levels --pack gone", "gone: there is no such folder"),
    ],
)
def test_what_does_not_exist_gets_one_message(tmp_path, words, message):
    assert message in refusal(lunchrush(*words.split(), cwd=tmp_path))


@pytest.mark.parametrize(
    "words",
    [
        "dance",
        "levels --xml",
        "play",
        "play classic --seed soon",
        "play classic --chefs human,wizard",
        "play classic --chefs human,human,human,human,human",
    ],
)
def test_wrong_usage_exits_with_2(words):
    done = lunchrush(*words.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert "Usage: lunchrush" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("command", ["--help", "levels", "check"])
def test_commands_with_no_picture_import_no_graphics(command):
    packages = imports_of(command)
    assert "game" in packages
    assert not packages & {"arcade", "pyglet"}
