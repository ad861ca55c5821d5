import gzip
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import GameError
from game.replay.file import load_replay, save_replay
from game.replay.playback import Playback
from game.replay.recorder import Recorder
from game.sim.round import SIMULATION
from game.sim.shared.commands import Command
from tests.support.command import lunchrush, refusal
from tests.support.designer import write_pack
from tests.support.rounds import shipped

STORED = sorted((Path(__file__).parent / "stored").glob("*.replay"))
AXIS = st.integers(-1, 1)
COMMANDS = st.builds(Command, AXIS, AXIS, st.booleans(), st.none() | st.integers(0, 12))


def verify(replay):
    return Playback(replay).verify().round.result()


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_replay_opens_and_while_the_simulation_is_the_same_plays_the_same(path):
    """If this fails, behaviour has changed: raise SIMULATION, keep these files, and record new ones."""
    replay = load_replay(path)
    assert replay.events[-1]["type"] == "round_over"
    assert replay.events[-1]["scores"] == list(replay.result.scores)
    if replay.plays:
        assert verify(replay).changed(digest="") == replay.result.changed(digest="")


def test_each_mode_has_a_stored_replay_of_this_simulation():
    current = [replay for replay in map(load_replay, STORED) if replay.simulation == SIMULATION]
    assert {replay.read_setup().level.mode for replay in current} == {"kitchen", "burger", "pizza"}


@settings(max_examples=25)
@given(
    st.sampled_from(["classic", "burger-2", "pizza"]), st.lists(st.tuples(COMMANDS, st.integers(1, 90)), max_size=40)
)
def test_any_commands_come_back_from_a_file_as_the_same_round(tmp_path, level, script):
    recorder = Recorder(shipped(level).round)
    for command, ticks in script:
        for _ in range(ticks):
            recorder.step([command])
    save_replay(tmp_path / "a.replay", recorder.replay())
    assert verify(load_replay(tmp_path / "a.replay")) == recorder.round.result()


def test_a_replay_verifies_under_another_hash_seed_after_its_pack_is_gone(tmp_path):
    pack = write_pack(tmp_path / "pack", ingredients={"tomato": {"points": 400}})
    played = lunchrush("sim", "split", "--pack", pack, "--json", "--record", tmp_path / "a.replay", PYTHONHASHSEED=1)
    (pack / "ingredients.toml").unlink()
    done = lunchrush("replay", tmp_path / "a.replay", "--verify", PYTHONHASHSEED=2)
    assert done.returncode == 0, done.stderr
    assert json.loads(played.stdout)["runs"][0]["digest"] in done.stdout


@settings(max_examples=60)
@given(st.data())
def test_a_cut_or_changed_file_is_refused_or_is_still_the_same_replay(tmp_path, data):
    content = bytearray(STORED[0].read_bytes())
    place = data.draw(st.integers(0, len(content) - 1))
    if data.draw(st.booleans()):
        del content[place:]
    else:
        content[place] ^= data.draw(st.integers(1, 255))
    (tmp_path / "a.replay").write_bytes(content)
    try:
        replay = load_replay(tmp_path / "a.replay")
    except GameError as error:
        assert "a.replay" in str(error)
    else:
        assert replay == load_replay(STORED[0]), "Only gzip's own header may change unnoticed."


def test_a_raised_score_is_caught_with_or_without_a_new_checksum(tmp_path):
    path = tmp_path / "a.replay"
    lunchrush("sim", "burger-1", "--record", path)
    replay, values = load_replay(path), json.loads(gzip.decompress(path.read_bytes()))
    values["result"]["scores"][0] += 1
    path.write_bytes(gzip.compress(json.dumps(values).encode()))
    assert "altered" in refusal(lunchrush("replay", path, "--verify"))

    save_replay(path, replay.model_copy(update={"commands": replay.commands[:20]}))
    done = lunchrush("replay", path, "--verify")
    assert done.returncode == 1
    assert re.search(r"plays out differently at [\d.]+ s", done.stderr)


@settings(max_examples=80)
@given(st.data())
def test_a_set_up_with_any_value_changed_is_refused_or_plays(data):
    replay = next(replay for replay in map(load_replay, STORED) if replay.plays and "layout" in replay.setup["level"])
    holder = replay.setup
    while True:
        name = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[name], dict | list) and holder[name] and data.draw(st.integers(0, 5))):
            break
        holder = holder[name]
    holder[name] = data.draw(st.sampled_from([None, -1, 0, 3, 1e30, "x", "", [], {}, True, ["x"]]))
    try:
        playback = Playback(replay)
    except GameError as error:
        assert "altered" in str(error)
    else:
        playback.seek(600)
        assert playback.round.state.now > 0


def test_a_replay_outlasts_new_keys_old_keys_new_fields_of_events_and_new_kinds_of_event():
    replay = load_replay(STORED[0].with_stem("classic"))
    replay.setup["level"]["rules"]["a_rule_that_was_dropped"] = 1
    del replay.setup["versus"]
    earlier = replay.changed(
        event_types=tuple(name for name in replay.event_types if name != "chopped"),
        events=[
            {key: event[key] for key in event if key != "tip"} for event in replay.events if event["type"] != "chopped"
        ],
    )
    assert len(earlier.events) < len(replay.events)
    assert verify(earlier).scores == replay.result.scores


@pytest.mark.parametrize("change", [lambda events: events.pop(9), lambda events: events[9].update(t=0), list.clear])
def test_a_replay_whose_events_differ_does_not_verify(change):
    replay = load_replay(STORED[0].with_stem("classic"))
    change(replay.events)
    with pytest.raises(GameError, match="plays out differently at"):
        verify(replay)


def test_seeking_back_and_forth_gives_the_world_that_playing_straight_through_does():
    replay = load_replay(STORED[0].with_stem("classic"))
    seeker = Playback(replay)
    for tick in (4000, 610, 600, 0, 3999, 4001, 1, replay.result.ticks, 2500):
        straight = Playback(replay)
        while straight.round.state.now < tick:
            straight.step()
        seeker.seek(tick)
        assert seeker.round.digest() == straight.round.digest()


def test_a_file_that_unpacks_to_gigabytes_is_refused(tmp_path):
    (tmp_path / "a.replay").write_bytes(gzip.compress(b" " * 50_000_000, compresslevel=9))
    with pytest.raises(GameError, match="too large"):
        load_replay(tmp_path / "a.replay")
