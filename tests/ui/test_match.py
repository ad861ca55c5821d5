"""Quick play's list of kitchens."""

from tests.support.rounds import content


def test_the_cooking_kitchens_follow_the_classic_and_the_surprises_with_their_lesson_first():
    from game.generator.surprises import SURPRISES
    from game.ui.screens.level_picker import cooks
    from game.ui.screens.match import kitchens_in_order

    first, *ids = [name for name in kitchens_in_order(content()) if name not in SURPRISES]
    cooking = [name for name in ids if cooks(content().level_file(name))]
    assert (first, ids[0]) == ("classic", "first-heat")
    assert ids[: len(cooking)] == cooking and len(cooking) >= 9
