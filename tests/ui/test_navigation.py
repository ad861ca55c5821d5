"""Where the navigator takes the player."""

import subprocess
import sys

import pytest

from game.content.loading.loader import Content
from game.session.match import Match
from game.sim.shared.setup import Setup
from game.ui.app.launch import open_window

OPEN_THE_TITLE = """
import sys
from game.content.loading.loader import Content
from game.ui.app.launch import open_window

open_window(Content.load(), visible=False).navigator.to_title()
print(*sys.modules)
"""


@pytest.fixture
def window():
    window = open_window(Content.load(), visible=False)
    yield window
    window.shut()


def stack(window):
    return [type(screen).__name__ for screen in window.screens]


def quick_match(window):
    return Match(Setup.of(window.content, window.content.level_file("classic"), ["human"], 1))


def test_going_back_from_a_menu_leads_to_the_title(window):
    window.navigator.to_match_set_up()
    assert stack(window) == ["TitleScreen", "MatchScreen"]
    window.navigator.to_career(window.content.career.levels[0], brief=True)
    assert stack(window) == ["TitleScreen", "CareerScreen", "Briefing"]


def test_leaving_a_playtest_comes_back_to_the_same_editor(window):
    window.navigator.to_editor()
    editor = window.top
    window.navigator.to_playtest(quick_match(window))
    assert stack(window) == ["PlayScreen"]
    window.top.quit()
    assert window.screens == [editor]


def test_the_title_opens_without_importing_the_editor_or_the_studio():
    run = subprocess.run([sys.executable, "-c", OPEN_THE_TITLE], capture_output=True, text=True, check=True)
    modules = run.stdout.split()
    assert "game.ui.screens.title" in modules
    assert [name for name in modules if name.startswith(("game.ui.editor", "game.studio"))] == []
