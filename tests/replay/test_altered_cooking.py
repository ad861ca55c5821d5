"""A replay whose recipes or stations were altered is refused or plays, and never crashes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import GameError
from game.replay.playback import Playback
from game.replay.recorder import Recorder
from game.sim.shared.commands import Command
from tests.support.rounds import kitchen

LEGEND = {"M": {"crate": "beef"}, "N": {"crate": "bun"}, "G": {"station": "grill"}, "W": {"station": "table"}}
USED = {
    "recipes": ["grilled_patty", "plain_burger"],
    "stations": ["grill", "table", "seat", "bin", "crate", "stove"],
    "ingredients": ["beef", "bun"],
}
VALUES = [None, True, False, 0, 1, 3, "", "pot", "table", "anything", [], ["bun"], ["plain_burger"], ["chopped dough"]]


def recorded():
    """A chef chops beef, grills it, and pushes at all the rest."""
    play = kitchen("#MNX#\nA.1.@\n#GW##", legend=LEGEND, recipes=["plain_burger"], recipe_chance=1)
    recorder = Recorder(play.round)
    for dx, dy in [(-1, 0), (0, -1), (-1, 0), (0, 0), (-1, 0), (0, 1), (1, 0), (0, -1), (0, 1), (1, 0), (0, -1)] * 2:
        for _ in range(40):
            recorder.step([Command(dx, dy)])
    return recorder.replay()


REPLAY = recorded()


def altered():
    replay = REPLAY.model_copy(deep=True)
    return replay, replay.setup["catalog"]


@pytest.mark.parametrize(
    ("file", "name", "change"),
    [
        ("recipes", "grilled_patty", {"parts": ["plain_burger"]}),
        ("recipes", "grilled_patty", {"at": "bin"}),
        ("recipes", "grilled_patty", {"at": "pot"}),
        ("recipes", "grilled_patty", {"seconds": None}),
        ("stations", "grill", {"discards": True}),
        ("stations", "seat", {"serves": False}),
        ("stations", "stove", {"makes_salads": False}),
        *((file, name, None) for file, names in USED.items() for name in names),
    ],
)
def test_cooking_that_does_not_hang_together_is_refused(file, name, change):
    replay, catalog = altered()
    entry = catalog[file].pop(name)
    catalog[file] |= {name: entry | change} if change else {}
    with pytest.raises(GameError, match="altered"):
        Playback(replay)


@settings(max_examples=60)
@given(st.data())
def test_any_other_change_is_refused_or_plays(data):
    replay, catalog = altered()
    file = data.draw(st.sampled_from(list(USED)))
    entry = catalog[file][data.draw(st.sampled_from(USED[file]))]
    entry[data.draw(st.sampled_from(list(entry)))] = data.draw(st.sampled_from(VALUES))
    try:
        playback = Playback(replay)
    except GameError as error:
        assert "altered" in str(error)
    else:
        playback.seek(replay.result.ticks)
        assert playback.finished
