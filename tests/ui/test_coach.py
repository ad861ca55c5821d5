import pytest

from game.content.loading.loader import Content
from game.sim.modes.kitchen.events import BoosterCollected
from tests.support.rounds import every, shipped

CONTENT = Content.load()
LESSON = next(name for name in CONTENT.career.levels if CONTENT.level_file(name).level.mode == "kitchen")


@pytest.mark.parametrize("blunders", [0, 1, 2])
@pytest.mark.parametrize("seed", range(3))
def test_doing_what_the_prompts_say_finishes_the_lesson_even_after_blunders(seed, blunders):
    from game.ui.scenes.coach import next_step

    play = shipped(LESSON, seed=seed)
    kitchen = play.round.state
    play.take(*[kitchen.menu.vegetables[seed % 2]] * blunders)
    for _ in range(60):
        _, cell = next_step(kitchen, kitchen.chefs[0])
        if play.ending:
            break
        if cell is None:
            play.wait(1)
        else:
            (play.use if cell in kitchen.stations else play.walk_to)(kitchen.map.place(cell))
    assert len(every(play.events, BoosterCollected)) == 2, "The third drops as the lesson ends."
    assert play.ending == "rounds"
    assert kitchen.level.stars_for(-999, 1) == 1
