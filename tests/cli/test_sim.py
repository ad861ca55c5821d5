import json
import os
import signal
import subprocess
import sys

import pytest

from tests.support.command import ROOT, imports_of, lunchrush, refusal

FIELDS = {
    "classic": {
        "served": {"chef", "customer", "order", "dish", "patience_left", "coins", "combo", "points"},
        "wrong_dish": {"chef", "customer", "order", "dish"},
        "walkout": {"customer", "order", "penalty", "points"},
        "trashed": {"chef", "points"},
        "booster_dropped": {"chef", "kind"},
        "booster_collected": {"chef", "kind", "points"},
    },
    "burger-3": {"served": {"order", "coins", "combo", "points"}, "mistake": set()},
    "pizza": {"served": {"round", "offer", "order", "dish", "time_allowed", "time_left", "points"}},
}


def runs(*arguments):
    done = lunchrush("sim", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["runs"]


def test_runs_take_seeds_in_turn_and_are_the_same_for_any_jobs():
    alone = runs("classic", "--seed", 7, "--runs", 4, "--jobs", 1, "--max-seconds", 40)
    assert [run["seed"] for run in alone] == [7, 8, 9, 10]
    assert alone[0].keys() >= {"seed", "scores", "coins", "served", "walkouts", "game_seconds", "digest"}
    assert runs("classic", "--seed", 7, "--runs", 4, "--jobs", 2, "--max-seconds", 40) == alone
    assert runs("classic", "--seed", 9, "--max-seconds", 40) == [alone[2]]


@pytest.mark.parametrize("level", FIELDS)
def test_events_have_their_fields_and_their_points_add_up_to_the_scores(level):
    chefs = "novice,novice" if level == "classic" else "novice"
    done = lunchrush("sim", level, "--chefs", chefs, "--events", "--runs", 8, "--jobs", 1, "--max-seconds", 300)
    events = [json.loads(line) for line in done.stdout.splitlines()]
    for kind, fields in FIELDS[level].items():
        of_kind = [event for event in events if event["type"] == kind]
        assert of_kind and all(event.keys() >= fields | {"t"} for event in of_kind), kind
    assert {event["chef"] for event in events if "chef" in event} <= {1, 2}
    for over in (event for event in events if event["type"] == "round_over"):
        points = [event["points"] for event in events if "points" in event and event["seed"] == over["seed"]]
        assert [sum(chef) for chef in zip(*points, strict=True)] == over["scores"]


def test_equipped_items_count():
    done = lunchrush("sim", "burger-1", "--chefs", "expert", "--equip", "knife,sauce", "--events")
    served = [event for event in map(json.loads, done.stdout.splitlines()) if event["type"] == "served"]
    assert max(event["coins"] for event in served) == 175
    assert all(event["coins"] == 35 * event["combo"] for event in served)


def test_a_run_that_is_stopped_says_so():
    done = lunchrush("sim", "pizza", "--chefs", "expert", "--max-seconds", 12, "--json")
    assert json.loads(done.stdout)["runs"][0]["game_seconds"] == 12
    assert "stopped at 12 game seconds" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["classic", "--equip", "knif"], 'Did you mean "knife"?'),
        (["split", "--chefs", "expert"], "needs 2 chefs"),
        (["pizza", "--chefs", "expert,expert"], "at most 1 chef"),
    ],
)
def test_what_cannot_be_played_is_refused(arguments, message):
    assert message in refusal(lunchrush("sim", *arguments))


@pytest.mark.parametrize(
    "arguments", [["--chefs", "human"], ["--chefs", "export"], ["--runs", 0], ["--json", "--events"]]
)
def test_wrong_usage_exits_2(arguments):
    assert lunchrush("sim", "classic", *arguments).returncode == 2


def test_recording_never_overwrites_what_is_not_a_replay(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "not overwritten" in refusal(lunchrush("sim", "burger-1", "--record", tmp_path / "notes.txt"))
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_it_needs_no_graphics():
    assert not {"arcade", "pyglet"} & imports_of("sim", "burger-1")


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent to a process group, which Windows lacks.")
def test_ctrl_c_stops_every_process_without_a_traceback():
    command = [sys.executable, "-u", "-m", "game", "sim", "burger-1", "--runs", "50000", "--jobs", "2", "--events"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:  # fmt: skip
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=30)  # The pipes close only when the last process has gone.
    assert (process.returncode, errors) == (130, b"")
