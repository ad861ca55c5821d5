"""The judge of fairness in versus, alone and as the editor and `balance` use it."""

import multiprocessing
import random
import time

import pytest

from game.sim.shared.setup import Setup
from game.studio.balance.fairness import judge, race_sizes
from game.studio.balance.measures import measure_fairness
from game.studio.editor.tryout import Tryout
from game.studio.level_text import level_text
from tests.support.command import lunchrush
from tests.support.rounds import ROOM, content, kitchen_values

BACK_ROW = """
#@#@#@#@#
L.1...2.L
#A.....B#
####.####
#.......#
#.#####.#
#.......#
####.####
#.3...4.#
##C#X#D##
"""
"""Chefs 3 and 4 cook a long way from the crates and the seats."""
UNFAIR_BEYOND_TWO = kitchen_values(BACK_ROW, chef_seconds=40, boosters=[]) | {"legend": {"L": {"crate": "lettuce"}}}


def level_of(values):
    return content().build_level(values)[0]


def matches(luck, means, count=12):
    return [[round(luck.gauss(mean, 100)) for mean in means] for _ in range(count)]


@pytest.fixture
def for_four():
    return level_of(kitchen_values(ROOM))


def test_every_team_that_can_race_is_judged(for_four):
    assert race_sizes(for_four) == [2, 3, 4]
    assert race_sizes(content().find_level("split").level) == []
    assert race_sizes(content().find_level("pizza").level) == []


@pytest.mark.parametrize(
    ("means", "verdict"),
    [
        ((500, 900), "favours chef 2"),
        ((500, 500, 900), "favours chef 3"),
        ((900, 900, 500, 500), "favours chefs 1 and 2"),
        ((900, 900, 900, 500), "favours chefs 1, 2 and 3"),
        ((1300, 900, 500), "favours chef 1"),
    ],
)
def test_the_verdict_names_whoever_is_best_placed(for_four, means, verdict):
    assert judge(for_four, matches(random.Random(1), means, 20)).verdict == verdict


def test_about_one_fair_kitchen_in_a_hundred_is_accused_over_all_its_races(for_four):
    luck = random.Random(1)
    kitchens = [[judge(for_four, matches(luck, [700] * chefs, 10)) for chefs in (2, 3, 4)] for _ in range(200)]
    assert sum(any(race.favoured for race in races) for races in kitchens) <= 4


def test_a_chef_who_scores_as_well_as_the_proven_leader_is_named_too(for_four):
    fairness = judge(for_four, [(900 + swing, 900 + swing // 100, 500) for swing in (-500, 500) * 4])
    assert [(edge.leader, edge.trailer) for edge in fairness.unfair] == [(2, 3)]
    assert fairness.favoured == [1, 2]


def test_a_kitchen_made_for_versus_is_not_accused():
    setup = Setup.of(content(), content().find_level("versus-picnic"), ["regular"] * 4, seed=0)
    assert not measure_fairness(setup, runs=10).favoured


def test_an_edge_that_seldom_decides_a_match_is_let_be(for_four):
    fairness = judge(for_four, matches(random.Random(1), (720, 700), 2000))
    assert not fairness.widest.lead.is_noise
    assert not fairness.favoured


def test_a_tie_splits_the_win_and_favours_nobody(for_four):
    fairness = judge(for_four, [(5, 5, 5), (0, 0, 0)])
    assert fairness.wins == pytest.approx([1 / 3] * 3)
    assert fairness.verdict == "no edge shown"


def test_balance_finds_a_kitchen_that_is_unfair_only_to_later_chefs(tmp_path):
    path = tmp_path / "back-row.toml"
    path.write_text(level_text(UNFAIR_BEYOND_TWO))
    said = " ".join(lunchrush("balance", path, "--runs", "12", "--skills", "regular", "--jobs", "1").stdout.split())
    assert "Versus for 4 on Test Kitchen favours chefs 1 and 2" in said
    assert "Versus for 3 on" in said
    assert "Versus for 2 on" not in said


def tryout_of(values):
    return Tryout(Setup.of(content(), content().level_of("test", values), ["regular"] * 4, seed=0))


def wait_until(tryout, done):
    for _ in range(12_000):
        if done():
            break
        tryout.update()
        time.sleep(0.01)
    tryout.stop()


def test_the_editors_tryout_finds_it_too():
    tryout = tryout_of(UNFAIR_BEYOND_TWO)
    wait_until(tryout, lambda: tryout.fairness[4])
    assert {chefs: race.favoured for chefs, race in tryout.fairness.items()} == {2: [], 3: [1, 2], 4: [1, 2]}


def test_a_tryout_whose_process_dies_says_so():
    others = set(multiprocessing.active_children())
    tryout = tryout_of(UNFAIR_BEYOND_TWO)
    [process] = set(multiprocessing.active_children()) - others
    process.kill()
    wait_until(tryout, lambda: tryout.failed)
    assert tryout.failed and not tryout.stars
