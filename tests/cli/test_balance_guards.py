"""`balance` measures a level with its own pack, and loses nobody's file or time."""

import os

import pytest

from game.content.loading.loader import Content
from game.errors import GameError
from game.replay.file import save_replay
from game.sim.shared.setup import Setup
from game.studio.balance.batch import Batch, play_batches
from game.studio.runs import play_out
from tests.support.balance import PIZZA, balance, invoke
from tests.support.designer import write_pack

STARS = ("--suggest-stars", "--write", "--skills", "regular,expert")


@pytest.fixture
def no_play(monkeypatch):
    monkeypatch.setattr("game.studio.balance.batch.play", lambda *_: pytest.fail("The refusal came after the work."))


def rich_pack(folder):
    return write_pack(folder, {"quick": PIZZA}, pack={"format": 1}, pizza={"right_points": 5000})


def refusal(*arguments):
    error = invoke(*arguments).exception
    assert isinstance(error, GameError)
    return str(error)


def test_a_level_named_by_its_path_gets_the_targets_of_its_own_pack(tmp_path):
    by_path, by_id = (rich_pack(tmp_path / name) / "levels" / "quick.toml" for name in ("a", "b"))
    balance(by_path, *STARS)
    balance("quick", "--pack", tmp_path / "b", *STARS)
    assert by_path.read_text() == by_id.read_text()
    assert Content(tmp_path / "a").find_level("quick").level.star_targets(1)[2] > 5000


def test_targets_measured_with_another_pack_are_not_written(tmp_path, no_play):
    level = rich_pack(tmp_path / "a") / "levels" / "quick.toml"
    assert "is part of the pack" in refusal(level, "--pack", write_pack(tmp_path / "b"), *STARS)


@pytest.mark.parametrize("option", ["-o", "--csv"])
def test_an_output_never_replaces_a_replay(tmp_path, no_play, option):
    content, path = Content(), tmp_path / "best.replay"
    save_replay(path, play_out(Setup.of(content, content.find_level("pizza-1"), ["expert"], 0), 2).recorder.replay())
    before = path.read_bytes()
    assert "not overwritten" in refusal("pizza-1", option, path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("option", ["-o", "--csv"])
def test_an_output_that_cannot_be_saved_fails_before_the_work(tmp_path, no_play, option):
    (tmp_path / "file").touch()
    assert "cannot be saved" in refusal("pizza-1", option, tmp_path / "file" / "out")


def test_a_level_that_cannot_be_saved_fails_before_the_work(tmp_path, no_play):
    (tmp_path / "levels").touch()
    assert "cannot be saved" in refusal("pizza-1", "--pack", tmp_path, *STARS)


def test_outputs_replace_those_of_an_earlier_call(tmp_path):
    page, sheet = tmp_path / "report.html", tmp_path / "runs.csv"
    for skill in ("novice", "expert"):
        balance("pizza-1", "--skills", skill, "-o", page, "--csv", sheet)
    assert "<td>expert</td>" in page.read_text(encoding="utf-8") and b"novice" not in sheet.read_bytes()


def test_a_second_pack_to_compare_with_is_refused():
    assert invoke("pizza-1", "--against", "builtin", "--against", "mine").exit_code == 2


class Fatal:
    """A set-up that ends the process which receives it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_worker_that_dies_ends_the_batch_with_a_message():
    with pytest.raises(GameError):
        list(play_batches([Batch(Fatal())], range(2), jobs=2))
