"""A snapshot holds all of a round, and nothing but plain data."""

import copy
import json
import pickle
import random
import subprocess
import sys

import pytest

from game.session.loop import Session
from game.sim.ecs.ticks import to_ticks
from game.sim.round import Round
from game.sim.shared.commands import Command
from game.sim.shared.setup import Setup
from tests.support.rounds import EAST, content, kitchen, shipped


class Masher:
    """It holds random keys for random lengths of time."""

    def __init__(self, seed):
        self._dice, self._held = random.Random(seed), Command()

    def command(self):
        dice = self._dice
        if dice.random() < 0.08:
            dx, dy = dice.choice([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1)])
            self._held = Command(dx, dy, dice.random() < 0.3, dice.choice([None, None, 0, 1, 2, 3]))
        return self._held


def session_of(level_id, players, seed):
    setup = Setup.of(content(), content().find_level(level_id), players, seed).changed(items=("oven", "sauce"))
    return Session(setup, [Masher(seed + chef) for chef in setup.humans])


@pytest.mark.parametrize(
    ("level_id", "players", "seconds"),
    [
        ("classic", ["expert", "human"], 25),
        ("lock-gates", ["expert", "human"], 15),
        ("ice-rink", ["human", "expert", "novice"], 15),
        ("loading-dock", ["expert", "human"], 15),
        ("burger-2", ["human"], 10),
        ("burger-2", ["novice"], 10),
        ("pizza", ["human"], 10),
        ("pizza", ["expert"], 10),
    ],
)
def test_another_round_restored_at_every_tick_plays_that_tick_the_same(level_id, players, seconds):
    """Restoring also wakes every system, so this shows that none sleeps through its work."""
    session = session_of(level_id, players, seed=seconds)
    real, other = session.round, Round(session.setup)
    for _ in range(to_ticks(seconds)):
        other.restore(real.snapshot())
        events = session.step()
        assert other.step(real.state.inputs.commands) == events
        assert other.digest() == real.digest()
    assert len(session.recorder.log) > 5


def test_a_round_that_is_wound_back_plays_the_same_again():
    session = session_of("banquet", ["expert", "human", "regular", "human"], seed=3)
    session.run_to(900)
    then, script = session.round.snapshot(), []
    for _ in range(1800):
        script.append((session.step(), session.state.inputs.commands))
    end = session.round.digest()
    session.round.restore(then)
    assert all(session.round.step(commands) == events for events, commands in script)
    assert session.round.digest() == end


def test_a_snapshot_goes_through_json_into_a_fresh_process_and_plays_on_the_same():
    session = session_of("lock-gates", ["expert", "regular"], seed=5)
    session.run_to(to_ticks(31))
    sent = {"setup": session.setup.model_dump(mode="json"), "snapshot": session.round.snapshot(), "commands": []}
    for _ in range(to_ticks(30)):
        session.step()
        sent["commands"].append(session.state.inputs.commands)
    program = """
import json, sys
from game.sim.round import Command, Round, Setup
sent = json.load(sys.stdin)
round_ = Round(Setup.model_validate(sent["setup"]))
round_.restore(sent["snapshot"])
for commands in sent["commands"]:
    round_.step([Command(*command) for command in commands])
print(round_.digest())
"""
    done = subprocess.run([sys.executable, "-c", program], input=json.dumps(sent), capture_output=True, text=True)
    assert done.stdout.strip() == session.round.digest(), done.stderr


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda round_: pickle.loads(pickle.dumps(round_))])
def test_a_copy_of_a_round_plays_without_touching_the_original(duplicate):
    play = kitchen()
    play.take("tomato")
    before, twin = play.round.digest(), duplicate(play.round)
    assert twin.digest() == before
    twin.step([EAST])
    assert twin.digest() != before == play.round.digest()


def test_the_digest_covers_the_tick_the_gates_and_the_ending():
    play = shipped("lock-gates", chefs=2)
    digests, floor = [play.round.digest()], list(play.state.floor)
    start = play.round.snapshot()
    play.step()
    digests.append(play.round.digest())
    play.hold_until(lambda: play.state.floor != floor)
    digests.append(play.round.digest())
    play.round.stop()
    digests.append(play.round.digest())
    assert len(set(digests)) == 4
    play.round.restore(start)
    assert (play.state.floor, play.ending, play.round.digest()) == (floor, None, digests[0])


@pytest.mark.parametrize("wrong", [None, [], lambda: shipped("pizza").round, lambda: kitchen(chefs=2).round])
def test_what_is_no_snapshot_of_this_round_is_refused_and_changes_nothing(wrong):
    play = kitchen()
    before = play.round.digest()
    with pytest.raises(ValueError):
        play.round.restore(wrong().snapshot() if callable(wrong) else wrong)
    assert play.round.digest() == before


@pytest.mark.parametrize(("level_id", "chefs"), [("split", 2), ("ice-rink", 4), ("burger-4", 1), ("pizza-3", 1)])
def test_bots_that_are_asked_only_when_due_play_as_if_asked_on_every_tick(level_id, chefs):
    quick, slow = (session_of(level_id, ["regular"] * chefs, seed=2) for _ in range(2))
    quick.run_to(to_ticks(40))
    for _ in range(to_ticks(40)):
        slow.step()
    assert (quick.round.digest(), quick.recorder.log) == (slow.round.digest(), slow.recorder.log)
