"""Lessons and hints, followed to the letter."""

import random

import pytest

from game.content.loading.loader import Content
from game.sim.modes.kitchen.events import BoosterCollected, Burnt, FirePutOut, FireStarted, Served
from tests.support.grill_bar import grill_bar, make_burger
from tests.support.rounds import every, shipped

CONTENT = Content.load()
LESSON = next(name for name in CONTENT.career.levels if CONTENT.level_file(name).level.mode == "kitchen")
COOKING = [file.id for file in CONTENT.level_files() if file.level.mode == "kitchen" and file.level.menu.has_parts]


def obey(play, until, steps=400):
    """Walk where the lesson says to walk, and otherwise stand still. Gives all that it said."""
    from game.ui.scenes.kitchen.lesson import next_step

    kitchen, said = play.state, []
    while not until():
        assert len(said) < steps, said[-12:]
        words, cell = next_step(kitchen, kitchen.chefs[0], "Space", drilled=bool(every(play.events, FireStarted)))
        said.append(words)
        if "keep holding" in words:
            play.long_push(kitchen.map.place(cell))
        elif "walk into" in words.lower():
            play.use(kitchen.map.place(cell))
        elif "Walk over" in words:
            play.walk_to(kitchen.map.place(cell))
        else:
            play.wait(0.5)
    return said


def blunder(play, seed, pushes):
    luck, kitchen = random.Random(seed), play.state
    for cell in luck.choices([cell for cell in kitchen.stations if kitchen.map.can_reach(0, cell)], k=pushes):
        play.use(kitchen.map.place(cell))
        play.hold_until(lambda: not play.is_chopping())


@pytest.mark.parametrize("blunders", [0, 1, 2])
@pytest.mark.parametrize("seed", range(3))
def test_doing_what_the_prompts_say_finishes_the_lesson_even_after_blunders(seed, blunders):
    play = shipped(LESSON, seed=seed)
    play.take(*[play.state.menu.vegetables[seed % 2]] * blunders)
    obey(play, lambda: play.ending, 60)
    assert len(every(play.events, BoosterCollected)) == 2, "The third drops as the lesson ends."
    assert play.ending == "rounds"
    assert play.state.level.stars_for(-999, 1) == 1


@pytest.mark.parametrize("level", [LESSON, "first-heat"])
@pytest.mark.parametrize("seed", range(6))
def test_no_muddle_leaves_a_lesson_stuck(level, seed):
    play = shipped(level, seed=seed, chefs=1 + seed % 2)
    blunder(play, seed, 30)
    obey(play, lambda: play.ending)
    assert play.ending == "rounds"


def test_the_lesson_for_heat_serves_one_dish_and_then_has_the_learner_put_out_one_fire():
    play = shipped("first-heat")
    said = " ".join(obey(play, lambda: play.ending))
    story = [type(event) for event in every(play.events, (Served, Burnt, FirePutOut))]
    assert story == [Served, Burnt, FirePutOut, Served, Served]
    assert "Walk into the table to put down the bun." in said
    assert "cooks by itself" in said and "Smoke is" in said and "Fire! Walk into the grill to beat out" in said


@pytest.mark.parametrize("level", COOKING)
def test_the_coach_can_teach_any_menu_that_one_chef_can_cook(level):
    play = shipped(level)
    obey(play, lambda: every(play.events, Served))
    assert not every(play.events, Burnt)


def hints_for(play):
    from game.ui.scenes.kitchen.hints import Hints

    hints = Hints(play.state, {0: "Space"})
    return lambda: (hint := hints.current()) and (hint.words, play.state.map.letters[hint.cell])


def test_smoke_burning_and_fire_are_each_explained_once():
    play = grill_bar()
    hint = hints_for(play)
    for expected in (
        [
            ("About to burn! Walk into the grill to take it off", "G"),
            ("Burnt! Walk into the grill to take it off before it catches fire", "G"),
            ("Fire! Walk into the grill to beat it out", "G"),
        ],
        [],
    ):
        play.visit("fKG")
        seen = []
        while not play.station("G").on_fire:
            play.step()
            seen.append(hint())
        assert list(dict.fromkeys(filter(None, seen))) == expected
        play.visit("G")
        assert not hint()


def test_a_hint_follows_a_dirty_dish_to_the_sink():
    play = grill_bar(manual=[0])
    hint = hints_for(play)
    make_burger(play)
    play.visit("@")
    assert not hint(), "The customer is still there."
    play.wait(play.state.rules.seat_clear_seconds)
    assert hint() == ("A dirty dish! Face the seat and press Space to clear it", "@")
    play.visit("@")
    assert hint() == ("A dirty dish! Face the sink and press Space to wash it", "S")
    play.wait(13)
    assert not hint(), "One that is ignored goes away."
