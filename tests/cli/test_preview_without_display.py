"""`lunchrush preview` on a Linux machine with no X."""

import sys

import pytest
from PIL import Image

from tests.support.command import lunchrush


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux draws with no display.")
def test_it_draws_through_egl(tmp_path):
    done = lunchrush("preview", "classic", "-o", tmp_path / "classic.png")
    assert done.returncode == 0, done.stderr
    with Image.open(tmp_path / "classic.png") as picture:
        assert picture.entropy() > 4, "It is not blank."
