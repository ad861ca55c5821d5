import pickle
import random

import pytest

from game.content.loading.loader import Content
from game.sim.shared.setup import ChefSetup, Setup
from game.studio.balance.measures import measure_fairness, measure_play, measure_stars
from game.studio.balance.sampling import MAX_PIZZAS, play
from game.studio.balance.schedules import schedule_table
from game.studio.balance.stars import RUNS_FOR_STARS, suggest_targets
from game.studio.balance.stats import paired, share_reaching, student_t
from game.studio.runs import play_out

SPREADS = {
    "bell": lambda luck, skill: round(luck.gauss(1000 * skill, 200)),
    "lumpy": lambda luck, skill: 125 * round(luck.gauss(6 * skill, 1)),
    "ceiling": lambda luck, skill: min(3000, round(luck.gauss(2800 * skill, 400))),
    "rare disaster": lambda luck, skill: round(luck.gauss(300 if luck.random() < 0.06 else 5000 * skill, 50)),
}


def setup_of(level_id, chefs=1, **rules):
    content = Content()
    level = content.find_level(level_id).level
    level = level.model_copy(update={"rules": level.rules.model_copy(update=rules)})
    bots = (ChefSetup(player="expert"),) * chefs
    return Setup(level_id=level_id, level=level, catalog=content.catalog, seed=0, chefs=bots)


@pytest.mark.parametrize(
    ("freedom", "confidence", "value"),
    [(1, 0.95, 12.706), (2, 0.95, 4.303), (9, 0.95, 2.262), (10, 0.99, 3.169), (29, 0.95, 2.045)],
)
def test_t_values_match_the_tables(freedom, confidence, value):
    assert student_t(freedom, confidence) == pytest.approx(value, abs=0.001)


def test_pairing_sees_a_small_change_through_large_luck():
    before = [100, 900, 400, 1500]
    assert not paired([110, 911, 409, 1510], before).is_noise
    assert paired([130, 880, 410, 1490], before).is_noise
    assert paired(before, before).is_zero


@pytest.mark.parametrize("spread", SPREADS)
def test_suggested_stars_hold_on_fresh_runs(spread):
    luck = random.Random(1)

    def scores(skill, runs):
        return [SPREADS[spread](luck, skill) for _ in range(runs)]

    regular, expert, thirds = scores(1, 2000), scores(1.5, 2000), []
    for _ in range(50):
        one, two, three = suggest_targets(scores(1, RUNS_FOR_STARS), scores(1.5, RUNS_FOR_STARS))
        assert 1 <= one < two < three
        assert share_reaching(regular, one) >= 0.9
        thirds.append(share_reaching(expert, three))
    assert 0.4 < sum(thirds) / len(thirds) < (1.01 if spread == "ceiling" else 0.65)


@pytest.mark.parametrize("regular", [-500, 0, 1, 4, 700, 10**8])
@pytest.mark.parametrize("expert", [-500, 0, 2, 5, 700, 10**8])
def test_suggested_stars_are_always_ones_that_the_loader_takes(regular, expert):
    one, two, three = suggest_targets([regular] * 30, [expert] * 30)
    assert 1 <= one < two < three <= 10_000_000


def test_watching_a_kitchen_does_not_change_it():
    setup = setup_of("classic", 2, chef_seconds=30)
    assert play(setup, 0).result == play_out(setup, 3600).round.result()


def test_endless_pizza_stops_at_round_30():
    run = play(setup_of("pizza"), 0)
    assert (run.result.served, run.cut_short) == (MAX_PIZZAS, True)


def test_the_pizza_schedule_reads_as_in_the_rules():
    rows = schedule_table(setup_of("pizza"), 0).rows
    assert (rows[0], rows[3], rows[-1]) == (["1", "3", "1", "20"], ["4", "4", "2", "17"], ["16", "8", "4", "8"])


def test_an_unsaved_kitchen_can_be_measured_for_another_process():
    setup = setup_of("classic", 2, chef_seconds=20)
    answers = measure_play(setup, runs=2), measure_fairness(setup, runs=2), measure_stars(setup, runs=2)
    batch, fairness, stars = pickle.loads(pickle.dumps(answers))
    kitchen = setup.level.map
    assert max(batch.traffic.values()) == 1
    assert all(kitchen.walkable[kitchen.cell(*place)] for place in batch.traffic)
    assert sum(batch.rates) == pytest.approx(1)
    assert fairness.widest.lead.runs == 2
    assert stars[0] < stars[1] < stars[2]


def test_a_burger_bar_with_no_clock_has_no_time_to_report():
    setup = setup_of("burger-4", orders=3)
    assert play(setup, 1).pressure == []
    assert schedule_table(setup, 60).rows == []
    assert play(setup_of("burger-4"), 1).pressure[0] == setup.level.rules.round_seconds
