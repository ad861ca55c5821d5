"""Whole rounds: every shipped level, and small versions of what `tools/bench.py bots` measures."""

import os
import subprocess
import sys

import pytest

from benches import bots as bench
from game.bots import make_bots
from game.content.checks.teams import why_not
from game.session.loop import Session
from game.sim.modes.burger.events import Mistake
from game.sim.modes.kitchen.events import WrongDish
from game.sim.modes.pizza.events import Served as PizzaServed
from game.sim.round import Round
from game.sim.shared.commands import IDLE
from tests.support.command import ROOT
from tests.support.rounds import content, every

LINEUPS = [
    (level_id, chefs)
    for level_id in content().paths
    for chefs in range(1, 5)
    if not why_not(content().find_level(level_id).level, chefs)
]


def setup_of(level_id, skill="expert", seed=1, **options):
    return bench.bot_setup(content(), content().find_level(level_id).level, skill, seed, **options)


def events_of(setup):
    session, events = Session(setup), []
    while not session.state.ending:
        events += session.step()
    return events


def assert_met(figures):
    assert [str(figure) for figure in figures if not figure.met] == []


@pytest.mark.parametrize(("level_id", "chefs"), LINEUPS)
def test_bots_play_every_shipped_level(level_id, chefs):
    session = Session(setup_of(level_id, chefs=chefs))
    while session.state.ledger.served < 3 and not session.state.ending:
        session.run_to(session.state.now + 60)
        assert all(bot.plan for bot in session.bots.values())
    assert session.state.ledger.served >= 3


def test_experts_serve_and_keep_busy_in_random_kitchens():
    assert_met(bench.random_kitchens(content(), range(10, 20)))


def test_two_experts_keep_up_with_classic():
    assert_met(bench.classic(content(), range(3)))


@pytest.mark.parametrize("level_id", ["classic", "burger-4", "pizza"])
def test_each_skill_beats_the_one_below(level_id):
    assert_met(bench.ladder(content(), level_id, range(3)))


def test_either_of_two_equal_rivals_can_win():
    assert 25 <= bench.first_chefs_wins(content(), "regular", range(12)) <= 75


def test_novices_make_real_mistakes():
    assert every(events_of(setup_of("classic", "novice")), WrongDish)
    assert every(events_of(setup_of("burger-4", "novice")), Mistake)
    pizzas = every(events_of(setup_of("pizza", "novice")), PizzaServed)
    assert any(set(pizza.dish) - set(pizza.order) for pizza in pizzas)
    assert any(len(pizza.dish) < len(pizza.order) for pizza in pizzas)


@pytest.mark.parametrize("level_id", ["split", "burger-4", "pizza"])
def test_thinking_leaves_the_digest_unchanged(level_id):
    session = Session(setup_of(level_id))
    for tick in range(100, 1500, 100):
        session.run_to(tick)
        before = session.round.digest()
        for bot in make_bots(session.state).values():
            bot.command()
        assert session.round.digest() == before


def test_a_round_is_the_same_whether_or_not_bots_look_on():
    digests = []
    for looking in (True, False):
        round_ = Round(setup_of("split"))
        bots = make_bots(round_.state).values() if looking else []
        for _ in range(600):
            for bot in bots:
                bot.command()
            round_.step([IDLE, IDLE])
        digests.append(round_.result().digest)
    assert digests[0] == digests[1]


def test_bots_play_the_same_under_any_hash_seed():
    code = (
        "from benches.bots import *; data = Content.load();"
        "print(play(bot_setup(data, data.find_level('split').level, 'novice', 1)).digest)"
    )
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "tools")])}
    there = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True, check=True)
    assert there.stdout.strip() == bench.play(setup_of("split", "novice")).digest
