"""A cooking kitchen as it is drawn and heard."""

import dataclasses
import itertools
from collections import Counter
from functools import partial

import pytest

from game.content.kitchen.items import DIRTY_DISH, in_order
from game.sim.modes.kitchen.events import Burnt, FireStarted
from game.ui.app.launch import open_window
from tests.support.cookery import BISTRO, bistro, cookery
from tests.support.rounds import ACT, EAST, IDLE, shipped

SIZE = 640, 360


@pytest.fixture
def window(display):
    window = open_window(cookery(), SIZE, visible=False)
    yield window
    window.shut()


class Watched:
    """A scene that follows every tick of a round which a test drives."""

    def __init__(self, window, play, **staged):
        from game.ui.scenes.choose import scene_for
        from game.ui.screens.staging import staging_for

        self.window, self.heard = window, []
        staging = dataclasses.replace(staging_for(window, play.state.setup), sound=self.heard.append, **staged)
        self.scene, step = scene_for(play.state, staging), play.step

        def watched_step(*commands, ticks=1):
            start = len(play.events)
            for _ in range(ticks):
                self.scene.play_tick(partial(step, *commands))
                self.scene.update(1 / 60)
            return play.events[start:]

        play.step = watched_step

    def picture(self):
        return picture(self.window, partial(self.scene.draw, self.window.ui_canvas))


def picture(window, paint):
    from game.ui.app.pictures import picture_of

    return picture_of(window, paint, "#808080", SIZE).tobytes()


@pytest.mark.parametrize("level_id", [None, "burger-joint", "pizzeria", "bakery"])
def test_no_two_items_on_a_menu_look_alike_with_art_or_without(window, level_id):
    from game.ui.scenes.food import draw_item
    from game.ui.scenes.kitchen.preloading import items_on

    menu = (shipped(level_id) if level_id else bistro()).state.menu
    items = {in_order(item) for item in items_on(menu)}
    looks = {picture(window, partial(draw_item, window.ui_canvas, menu, item, 200, 200, 88)) for item in items}
    assert DIRTY_DISH in items
    assert len(looks) == len(items) > 10


def test_a_dish_looks_the_same_in_whatever_order_it_was_built(window):
    from game.ui.scenes.food import draw_item

    menu = bistro().state.menu
    builds = itertools.permutations(menu.dishes["stacker"])
    assert len({picture(window, partial(draw_item, window.ui_canvas, menu, each, 99, 99, 88)) for each in builds}) == 1


def test_kept_sprites_look_as_new_ones_do_from_a_part_load_to_a_fire(window):
    play = bistro(throwing=True, chefs=2, shared_clock=True, first_arrival_seconds=0)
    watched = Watched(window, play, labels=True)
    play.visit("oQMHGO")
    play.hold(EAST, 30)
    play.hold(ACT)
    while not play.times(FireStarted):
        play.step(ticks=37)
        kept = watched.picture()
        window.ui_canvas.forget_sprites()
        assert kept == watched.picture(), f"At tick {play.now}"


def test_two_grills_sizzle_as_one_twice_a_second(window):
    play = bistro(BISTRO.replace("G#Q", "GGQ"))
    watched = Watched(window, play)
    play.visit("SSG")
    play.use((4, 4))
    watched.heard.clear()
    play.wait(2)
    assert Counter(watched.heard)["sizzle"] == 4


def test_each_step_from_cooking_to_a_fire_that_is_put_out_is_heard_in_turn(window):
    play = bistro()
    watched = Watched(window, play)
    play.visit("MHG")
    play.wait_for(FireStarted)
    play.visit("G")
    steps = ["chop", "sizzle", "ding", "smoke_alarm", "burnt", "fire_start", "fire", "beat", "fire_out"]
    assert [name for name in dict.fromkeys(watched.heard) if name in steps] == steps


def test_a_throw_is_heard_to_be_caught(window):
    play = bistro(throwing=True, chefs=2)
    watched = Watched(window, play)
    play.visit("S")
    play.walk_to((6, 1))
    play.hold(EAST)
    watched.heard.clear()
    play.step(ACT, IDLE)
    play.wait(1)
    assert watched.heard == ["throw", "catch"]


@pytest.mark.parametrize("event", [Burnt, FireStarted])
def test_with_reduced_motion_smoke_and_flames_stand_still(window, event):
    play = bistro()
    watched, canvas = Watched(window, play, still=True), window.ui_canvas
    canvas.set_accessibility(larger_text=False, still=True)
    play.visit("MHG")
    play.wait_for(event)
    frames = set()
    for _ in range(4):
        play.step(ticks=11)
        frames.add(picture(window, partial(watched.scene.draw_room, canvas, canvas.bounds)))
    assert len(frames) == 1
