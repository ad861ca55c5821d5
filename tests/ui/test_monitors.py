"""A window's size, place and pace on any monitor."""

from itertools import pairwise
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.app.monitors import centred_place, fitted_size, frame_seconds, nearest_monitor


def monitor(x=0, y=0, width=1920, height=1080, scale=1, mode=None):
    return SimpleNamespace(x=x, y=y, width=width, height=height, get_scale=lambda: scale, get_mode=lambda: mode)


@given(st.integers(-4000, 4000), st.integers(800, 4000), st.integers(500, 2200), st.sampled_from([1, 1.25, 1.5, 2]))
def test_a_new_window_keeps_its_shape_and_is_clear_of_every_edge(x, width, height, scale):
    screen = monitor(x, -x, round(width * scale), round(height * scale), scale)
    size = fitted_size((1280, 720), screen)
    left, top = centred_place(size, screen)
    assert size[0] <= 1280 and size[0] / size[1] == pytest.approx(16 / 9, abs=0.01)
    for start, length, room in ((left - x, size[0], screen.width), (top + x, size[1], screen.height)):
        assert start > 60 * scale
        assert room - start - length * scale == pytest.approx(start, abs=2)


def test_a_window_that_is_off_every_monitor_belongs_to_the_nearest():
    wide, small = monitor(width=3440), monitor(3440, 0, 800, 600)
    assert [nearest_monitor([wide, small], x, y) for x, y in ((3400, 300), (4000, 700))] == [wide, small]


@pytest.mark.parametrize(("reported", "hertz"), [(144, 144), (59.94, 59.94), (0, 60), (1, 60), (None, 60), (9e9, 500)])
def test_frames_are_never_slower_than_the_monitor_and_barely_faster(reported, hertz):
    mode = None if reported is None else SimpleNamespace(rate=reported)
    assert hertz < 1 / frame_seconds(monitor(mode=mode)) < hertz * 1.1


def test_at_144_frames_a_second_a_walking_chef_moves_evenly_and_a_second_is_60_ticks(display):
    from game.content.loading.loader import Content
    from game.ui.app.launch import open_window

    content = Content.load()
    window = open_window(content, (320, 180), visible=False)
    from game.session.match import Match
    from game.sim.shared.setup import Setup
    from game.ui.input.keyboards.keyboard import Keystroke
    from game.ui.screens.play import PlayScreen

    try:
        setup = Setup.of(content, content.level_file("classic"), ["human"], seed=1)
        window.show(screen := PlayScreen(window, Match(setup, "none")))
        screen.countdown.skip()
        window.dispatch_events()
        window.input.key_down(Keystroke(ord("d"), ord("d")))
        window.focused, places = True, []
        for _ in range(24):
            window.on_update(1 / 144)
            window.on_draw()
            places.append(screen.scene.chefs[0].x)
        steps = [after - before for before, after in pairwise(places[6:])]
        assert min(steps) > 0.9 * max(steps) > 0
        for _ in range(121):
            window.on_update(1 / 144)
        assert screen.session.state.now == 60
    finally:
        window.shut()
