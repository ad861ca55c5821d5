"""The pages of How to play."""

from tests.support.command import ROOT
from tests.support.rounds import content


def test_every_picture_on_every_page_exists():
    from game.ui.screens.how_to import PAGES

    names = {name for _, tips in PAGES.values() for tip in tips for name, *_ in tip.sketch}
    assert not [name for name in names if not (ROOT / "data/art" / f"{name}.svg").is_file()]


def test_a_paused_round_opens_the_page_about_it():
    from game.ui.screens.how_to import page_for

    pages = [page_for(content().level_file(name).level) for name in ("classic", "first-heat", "pizza")]
    assert pages == ["kitchen", "cooking", "pizza"]
