"""The example pack that the designers' page points to is sound, and can be played."""

import json

import pytest

from tests.support.command import ROOT, lunchrush

PACK = ROOT / "examples" / "fruit-stand"
LEVELS = sorted(path.stem for path in (PACK / "levels").glob("*.toml"))


def test_it_passes_the_check_with_no_warning():
    done = lunchrush("check", PACK)
    assert (done.returncode, done.stdout, done.stderr) == (0, "No problems.\n", "")


@pytest.mark.parametrize("level", LEVELS)
def test_bots_serve_in_each_level(level):
    done = lunchrush("sim", level, "--pack", PACK, "--max-seconds", 45, "--json")
    assert done.returncode == 0, done.stderr
    [run] = json.loads(done.stdout)["runs"]
    assert run["served"] > 0


def test_a_value_can_be_swept_in_a_pack_with_a_career_of_its_own():
    sweep = ("--sweep", "ingredients.strawberry.points=10,40", "--runs", 2, "--skills", "regular")
    done = lunchrush("balance", "berry-barrow", "--pack", PACK, *sweep)
    assert done.returncode == 0, done.stderr
