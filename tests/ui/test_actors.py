"""A kitchen's sprites last from frame to frame, and must always show the round as it is."""

import pytest
from PIL import ImageChops

from game.content.loading.loader import Content
from game.session.loop import Session
from game.sim.shared.setup import Setup
from game.ui.app.launch import open_window

SIZE = 640, 360


@pytest.fixture
def window(display):
    window = open_window(Content.load(), SIZE, visible=False)
    yield window
    window.shut()


def watch(window, level_id, ticks, every):
    """Have bots play, and draw every so many ticks. Gives the scene, and what paints it, after each frame."""
    from game.ui.scenes.choose import scene_for
    from game.ui.screens.staging import staging_for

    content, canvas = window.content, window.ui_canvas
    setup = Setup.of(content, content.level_file(level_id), ["expert"] * 2, 3)
    session = Session(setup)
    scene = scene_for(session.state, staging_for(window, setup, act_keys={0: "Space"}, quiet=True))
    canvas.resize(*SIZE)

    def paint():
        scene.draw_room(canvas, canvas.bounds)

    while session.state.now < ticks:
        for _ in range(every):
            scene.play_tick(session.step)
            scene.update(1 / 60)
        canvas.frame(paint)
        yield scene, paint


@pytest.mark.parametrize("level_id", ["classic", "loading-dock"])
def test_kept_sprites_look_as_new_ones_do_all_through_a_round(window, level_id):
    from game.ui.app.pictures import picture_of

    for frame, (scene, paint) in enumerate(watch(window, level_id, 2400, every=23), 1):
        if frame % 10 == 0:
            kept = picture_of(window, paint, "#000000", SIZE)
            window.ui_canvas.forget_sprites()
            new = picture_of(window, paint, "#000000", SIZE)
            assert ImageChops.difference(kept, new).getbbox() is None, f"At tick {scene.state.now}"
    assert scene.state.ledger.served > 3


def test_each_chef_customer_booster_and_held_item_has_sprites_under_its_id(window):
    seen = set()
    for scene, _ in watch(window, "classic", 2400, every=40):
        kitchen, (_scenery, actors, *_) = scene.state, window.ui_canvas.layers
        entities = {
            "chefs": [chef.entity for chef in kitchen.chefs],
            "customers": [customer.entity for customer in kitchen.customers],
            "boosters": [booster.entity for booster in kitchen.boosters],
            "items": [item for chef in kitchen.chefs for item in chef.hands.items],
        }
        assert all(actors.sprites_of(entity) for ids in entities.values() for entity in ids)
        seen |= {kind for kind, ids in entities.items() if ids}
    assert seen == entities.keys()
