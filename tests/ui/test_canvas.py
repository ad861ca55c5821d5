"""The canvas's ways of saving work must never change what is seen."""

from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from game.content.art.pictures import find_picture, load_picture
from game.content.loading.loader import Content
from game.generator import generate_kitchen
from game.sim.shared.setup import Setup
from game.ui.app.launch import open_window

FAR = 0.28
PICTURES = "fx/coin", "fx/heart", "ui/star"


def shot(window, paint, size=(1280, 720)):
    from game.ui.app.pictures import picture_of

    return picture_of(window, paint, "#336699", size)


def greatest_difference(one, other):
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


@pytest.fixture
def window(display):
    window = open_window(Content.load(), visible=False)
    yield window
    window.shut()


def test_preloading_goes_on_over_frames_and_shows_nothing(window, monkeypatch):
    from game.ui.app.pictures import picture_of

    monkeypatch.setattr("game.ui.draw.canvas.PRELOAD_SECONDS", 1e-9)
    canvas, finished = window.ui_canvas, []

    def paint():
        for size in (100, 200, 300):
            canvas.picture("fx/coin", 640, 360, size)
            yield
        finished.append(True)

    for frames_before in range(6):
        picture = picture_of(window, lambda: canvas.preload("coins", paint), "#000000")
        assert picture.getbbox() is None
        assert finished == [True] * (frames_before >= 3), "A picture a frame, and then never again."


def test_a_picture_on_whole_pixels_is_shown_exactly_as_it_was_rasterised(window):
    coin = load_picture(find_picture(window.content.folders, "art/fx/coin.svg"), 200)
    expected = Image.new("RGB", (1280, 720), "#336699")
    expected.paste(coin, (100, 300), coin)
    paint = partial(window.ui_canvas.picture, "fx/coin", 100 + coin.width / 2, 300 + coin.height / 2, 200)
    assert greatest_difference(shot(window, paint), expected) <= 2


@pytest.mark.parametrize("height", [28, 70, 131, 400])
def test_a_box_of_any_height_looks_as_one_rounded_rectangle(window, height):
    from game.ui.draw.geometry import Box

    def svg():
        look = 'rx="10.5" fill="#fff" stroke="#000" stroke-width="3"'
        return f'<rect x="1.5" y="1.5" width="297" height="{height - 3}" {look}/>'

    canvas, box = window.ui_canvas, Box(40, 50, 300, height)
    sliced = shot(window, partial(canvas.box, box, "#ffffff", 12, line="#000000"))
    assert greatest_difference(sliced, shot(window, partial(canvas.shape, svg, (), box))) < 64


def test_entities_look_as_plain_drawing_does_however_they_come_go_and_change(window):
    canvas = window.ui_canvas
    looks = st.lists(
        st.tuples(st.sampled_from(PICTURES), st.sampled_from([0, 40]), st.sampled_from([1, 0.5])), max_size=3
    )
    frames = st.lists(
        st.tuples(st.integers(1, 4), looks, st.sampled_from([400, 520])), unique_by=lambda thing: thing[0]
    )

    def paint(look, x=0):
        for number, (name, angle, alpha) in enumerate(look):
            canvas.picture(name, x + 60 * number, 300, 240, angle=angle, alpha=alpha)

    def paint_entities(things):
        for key, look, x in things:
            canvas.entity(key, look, partial(paint, look), x)

    @settings(max_examples=25)
    @given(st.lists(frames, min_size=2, max_size=4))
    def check(film):
        for things in film:
            kept = shot(window, partial(paint_entities, things), (160, 90))
        plain = shot(window, lambda: [paint(look, x) for _, look, x in film[-1]], (160, 90))
        assert greatest_difference(kept, plain) <= 1

    check()


def test_an_entity_keeps_its_sprites_while_it_moves_and_loses_them_when_it_goes(window):
    canvas, painted = window.ui_canvas, []

    def paint():
        painted.append(True)
        canvas.picture("fx/coin", 0, 0, 40)

    def show(places):
        canvas.frame(lambda: [canvas.entity(key, None, paint, x, 90) for key, x in places.items()])
        return canvas.layers[0]

    [sprite] = show({7: 100, 8: 200}).sprites_of(7)
    layer = show({8: 200, 7: 130})
    assert (layer.sprites_of(7), layer.sprites[-1], sprite.center_x, len(painted)) == ([sprite], sprite, 130, 2)
    assert not show({8: 200}).sprites_of(7)


def test_a_layer_is_painted_again_only_when_its_state_changes(window):
    canvas, painted = window.ui_canvas, []
    for state in "aabba":
        canvas.frame(partial(canvas.layer, "wall", state, partial(painted.append, state)))
        canvas.frame(lambda: None)
    assert painted == ["a", "b", "a"]


def test_a_batch_grows_to_hold_all_that_a_frame_draws(window):
    from game.ui.draw.geometry import Box

    def paint():
        for number in range(64 * 36):
            window.ui_canvas.fill(Box(number % 64 * 20, number // 64 * 20, 20, 20), "#ff0000")

    assert shot(window, paint).getcolors() == [(1280 * 720, (255, 0, 0))]


def test_a_frame_that_fills_the_atlas_is_still_drawn(window):
    canvas = window.ui_canvas

    def paint():
        for size in range(1800, 1805):
            canvas.picture("fx/coin", 640, 360, size)

    assert shot(window, paint, (640, 360)).getpixel((320, 180)) != (0x33, 0x66, 0x99)


@pytest.mark.parametrize("size", [(1280, 720), (2800, 1575)])
@pytest.mark.parametrize(("tiles_across", "zoom", "detail"), [(64, 0.25, FAR), (15, 0.93, 0.93), (23, 0.7, 0.85)])
def test_a_flattened_kitchen_looks_as_its_tiles_do(window, size, tiles_across, zoom, detail):
    from game.ui.scenes.kitchen.tiles import Tiles
    from game.ui.scenes.room import MENU_PALETTE

    content, canvas = window.content, window.ui_canvas
    kitchen = content.level_of("hall", generate_kitchen(content, 3, 4, (tiles_across, tiles_across * 5 // 8))).level.map
    tiles = Tiles(kitchen, content.catalog, MENU_PALETTE)
    draw = partial(tiles.draw if zoom == detail or detail == FAR else tiles.draw_ground, canvas, tiles.with_rim)
    cells = None if zoom == detail else (kitchen.width + 2, kitchen.height + 2)

    def picture(draw):
        def paint():
            with canvas.view(zoom, 30.3, 30.6, detail):
                draw()

        return shot(window, paint, size)

    flat, tiled = picture(partial(canvas.flattened, tiles.with_rim, draw, cells)), picture(draw)
    assert min(ImageStat.Stat(flat).mean) > 100
    assert max(ImageStat.Stat(ImageChops.difference(flat, tiled)).mean) < (4 if detail == FAR else 1 if cells else 0.1)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_atlas_never_fills_once_a_round_has_been_shown(window, size, monkeypatch):
    from game.session.match import Match
    from game.ui.screens.play import PlayScreen

    monkeypatch.setattr("game.ui.draw.canvas.PRELOAD_SECONDS", 60)
    content, canvas, reloads = window.content, window.ui_canvas, []
    canvas.resize(*size)
    reload = canvas.reload
    canvas.reload = lambda folders: (reloads.append(bool(window.screens)), reload(folders))
    for level_id in ("classic", "ice-rink", "banquet", "sprinklers", "loading-dock")[: 3 if size[0] > 1280 else 5]:
        window.show(PlayScreen(window, Match(Setup.of(content, content.level_file(level_id), ["expert"] * 2, 1))))
        canvas.frame(window.paint)
    assert reloads and not any(reloads)
