"""`new-pack` and its schemas."""

import json
import re

import pytest

from game.content.levels import LEVEL_MODELS
from game.content.loading.data_files import ENTRY_FILES, PLAIN_FILES
from game.content.loading.json_schemas import file_kinds
from game.content.loading.loader import Content
from game.errors import GameError
from game.studio.new_pack import write_new_pack
from tests.support.command import lunchrush, refusal
from tests.support.designer import write
from tests.support.disks import full_disk


@pytest.mark.parametrize("name", ["mine", "My 'best' [pack] #1", "кухня", "!!!", " _", "x" * 100, "a\u2028b", "a/b/c"])
def test_a_new_pack_has_no_problems_whatever_its_folder_is_called(tmp_path, name):
    write_new_pack(tmp_path / name)
    content = Content.load(tmp_path / name)
    assert content.check_all() == []
    assert "my-kitchen" in content.paths and "mango" not in content.catalog.ingredients
    assert content.level_file("my-kitchen").level.menu.can_burn


def test_names_with_no_latin_letters_get_different_ids(tmp_path):
    for name in ("кухня", "厨房"):
        write_new_pack(tmp_path / name)
    assert Content(tmp_path / "кухня").pack_id != Content(tmp_path / "厨房").pack_id


def test_every_kind_of_file_has_a_schema_and_every_file_names_its_own(tmp_path):
    write_new_pack(tmp_path)
    kinds = {"pack", *ENTRY_FILES, *PLAIN_FILES, *(f"{mode}-level" for mode in LEVEL_MODELS)}
    assert {path.stem for path in (tmp_path / "schemas").iterdir()} == kinds
    for path in tmp_path.rglob("*.toml"):
        named = re.match(r"#:schema (\S+)\n", path.read_text(encoding="utf-8"))[1]
        assert json.loads((path.parent / named).read_text())["type"] == "object"


def test_schemas_require_only_what_the_built_in_data_does_not_supply():
    schemas = dict(file_kinds())
    assert schemas["ingredients"]["properties"]["tomato"]["required"] == []
    assert "points" in schemas["ingredients"]["additionalProperties"]["required"]
    assert all(schemas[name]["required"] == [] for name in PLAIN_FILES)
    assert set(schemas["kitchen-level"]["required"]) == {"format", "mode", "name", "layout", "legend"}
    rules = schemas["kitchen-level"]["properties"]["rules"]
    assert rules["required"] == rules["properties"]["largest_order"]["required"] == []
    assert rules["properties"]["waves"]["items"]["required"] == ["at_seconds", "arrival_seconds"]
    assert rules["properties"]["hands"].items() >= {"minimum": 1, "maximum": 3, "default": 2}.items()


def test_nothing_is_overwritten_or_half_written(tmp_path):
    write(tmp_path, {"shop.toml": "# Mine."})
    assert "already there" in refusal(lunchrush("new-pack", tmp_path))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["# Mine."]


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    with pytest.raises(GameError, match="no pack can be made here"):
        write_new_pack(write(tmp_path, {"notes": ""}) / "notes")


def test_a_pack_that_cannot_be_finished_leaves_nothing_behind(tmp_path):
    with full_disk("my-kitchen"), pytest.raises(GameError, match="No space left"):
        write_new_pack(tmp_path / "new" / "pack")
    assert list(tmp_path.iterdir()) == []
