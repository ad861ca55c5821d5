"""What holds whatever the chefs do."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.kitchen.items import is_salad, names_in
from game.sim.modes.kitchen.collision import HALF
from game.sim.modes.kitchen.components import TILE
from game.sim.modes.kitchen.events import PickedUp, Served, Trashed, WrongDish
from game.sim.shared.commands import Command
from tests.support.rounds import every, kitchen

OBSTACLE_COURSE = """
#L@#@T#.
A1~>.2B.
=.G#v~..
C3<~.4D=
#aX^G.@.
"""
CRAMPED = """
#@L@#
A1.2B
=3.4=
#CXD#
"""
GATE = {"G": {"gate": {"open_seconds": 1, "shut_seconds": 0.5}}}
BUSY = {"first_arrival_seconds": 0, "arrival_seconds": 1, "patience_seconds": 4}

commands = st.builds(Command, st.integers(-1, 1), st.integers(-1, 1), st.booleans())
scripts = st.lists(
    st.tuples(st.tuples(commands, commands, commands, commands), st.integers(1, 25)), min_size=12, max_size=25
)
"""Each entry holds a command for every chef for some ticks."""
set_ups = st.fixed_dictionaries(
    {
        "layout": st.sampled_from([OBSTACLE_COURSE, CRAMPED]),
        "seed": st.integers(0, 1000),
        "manual": st.sets(st.integers(0, 3)),
        "move_speed": st.sampled_from([5, 15]),
    }
)
errands = st.lists(
    st.tuples(st.integers(0, 1), st.sampled_from(["L", "T", "stove", "stove", "plate", "=", "X", "@", "salad"])),
    min_size=15,
    max_size=30,
)
quick = settings(max_examples=15)


def start(set_up):
    return kitchen(chefs=4, legend=GATE, patience_seconds_per_ingredient=0, **BUSY | set_up)


def ticks_of(script):
    return [held for held, ticks in script for _ in range(ticks)]


def run_errands(errands, seed):
    """Random keys seldom finish a salad, so these chefs go to random stations. Pauses after each."""
    layout = "#L@T#\nA1.2B\na...b\n#X=##"
    play = kitchen(layout, chefs=2, seed=seed, chef_seconds=600, patience_seconds_per_ingredient=2, **BUSY)
    for chef, errand in errands:
        own = {"stove": "AB"[chef], "plate": "ab"[chef]}
        for station in ["L", "stove", "stove", "@"] if errand == "salad" else [errand]:
            play.hold_until(lambda chef=chef: not play.is_chopping(chef))
            play.use(own.get(station, station), chef)
            yield play


def assert_every_item_is_accounted_for(play):
    state = play.state
    held = [item for chef in state.chefs for item in state.held(chef.hands)]
    held += [state.item_at(cell) for cell in state.stations]
    taken = [event.item for event in every(play.events, PickedUp) if state.stations[event.cell].dispenser]
    gone = [names_in(event.item) for event in every(play.events, Trashed)]
    gone += [event.dish for event in every(play.events, Served | WrongDish)]
    assert Counter(sum(map(names_in, taken), ())) == Counter(sum([*map(names_in, held), *gone], ()))
    assert all(len(chef.hands.items) <= 2 for chef in state.chefs)
    assert all(len(set(item)) == len(item) <= (3 if is_salad(item) else 1) for item in held)


@settings(max_examples=25)
@given(set_ups, scripts)
def test_no_chef_leaves_the_floor_and_no_gate_shuts_on_one(set_up, script):
    play = start(set_up)
    state = play.state
    for held in ticks_of(script):
        play.step(*held)
        for chef in state.chefs:
            for x in (chef.body.x - HALF, chef.body.x + HALF - 1):
                for y in (chef.body.y - HALF, chef.body.y + HALF - 1):
                    assert state.floor[state.map.cell(x // TILE, y // TILE)]


@quick
@given(set_ups, scripts)
def test_no_item_appears_from_nowhere_whatever_keys_are_pressed(set_up, script):
    play = start(set_up)
    for held, ticks in script:
        play.step(*held, ticks=ticks)
        assert_every_item_is_accounted_for(play)


@quick
@given(errands, st.integers(0, 1000))
def test_no_item_appears_from_nowhere_whatever_stations_are_used(errands, seed):
    for play in run_errands(errands, seed):
        assert_every_item_is_accounted_for(play)


@quick
@given(errands, st.integers(0, 1000))
def test_the_points_of_events_add_up_to_the_scores(errands, seed):
    for play in run_errands(errands, seed):
        changes = [event.points for event in play.events if hasattr(event, "points")]
        assert tuple(sum(change[chef] for change in changes) for chef in (0, 1)) == play.scores
        assert sum(event.coins for event in every(play.events, Served)) == play.state.ledger.coins


def played_alone(set_up, ticks):
    play = start(set_up)
    for held in ticks:
        play.step(*held)
    return play.round.result(), play.events


@quick
@given(set_ups, scripts)
def test_the_same_seed_and_commands_give_the_same_digest(set_up, script):
    assert played_alone(set_up, ticks_of(script)) == played_alone(set_up, ticks_of(script))


def test_a_different_seed_or_command_gives_a_different_digest():
    def digest(seed, command):
        play = kitchen(seed=seed)
        play.step(command)
        play.wait(30)
        return play.round.result().digest

    assert len({digest(1, Command()), digest(2, Command()), digest(1, Command(dx=1))}) == 3


@quick
@given(set_ups, set_ups, scripts)
def test_two_rounds_stepped_in_turn_match_the_same_two_run_alone(first, second, script):
    forwards, backwards = ticks_of(script), ticks_of(script[::-1])
    one, other = start(first), start(second)
    for held, other_held in zip(forwards, backwards, strict=True):
        one.step(*held)
        other.step(*other_held)
    in_turn = [(play.round.result(), play.events) for play in (one, other)]
    assert in_turn == [played_alone(first, forwards), played_alone(second, backwards)]
