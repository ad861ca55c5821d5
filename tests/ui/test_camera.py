"""The camera fits a small kitchen, and follows the chefs in a large one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.rounds import content

STAGE = (0, 0, 1280, 632)
FRAME = 1 / 60
FASTEST = 15 * 76
"""The highest move_speed, in pixels of the world a second."""


def box(*sides):
    from game.ui.draw.geometry import Box

    return Box(*sides)


def camera_for(level_id=None):
    """Without a level: the largest kitchen that there can be."""
    from game.ui.scenes.kitchen.camera import Camera
    from game.ui.scenes.kitchen.customers import room_for_customers
    from game.ui.scenes.kitchen.tile_art import TILE_H, TILE_W

    if not level_id:
        return Camera(box(0, 0, 64 * TILE_W, 64 * TILE_H))
    kitchen = content().find_level(level_id).level.map
    return Camera(room_for_customers(kitchen, box(0, 0, kitchen.width * TILE_W, kitchen.height * TILE_H)))


def shows(camera, chefs):
    """Whether all of each chef is on the stage, from hat to feet."""
    corners = [(x + dx, y + dy) for x, y in chefs for dx, dy in ((-38, -60), (38, 50))]
    return all(camera.stage.grown(0.01).holds(*camera.to_screen(*corner)) for corner in corners)


@pytest.mark.parametrize("stage", [STAGE, (-350, 0, 1980, 632), (0, -225, 1280, 1082)])
def test_classic_is_shown_whole_and_still(stage):
    camera, views = camera_for("classic"), set()
    for chef in ((100, 100), (1000, 350)):
        camera.aim(box(*stage), [chef], 1)
        views.add(camera.in_view(camera.stage).grown(0.01))
    [view], world = views, camera.world
    assert view.holds(world.left, world.top) and view.holds(world.right, world.bottom)
    assert camera.zoom > 0.9


def test_in_a_large_kitchen_it_starts_on_the_chef_and_glides_after_them():
    camera, stage = camera_for("banquet"), box(*STAGE)
    camera.aim(stage, [(1000, 400)], 0)
    assert camera.to_screen(1000, 400) == pytest.approx((stage.x, stage.y))
    assert camera.in_view(stage).width < camera.world.width
    camera.aim(stage, [(1200, 400)], FRAME)
    assert 1000 < camera.x < 1050
    camera.aim(stage, [(1200, 400)], 5)
    assert camera.x == pytest.approx(1200)


def test_it_stops_at_the_walls():
    camera = camera_for()
    camera.aim(box(*STAGE), [(114, 93)], 0)
    assert camera.in_view(camera.stage)[:2] == pytest.approx((0, 0))


def test_it_zooms_out_as_chefs_part_and_in_as_they_meet():
    camera, zooms = camera_for("banquet"), []
    for chefs in ([(1100, 400), (1200, 400)], [(114, 93), (2240, 770)], [(1100, 400), (1200, 400)]):
        camera.aim(box(*STAGE), chefs, 5)
        zooms.append(camera.zoom)
        assert shows(camera, chefs)
    assert zooms[1] < zooms[0] == pytest.approx(zooms[2])


def test_chefs_stay_in_view_when_the_window_changes_shape():
    camera, chefs = camera_for(), [(1000, 2000), (3000, 2000)]
    camera.aim(box(-640, 0, 2560, 632), chefs, 0)
    camera.aim(box(*STAGE), chefs, 0)  # No time passes in a paused round.
    assert shows(camera, chefs)


HEADINGS = st.tuples(st.integers(-1, 1), st.integers(-1, 1))
WALKS = st.tuples(st.integers(114, 4750), st.integers(93, 3875), st.lists(HEADINGS, min_size=3, max_size=3))


@settings(max_examples=60)
@given(walks=st.lists(WALKS, min_size=1, max_size=4), frame=st.sampled_from([FRAME, 0.1]))
def test_every_chef_stays_in_view_however_they_run(walks, frame):
    camera, chefs, step = camera_for(), [walk[:2] for walk in walks], FASTEST * frame
    for headings in zip(*(walk[2] for walk in walks), strict=True):
        for _ in range(round(1 / frame)):
            chefs = [
                (min(max(x + dx * step, 114), 4750), min(max(y + dy * step, 93), 3875))
                for (x, y), (dx, dy) in zip(chefs, headings, strict=True)
            ]
            camera.aim(box(*STAGE), chefs, frame)
            assert shows(camera, chefs)
