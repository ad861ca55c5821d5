"""From key presses to one command a tick."""

import pytest

from game.sim.shared.commands import IDLE, Command
from tests.support.rounds import ACT, EAST, NORTH, WEST


@pytest.fixture
def person():
    from game.ui.input.person import Person

    return Person(["keys", "pad"])


def press(control, device="keys"):
    from game.ui.input.controls import Press

    return Press(device, control)


def keys(person, changes, device="keys"):
    """In "+left -left", the key goes down and comes up."""
    for change in changes.split():
        person.change(press(change[1:], device), change[0] == "+")


def ticks(person, count):
    return [person.command() for _ in range(count)]


def test_a_key_counts_until_it_is_let_go(person):
    keys(person, "+left")
    assert ticks(person, 3) == [WEST] * 3
    keys(person, "-left")
    assert ticks(person, 2) == [IDLE] * 2


def test_a_tap_shorter_than_a_tick_counts_for_one(person):
    keys(person, "+left -left")
    assert ticks(person, 3) == [WEST, IDLE, IDLE]


def test_a_release_and_a_press_within_a_tick_make_a_new_push(person):
    keys(person, "+left")
    person.command()
    keys(person, "-left +left")
    assert ticks(person, 3) == [IDLE, WEST, WEST]


def test_keys_pressed_together_make_a_diagonal_at_once(person):
    keys(person, "+left +up")
    assert person.command() == Command(-1, -1)


def test_taps_within_a_tick_keep_their_order(person):
    keys(person, "+left -left +up -up")
    assert ticks(person, 3) == [WEST, NORTH, IDLE]


def test_of_opposite_keys_the_later_counts_and_then_the_one_still_held(person):
    seen = []
    for change in ("+left", "+right", "-right", "-left"):
        keys(person, change)
        seen.append(person.command())
    assert seen == [WEST, EAST, WEST, IDLE]


def test_a_direction_held_on_two_devices_lasts_until_both_let_go(person):
    keys(person, "+left")
    keys(person, "+left -left", "pad")
    assert ticks(person, 3) == [WEST] * 3


def test_other_devices_and_stray_releases_do_nothing(person):
    keys(person, "+left", "someone else's")
    keys(person, "-up +back")
    assert person.command() == IDLE


def test_each_action_gets_its_own_tick_without_stopping_the_walk(person):
    keys(person, "+left")
    person.tap(ACT)
    person.tap(Command(pick=0))
    assert ticks(person, 3) == [WEST._replace(act=True), WEST._replace(pick=0), WEST]


def test_after_a_pause_only_what_is_down_counts(person):
    keys(person, "+left")
    person.command()
    keys(person, "+down")
    person.tap(ACT)
    person.hold_only([press("up"), press("act"), press("right", "someone else's")])
    assert ticks(person, 2) == [NORTH] * 2


def test_the_action_key_stays_down_only_for_a_long_push():
    from game.ui.input.person import Person

    unloading = [False]
    person = Person(["keys"], lambda: unloading[0])
    keys(person, "+act")
    person.tap(ACT)
    assert ticks(person, 2) == [ACT, IDLE]
    unloading[0] = True
    assert ticks(person, 2) == [ACT, ACT]
    keys(person, "-act")
    assert person.command() == IDLE
