"""Every team that can play a level has stars to earn, whichever teams its file gives targets for."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.loading.loader import Content
from game.progress.career import open_levels
from game.progress.profile import Profile
from game.progress.settle import settle
from game.sim.shared.setup import Setup
from game.studio.runs import play_out
from tests.support.designer import KITCHEN, assert_reports, write
from tests.support.rounds import content

PAIR = KITCHEN.replace("L.1.T\n#A#X#", "L12.T\n#ABX#").replace("1 = [100, 200, 300]", "2 = [100, 200, 400]")
CAREER = '[[districts]]\nname = "Here"\nlevels = ["nook", "classic"]\n'
NO_STARS = KITCHEN.replace("1 = [100, 200, 300]", "")


def shipped(name, stars, **rules):
    level = content().find_level(name).level
    return level.changed(stars=stars, rules=level.rules.changed(**rules))


def test_a_lone_player_gets_past_a_level_with_targets_only_for_two(tmp_path):
    data, profile = Content.load(write(tmp_path, {"levels/nook.toml": PAIR, "career.toml": CAREER})), Profile()
    setup = Setup.of(data, data.find_level("nook"), ["regular"], seed=0)
    result = play_out(setup, 3600).round.result()
    assert settle(profile, data, "round", "career", setup.played_by(["human"]), result).stars > 0
    assert "classic" in open_levels(profile.of(data), data.career)


def test_check_warns_of_missing_targets_and_offers_a_line_that_ends_the_warning(tmp_path):
    offered = "1 = [25, 75, 170]"
    assert_reports(tmp_path, {"levels/nook.toml": PAIR}, ("levels/nook.toml:15: stars: warning: ", offered))
    assert_reports(tmp_path, {"levels/nook.toml": PAIR.replace("[stars]", f"[stars]\n{offered}")})


def test_missing_targets_follow_the_nearest_team_in_proportion():
    level = shipped("pier-end", {"1": (400, 800, 1000), "4": (4000, 8000, 10_000)})
    assert [level.star_targets(chefs) for chefs in (1, 2, 3)] == [
        (400, 800, 1000),
        (400, 1200, 1700),
        (1500, 4500, 6300),
    ]


@pytest.mark.parametrize("rules", [{"orders": 5}, {"max_waiting": 1}])
def test_more_chefs_are_asked_for_no_more_where_they_cannot_serve_more(rules):
    assert shipped("pier-end", {"1": (400, 800, 1000)}, **rules).star_targets(4) == (200, 600, 850)


def test_a_team_that_cannot_play_neither_gets_targets_nor_gives_them():
    assert shipped("split", {"2": (10, 20, 30)}).star_targets(1) == ()
    assert shipped("split", {"1": (10, 20, 30)}).star_targets(2) == ()


@given(st.sets(st.integers(1, 10_000_000), min_size=3, max_size=3), st.sampled_from("1234"), st.integers(1, 4))
def test_derived_targets_are_ones_that_a_level_file_may_hold(targets, team, chefs):
    one, two, three = shipped("pier-end", {team: tuple(sorted(targets))}).star_targets(chefs)
    assert 1 <= one < two < three <= 10_000_000


def test_on_shipped_levels_a_derived_first_star_is_seldom_harder_than_the_measured_one():
    harder = [
        level.changed(stars={"2": level.stars["2"]}).star_targets(chefs)[0] > level.star_targets(chefs)[0]
        for level in (file.level for file in content().level_files())
        for chefs in level.team_sizes
        if chefs != 2 and "2" in level.stars
    ]
    assert sum(harder) < len(harder) / 20


def test_a_last_career_level_without_targets_is_a_warning(tmp_path):
    files = {"levels/nook.toml": NO_STARS, "career.toml": CAREER.replace(', "classic"', "")}
    assert_reports(
        tmp_path, files, ("career.toml:3: districts[1].levels[1]: warning: ", "nobody can earn all three stars")
    )


def test_a_lesson_without_targets_still_opens_the_next_level(tmp_path):
    files = {"levels/nook.toml": "lesson = true\n" + NO_STARS, "career.toml": CAREER}
    assert_reports(
        tmp_path, files, ("career.toml:3: districts[1].levels[1]: warning: ", "nobody can earn all three stars")
    )


def test_a_changed_level_works_out_its_menu_afresh():
    level = Content.load().find_level("steakhouse").level
    assert len(level.menu.dishes) == 4
    assert list(level.changed(recipes=("rare_steak",)).menu.dishes) == ["rare_steak"]
