"""Which keys dash, whatever the settings hold."""

from unittest import mock

from hypothesis import given, settings
from hypothesis import strategies as st

from game.progress.settings import Settings

ESCAPE = 0xFF1B
PLACES = st.sampled_from([*b"eqfrcxzvgtb1/.,';lmkpo[]wasd ", ESCAPE])


def bound(**values):
    from game.ui.input.bindings import Bindings
    from game.ui.input.keyboards.keyboard import Keyboard

    return Bindings(Settings(**values), Keyboard(mock.Mock(), mock.Mock()))


def dash_keys(bindings):
    return [bindings.label(device, "dash") for device in ("left keys", "right keys", "pad 1")]


def test_each_device_has_a_dash_key_beside_its_others():
    assert dash_keys(bound()) == ["E", "/", "RB"]
    assert bound().are_usual and not bound(dash_places=[*b"f/"]).are_usual


def test_keys_saved_without_a_dash_key_are_all_kept_and_dash_gets_a_free_one():
    bindings = bound(key_places=[*b"esdfqijkl/"])
    assert list(bindings.places.values())[:10] == [*b"esdfqijkl/"]
    assert dash_keys(bindings) == ["R", ".", "RB"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(PLACES, min_size=10, max_size=10, unique=True), st.none() | st.lists(PLACES, min_size=2, max_size=2))
def test_no_key_is_ever_bound_twice(keys, dashes):
    assert len(set(bound(key_places=keys, dash_places=dashes).places.values()) - {ESCAPE}) == 12
