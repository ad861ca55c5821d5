"""The canvas's ways of saving work must never change what is seen."""

from functools import partial

import pytest
from PIL import ImageChops, ImageStat

from game.content.loading.loader import Content
from game.generator import generate_kitchen
from game.sim.shared.setup import Setup
from game.ui.app.launch import open_window

FAR = 0.28


@pytest.fixture
def window(display):
    window = open_window(Content.load(), visible=False)
    yield window
    window.shut()


def test_preparing_goes_on_over_frames_and_shows_nothing(window, monkeypatch):
    from game.ui.app.pictures import picture_of

    monkeypatch.setattr("game.ui.draw.canvas.PREPARING_SECONDS", 1e-9)
    canvas, finished = window.easel, []

    def paint():
        for size in (100, 200, 300):
            canvas.picture("fx/coin", 640, 360, size)
            yield
        finished.append(True)

    for frames_before in range(6):
        picture = picture_of(window, lambda: canvas.prepare("coins", paint), "#000000")
        assert picture.getbbox() is None
        assert finished == [True] * (frames_before >= 3), "A picture a frame, and then never again."


@pytest.mark.parametrize("size", [(1280, 720), (2800, 1575)])
@pytest.mark.parametrize(("tiles_across", "zoom", "detail"), [(64, 0.25, FAR), (15, 1.0, 1.0), (23, 0.7, 0.85)])
def test_a_flattened_kitchen_looks_as_its_tiles_do(window, size, tiles_across, zoom, detail):
    from game.ui.app.pictures import picture_of
    from game.ui.draw.geometry import Box
    from game.ui.scenes.kitchen.tiles import Tiles
    from game.ui.scenes.room import MENU_PALETTE

    content, canvas, everything = window.content, window.easel, Box(-99, -99, 9999, 9999)
    kitchen = content.level_of("hall", generate_kitchen(content, 3, 4, (tiles_across, tiles_across * 5 // 8))).level.map
    tiles = Tiles(kitchen, content.catalog, MENU_PALETTE)

    def picture(draw):
        def paint():
            with canvas.view(zoom, 30, 30, detail):
                draw(canvas, everything)

        return picture_of(window, paint, "#000000", size)

    flat, tiled = picture(partial(tiles.draw_settled, afar=detail == FAR)), picture(tiles.draw)
    assert min(ImageStat.Stat(flat).mean) > 100
    assert max(ImageStat.Stat(ImageChops.difference(flat, tiled)).mean) < (4 if detail == FAR else 1)


def test_the_atlas_never_fills_once_a_round_has_been_shown(window):
    from game.session.match import Match
    from game.ui.screens.play import PlayScreen

    content, canvas, reloads = window.content, window.easel, []
    reload = canvas.reload
    canvas.reload = lambda folders: (reloads.append(bool(window.screens)), reload(folders))
    for level_id in content.ids_in_mode("kitchen")[:10]:
        window.show(PlayScreen(window, Match(Setup.of(content, content.level_file(level_id), ["expert"] * 2, 1))))
        window.on_draw()
    assert reloads and not any(reloads)
