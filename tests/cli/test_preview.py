"""`lunchrush preview`, with a display and without."""

import sys

import pytest
from PIL import Image

from tests.support.command import lunchrush


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux draws with no display.")
def test_with_no_display_it_draws_through_egl(tmp_path):
    done = lunchrush("preview", "classic", "-o", tmp_path / "classic.png")
    assert done.returncode == 0, done.stderr
    with Image.open(tmp_path / "classic.png") as picture:
        assert picture.entropy() > 4, "It is not blank."


def test_it_draws_the_level_and_then_the_bots_at_work(display, tmp_path):
    pictures = []
    for at in (0, 20):
        done = lunchrush("preview", "classic", "--at", at, "-o", tmp_path / f"{at}.png", DISPLAY=display)
        assert done.returncode == 0, done.stderr
        pictures.append(Image.open(tmp_path / f"{at}.png"))
    assert [picture.size for picture in pictures] == [(1280, 720)] * 2
    assert pictures[0].getpixel((400, 300)) in ((0xFB, 0xEE, 0xD7), (0xF0, 0xDC, 0xBB)), "That is the floor."
    assert pictures[0].tobytes() != pictures[1].tobytes()
