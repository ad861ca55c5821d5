"""Replacing a file that another program holds open, as Windows refuses to."""

from pathlib import Path

import pytest

from game.errors import GameError
from game.files import write_atomically


def refuse(monkeypatch, times):
    refusals, replace = [PermissionError(13, "Access is denied")] * times, Path.replace

    def reluctantly(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", reluctantly)


def test_a_file_that_is_held_for_a_moment_is_still_saved(tmp_path, monkeypatch):
    refuse(monkeypatch, times=2)
    write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_file_that_stays_held_is_left_as_it_was(tmp_path, monkeypatch):
    file = tmp_path / "saves" / "file"
    write_atomically(file, b"old")
    refuse(monkeypatch, times=100)
    with pytest.raises(GameError, match="Access is denied"):
        write_atomically(file, b"new")
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"old"]
