"""A level is given the data of the pack that it lies in."""

import json
from pathlib import Path

import pytest

from game.cli.level_packs import pack_for
from game.errors import GameError
from game.files import data_folder
from game.studio.new_pack import write_new_pack
from tests.support.command import lunchrush, refusal

OURS, THEIRS = "ours/levels/my-kitchen.toml", "theirs/levels/my-kitchen.toml"


@pytest.fixture(autouse=True)
def packs(tmp_path, monkeypatch):
    """Their level needs an ingredient that the built-in data lacks."""
    monkeypatch.chdir(tmp_path)
    for name in ("ours", "theirs"):
        write_new_pack(Path(name))


def test_sim_scores_a_level_alike_however_it_is_named():
    ways = [((OURS,), "."), (("my-kitchen.toml",), "ours/levels"), (("my-kitchen", "--pack", "ours"), ".")]
    done = [lunchrush("sim", *words, "--json", "--max-seconds", 30, cwd=folder) for words, folder in ways]
    assert [run.returncode for run in done] == [0, 0, 0], done[0].stderr
    assert json.loads(done[0].stdout) == json.loads(done[1].stdout) == json.loads(done[2].stdout)


@pytest.mark.parametrize(
    "words", [f"play {OURS}", f"preview {OURS} -o a.png", f"balance {OURS}", "generate --seed 1 -o ours/levels/a.toml"]
)
def test_every_command_reads_the_pack_round_its_level(words):
    Path("ours/shop.toml").write_text("[knife]\nprice = 'dear'\n")
    assert "shop.toml:2:" in refusal(lunchrush(*words.split()))


def test_ids_loose_files_and_built_in_files_have_no_pack(monkeypatch):
    assert pack_for(["classic", "loose.toml", data_folder() / "levels" / "classic.toml"], None) is None
    monkeypatch.chdir("ours/levels")
    assert pack_for(["classic"], None) is None


def test_one_pack_is_one_pack_however_it_is_spelt(capsys):
    assert pack_for([OURS, Path(OURS).absolute(), "ours/levels/yet-to-be.toml"], None) == Path("ours")
    assert pack_for([OURS, "classic"], Path("ours").absolute(), writes=True) == Path("ours").absolute()
    assert capsys.readouterr().err == ""


def test_a_pack_that_was_unzipped_too_deep_is_still_its_levels_own():
    write_new_pack(Path("zip/inner"))
    assert pack_for(["zip/inner/levels/my-kitchen.toml"], Path("zip"), writes=True) == Path("zip")


@pytest.mark.parametrize("other", [THEIRS, "classic", "loose.toml"])
def test_levels_with_different_data_cannot_share_a_command(other):
    for levels in ([OURS, other], [other, OURS]):
        with pytest.raises(GameError, match="a command each"):
            pack_for(levels, None)


def test_a_level_may_be_tried_with_another_pack_but_not_changed_by_it(capsys):
    assert pack_for([OURS], Path("theirs")) == Path("theirs")
    assert "part of the pack ours, but is given the data of theirs" in capsys.readouterr().err
    with pytest.raises(GameError, match="Leave out --pack"):
        pack_for([OURS], Path("theirs"), writes=True)
