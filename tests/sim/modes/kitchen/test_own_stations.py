"""Stations that a pack composes from the built-in abilities."""

import pytest

from game.content.loading.loader import Content
from game.session.loop import Session
from game.sim.modes.kitchen.events import Refused, Served, Trashed
from game.sim.shared.setup import Setup
from tests.support.designer import write_pack
from tests.support.rounds import kitchen_values, one_customer, only

STATIONS = {
    "larder": {"name": "Larder", "dispenses": True, "owned": True},
    "shelf": {"name": "Shelf", "holds": "ingredient"},
    "chute": {"name": "Chute", "discards": True},
    "hatch": {"name": "Hatch", "serves": True},
}
LEGEND = {
    "R": {"station": "larder", "crate": "radish", "chef": 2},
    "S": {"station": "shelf"},
    "W": {"station": "chute"},
    "H": {"station": "hatch"},
}
LAYOUT = "#H#S#\nA1.2B\n#W#R#"


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path / "pack", stations=STATIONS)


def test_an_owned_crate_gives_only_to_its_chef_who_can_share_by_a_shelf(pack):
    play = one_customer(LAYOUT, chefs=2, legend=LEGEND, pack=pack)
    assert only(play.use("R", chef=0), Refused).reason == "not_yours"
    play.walk_to("1")
    play.take("radish", "radish", chef=1)
    play.use("S", chef=1)
    only(play.use("W", chef=1), Trashed)
    play.use("S", chef=0)
    play.chop()
    play.use("A")
    assert only(play.use("H"), Served).dish == ("radish",)


def test_a_replay_carries_a_packs_stations(pack):
    data = Content.load(pack)
    file = data.level_of("own", kitchen_values(LAYOUT.replace("R", "L"), legend=LEGEND))
    session = Session(Setup.of(data, file, ["expert", "expert"], seed=1))
    session.run_to(2400)
    assert session.state.ledger.served
    assert Session(session.recorder.replay()).round.digest() == session.round.digest()


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"station": "lardr", "crate": "radish", "chef": 2}, 'Did you mean "larder"?'),
        ({"station": "larder", "crate": "radish"}, "Add chef"),
        ({"station": "larder", "chef": 2}, "Add crate"),
        ({"crate": "radish", "chef": 2}, "only for a station that is owned"),
        ({"station": "shelf", "crate": "radish"}, "only for a station that hands something out"),
    ],
)
def test_a_legend_entry_must_give_what_its_station_needs_and_no_more(pack, entry, words):
    file = Content.load(pack).level_of("own", kitchen_values(LAYOUT + "\n#L###", legend=LEGEND | {"R": entry}))
    assert any(words in problem.fault.message for problem in file.errors), file.errors


@pytest.mark.parametrize(
    ("stations", "words"),
    [
        ({"odd": {"name": "Odd", "dispenses": True, "discards": True}}, "one push does one thing"),
        ({"plate": {"owned": False}}, "every level relies on what this station does"),
    ],
)
def test_a_station_that_makes_no_sense_is_one_error_at_its_line(tmp_path, stations, words):
    [problem] = Content(write_pack(tmp_path / "pack", stations=stations)).check_all()
    assert problem.file.name == "stations.toml" and words in problem.fault.message
