"""Which file the editor opens for a name, and when saving would put a built-in level out of a pack."""

from pathlib import Path

import pytest

from game.content.loading.loader import Content
from game.files import data_folder
from game.studio.editor.document import built_in_replaced, path_for, path_to_edit
from tests.support.designer import write_pack
from tests.support.rounds import ROOM, kitchen_values


@pytest.fixture
def content(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Content.load(write_pack(tmp_path / "hut", {"Nook": kitchen_values(ROOM), "galley": kitchen_values(ROOM)}))


@pytest.mark.parametrize(
    ("name", "file"),
    [("den", "den"), ("den.toml", "den"), ("My Den", "my-den"), ("hut", "hut"), ("nook", "Nook"), ("galley", "galley")],
)
def test_with_a_pack_a_bare_name_is_a_file_in_the_pack(content, name, file):
    assert path_to_edit(content, name) == content.pack / f"levels/{file}.toml"


def test_a_path_or_an_id_means_what_it_says(content):
    Path("here.toml").touch()
    assert path_to_edit(content, "here.toml") == Path("here.toml")
    assert path_to_edit(content, "./den") == path_to_edit(Content.load(), "den") == Path("den.toml")
    assert path_to_edit(content, "classic") == data_folder() / "levels/classic.toml"


@pytest.mark.parametrize("name", ["Pizza", "First Salad"])
def test_a_built_in_levels_name_would_replace_it_only_in_a_pack(content, name):
    assert built_in_replaced(content, path_for(content, name)).id == name.lower().replace(" ", "-")
    assert not built_in_replaced(Content.load(), path_for(Content.load(), name))
    assert not built_in_replaced(content, Path(path_for(content, name).name))


@pytest.mark.parametrize("name", ["Den", "Nook", "Galley"])
def test_a_new_name_or_one_that_the_pack_has_already_replaces_no_built_in_level(content, name):
    assert not built_in_replaced(content, path_for(content, name))
