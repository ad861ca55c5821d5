"""The designers' pages are true: the walk-through is run straight from the page."""

import re
import shlex

import reference
from tests.support.command import ROOT, lunchrush
from tests.support.designer import problems_in

PAGE = (ROOT / "docs" / "designers.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"(?:(Add to|Save as) `(\S+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
OPEN_A_WINDOW = {"play", "edit"}


def test_the_walk_through_works(tmp_path):
    for action, name, language, text in BLOCK.findall(PAGE):
        if action:
            (tmp_path / name).parent.mkdir(exist_ok=True)
            with (tmp_path / name).open("a" if action == "Add to" else "x", encoding="utf-8") as file:
                file.write(text)
        elif language == "sh":
            run(text, tmp_path)
        else:
            assert language == "text", f"no file is named for this snippet:\n{text}"
            assert text.strip() == error_for_a_misspelt_mango(tmp_path)
    assert (tmp_path / "report.html").is_file()
    assert_the_missing_link_is_as_quoted(tmp_path / "tropical")


def run(line, folder):
    program, command, *arguments = shlex.split(line)
    assert program == "lunchrush"
    if command not in OPEN_A_WINDOW:
        done = lunchrush(command, *arguments, cwd=folder)
        assert done.returncode == 0, done.stderr
        assert command != "check" or done.stdout == "No problems.\n", done.stderr


def error_for_a_misspelt_mango(folder):
    level = folder / "tropical" / "levels" / "beach.toml"
    sound = level.read_text()
    level.write_text(sound.replace('"mango"', '"mangoe"'))
    [problem] = problems_in(folder / "tropical")
    level.write_text(sound)
    return str(problem._replace(file=problem.file.relative_to(folder).as_posix()))


def assert_the_missing_link_is_as_quoted(pack):
    level = pack / "levels" / "night-market.toml"
    level.write_text(level.read_text().replace("S....", "#...."))
    [problem] = problems_in(pack)
    assert f"`{problem.fault.message.partition('.')[0]}`" in PAGE


def test_the_reference_is_up_to_date():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(), "Run: python tools/reference.py"
