"""What a command may write over, and that it finds out before the work."""

import gzip
import os
import sys

import pytest
from PIL import Image

from game.cli.destinations import LEVEL, PICTURE, REPLAY, REPORT, RUNS, check_destination
from game.errors import GameError
from game.files import data_folder
from tests.support.command import lunchrush, refusal
from tests.support.disks import full_disk

KINDS = LEVEL, PICTURE, REPLAY, REPORT, RUNS
WRITERS = {
    "sim gone --record": ".replay",
    "preview gone -o": ".png",
    "generate --seed 1 --pack gone --force -o": ".toml",
}
"""Each would fail as soon as it began its work."""


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    """The content of a real file of each kind."""
    folder = tmp_path_factory.mktemp("samples")
    for words in (
        "sim burger-1 --max-seconds 1 --record a.replay",
        "balance burger-1 --pack . --runs 2 --skills novice -o a.html --csv a.csv",
        "generate --seed 1 -o a.toml",
    ):
        assert lunchrush(*words.split(), cwd=folder, LUNCHRUSH_HOME=folder / "home").returncode == 0
    Image.new("RGB", (2, 2)).save(folder / "a.png")
    return {kind: (folder / f"a{kind.suffix}").read_bytes() for kind in KINDS}


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.suffix)
def test_only_an_empty_file_or_one_of_the_same_kind_may_be_replaced(tmp_path, samples, kind):
    path = tmp_path / f"out{kind.suffix}"
    for content in (b"", samples[kind]):
        path.write_bytes(content)
        check_destination(path, kind)
    strangers = [b"Buy milk", b"a,b\n1,2\n", b"<!doctype html><title>Me</title>", gzip.compress(b"{}")]
    strangers += [file.read_bytes() for file in data_folder().glob("*.toml")]
    for content in strangers + [samples[other] for other in KINDS if other != kind]:
        path.write_bytes(content)
        with pytest.raises(GameError, match="not overwritten"):
            check_destination(path, kind)


def test_a_new_file_may_have_any_name_but_that_of_another_kind(tmp_path):
    check_destination(tmp_path / "new" / "folder" / "round.bin", REPLAY)
    with pytest.raises(GameError, match=r"End it in \.replay"):
        check_destination(tmp_path / "round.TOML", REPLAY)
    assert list(tmp_path.iterdir()) == [], "Asking leaves nothing behind."


def test_a_full_disk_is_found_beforehand(tmp_path):
    with full_disk(), pytest.raises(GameError, match="No space left"):
        check_destination(tmp_path / "new" / "a.png", PICTURE)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("words", "suffix"), WRITERS.items())
def test_no_command_replaces_a_file_of_another_kind(tmp_path, words, suffix):
    path = tmp_path / f"notes{suffix}"
    path.write_text("Buy milk")
    assert "not overwritten" in refusal(lunchrush(*words.split(), path))
    assert path.read_text() == "Buy milk"


@pytest.mark.parametrize(("words", "suffix"), WRITERS.items())
def test_an_unwritable_path_is_refused_before_the_work(tmp_path, words, suffix):
    (tmp_path / "file").touch()
    assert "cannot be saved" in refusal(lunchrush(*words.split(), tmp_path / "file" / f"out{suffix}"))


def test_a_device_is_never_replaced(tmp_path):
    device = "NUL" if sys.platform == "win32" else tmp_path / "pipe"
    if sys.platform != "win32":
        os.mkfifo(device)
    assert "this is a device" in refusal(lunchrush("sim", "burger-1", "--record", device))
