import pytest

from game.content.loader import Content
from tests.support.rounds import shipped

CONTENT = Content.load()
LESSON = next(name for name in CONTENT.career.levels if CONTENT.level_file(name).level.mode == "kitchen")


@pytest.mark.parametrize("blunders", [0, 1, 2])
@pytest.mark.parametrize("seed", range(3))
def test_doing_what_the_prompts_say_finishes_the_lesson_even_after_blunders(display, seed, blunders):
    from game.ui.coach import next_step

    play = shipped(LESSON, seed=seed)
    kitchen = play.round.view
    play.take(*[kitchen.map.ingredients[seed % 2]] * blunders)
    for _ in range(60):
        _, station = next_step(kitchen, kitchen.chefs[0])
        if play.ending:
            break
        play.use(kitchen.map.place(station.cell)) if station else play.wait(1)
    assert play.ending == "rounds"
    assert kitchen.level.stars_for(-999, 1) == 1
