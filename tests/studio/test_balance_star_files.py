import shutil

import pytest

from game.content.loading.loader import Content
from game.errors import GameError
from game.files import data_folder
from game.studio.balance import star_files


def test_writing_keeps_comments_order_bom_and_line_endings(tmp_path):
    lines = [
        "\ufeff# Mine", "format = 1", 'mode = "pizza"', 'name = "P"', 'toppings = ["ham"]', "",
        "[stars] # Tuned", "1 = [1, 2, 3] # Solo", "", "[rules]", "rounds   = 3", "",
    ]  # fmt: skip
    path, text = tmp_path / "mine.toml", "\r\n".join(lines)
    path.write_bytes(text.encode())
    star_files.write_targets(Content().level_at(path), None, {1: (10, 20, 30)})
    assert path.read_bytes() == text.replace("[1, 2, 3]", "[10, 20, 30]").encode()


def test_a_built_in_level_is_copied_into_the_pack(tmp_path):
    file = Content(tmp_path).find_level("classic")
    before = file.path.read_bytes()
    star_files.write_targets(file, tmp_path, {2: (10, 20, 30)})
    assert file.path.read_bytes() == before
    assert Content(tmp_path).find_level("classic").level.stars == file.level.stars | {"2": (10, 20, 30)}


def test_the_built_in_folder_is_no_pack_to_write_in():
    with pytest.raises(GameError, match="built in"):
        star_files.destination(Content().find_level("classic"), data_folder())


def test_an_installed_copy_is_never_written(tmp_path, monkeypatch):
    shutil.copytree(data_folder() / "levels", tmp_path / "data" / "levels")
    monkeypatch.setattr("game.files.data_folder", lambda: tmp_path / "data")
    with pytest.raises(GameError, match="--pack"):
        star_files.destination(Content().level_at(tmp_path / "data" / "levels" / "classic.toml"), None)
