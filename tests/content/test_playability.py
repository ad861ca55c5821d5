import pytest
import tomli_w

from game.content.checks.teams import why_not
from game.errors import GameError
from game.sim.modes.kitchen.events import Served
from tests.support.designer import write_pack
from tests.support.rounds import content, every, kitchen, kitchen_values, one_customer

SMALLEST = "#@#\nL1X\n#A#"
SPLIT = """
#A###B#
L1.=.2T
#..#..@
#X###X#
"""
CHAIN = """
#A###B###C#
L1.=.2.=.3@
#X###X###X#
"""
LONG_WALK = f"""
#A@X{"#" * 48}
#1{"." * 49}L
"""
"""Ten seconds from the stove to the crate, and ten back."""
BRISK = {"customers": ["regular"], "patience_seconds_per_ingredient": 0}


def faults_in(layout, pack=None, **values):
    return content(pack).build_level(kitchen_values(layout, **values))[1]


def errors(layout, **values):
    return [fault.message for fault in faults_in(layout, **values) if not fault.warning]


def warnings(layout, **values):
    faults = faults_in(layout, **values)
    assert all(fault.warning for fault in faults), faults
    return [fault.message for fault in faults]


def assert_refused(layout, reason, tile=None):
    found = [fault for fault in faults_in(layout) if reason in fault.message and not fault.warning]
    assert found, faults_in(layout)
    assert tile in [None, *(fault.tile for fault in found)]


def test_every_shipped_kitchen_is_playable_with_no_warning():
    kitchens = [file for file in content().level_files() if file.draft and file.draft.mode == "kitchen"]
    assert len(kitchens) >= 3
    assert [problem for file in kitchens for problem in file.problems] == []


def test_a_start_a_stove_a_crate_a_seat_and_a_bin_are_enough():
    assert faults_in(SMALLEST) == []


@pytest.mark.parametrize(
    ("letter", "reason"), [("1", "no start"), ("A", "no stove"), ("L", "no crate"), ("@", "no seat"), ("X", "no bin")]
)
def test_a_kitchen_that_lacks_one_of_them_is_refused(letter, reason):
    assert_refused(SMALLEST.replace(letter, "." if letter == "1" else "#"), reason)


@pytest.mark.parametrize(
    ("layout", "reason", "tile"),
    [
        ("A@#\nL1X\n###", "chef 1 cannot reach their stove", (0, 0)),
        ("a@#\nL1X\n#A#", "chef 1 cannot reach their plate", (0, 0)),
        ("X@#\nL1#\n#A#", "chef 1 cannot reach a bin", (1, 1)),
        ("T@#\nL1X\n#A#", "no chef can reach the tomato crate", (0, 0)),
        ("L@#\nL1X\n#A#", "no chef can reach the lettuce crate", (0, 0)),
        ("@@#\nL1X\n#A#", "no chef can reach this seat", (0, 0)),
    ],
)
def test_a_station_that_is_only_diagonal_to_the_floor_is_out_of_reach(layout, reason, tile):
    assert_refused(layout, reason, tile)


def test_floor_that_meets_only_at_a_corner_is_no_way_through():
    assert_refused("#@##\nL1X#\n##.A", "chef 1 cannot reach their stove")


def test_the_two_ends_of_a_row_are_not_neighbours():
    assert_refused("##@#\n#L1.\nA#X#", "cannot reach their stove")


def test_one_bin_within_reach_is_enough():
    assert errors("X@#\nL1X\n#A#") == []


def test_stations_may_stand_in_the_middle_of_the_floor():
    assert faults_in(".....\n.L.@.\n..1..\n.A.X.\n.....") == []


@pytest.mark.parametrize("floor", "<>^v~G")
def test_conveyors_wet_floor_and_gates_are_ways_through(floor):
    gate = {"G": {"gate": {"open_seconds": 3, "shut_seconds": 2}}}
    assert errors(f"#@###\nL1{floor}.A\n#X###", legend=gate) == []


def test_another_chefs_stove_is_no_use():
    swapped = SPLIT.replace("#A###B#", "#B###A#")
    assert_refused(swapped, "chef 1 cannot reach their stove")
    assert_refused(swapped, "chef 2 cannot reach their stove")


def test_each_chef_needs_a_stove_of_their_own():
    assert_refused(SPLIT.replace("B", "#"), "chef 2 has no stove")


def test_a_bin_across_a_pass_does_not_count():
    assert_refused(SPLIT.replace("#X###X#", "#X#####"), "chef 2 cannot reach a bin")


# --- Across passes


def test_a_pass_lets_a_stove_receive_every_ingredient():
    assert faults_in(SPLIT) == []
    assert_refused(SPLIT.replace("=", "#"), "can get lettuce", tile=(6, 2))


def test_a_pass_that_only_one_side_can_reach_joins_nothing():
    assert_refused(SPLIT.replace("=.2", "=#2"), "can get lettuce")


def test_two_passes_back_to_back_join_nothing():
    assert_refused(SPLIT.replace(".=.", "==."), "can get lettuce")


def test_passes_can_be_chained_through_a_room_with_a_chef_in_it():
    assert faults_in(CHAIN) == []
    play = one_customer(CHAIN, chefs=3)
    play.cook("lettuce")
    for tile, chef in [((3, 1), 0), ((3, 1), 1), ((7, 1), 1), ((7, 1), 2)]:
        play.use(tile, chef)
    assert every(play.serve(chef=2), Served)


def test_a_chain_is_found_whichever_chef_is_in_the_middle():
    assert faults_in("#A###C###B#\nL1.=.3.=.2@\n#X###X###X#") == []


def test_a_room_with_no_chef_in_it_carries_nothing_between_its_passes():
    assert_refused("#A#######B#\nL1.=...=.2@\n#X#######X#", "can get lettuce")


def test_two_stoves_with_half_the_ingredients_each_cannot_serve_a_seat_between_them():
    assert_refused("#A###B#\nL1.@.2T\n#X###X#", "no stove that can serve this seat", tile=(3, 1))


def test_sealed_rooms_are_playable_if_each_has_every_ingredient():
    assert faults_in("#A@#@B#\nL1.#.2L\n#XT#TX#") == []


def test_a_crate_in_the_wall_serves_both_rooms():
    assert faults_in("#A###B#\n@1.L.2@\n#X###X#") == []


def test_every_seat_must_be_served_and_only_the_one_that_cannot_is_named():
    faults = faults_in("#A@#@B#\nL1.#.2L\n#XT##X#")
    assert [fault.tile for fault in faults] == [(4, 0)]


# --- Fewer chefs than starts


def test_with_fewer_chefs_the_first_starts_are_used():
    play = kitchen(chefs=2)
    assert [play.tile(chef) for chef in (0, 1)] == [(3, 2), (7, 2)]
    assert len(play.scores) == 2


@pytest.mark.parametrize(("layout", "chefs", "needed"), [(SPLIT, 1, 2), (CHAIN, 1, 3), (CHAIN, 2, 3)])
def test_a_kitchen_that_needs_more_chefs_says_so_before_the_round(layout, chefs, needed):
    with pytest.raises(GameError, match=f"needs {needed} chefs"):
        kitchen(layout, chefs=chefs)


@pytest.mark.parametrize(("chefs", "reason"), [("1", "needs 2 chefs"), ("3", "at most 2 chefs")])
def test_star_targets_for_a_team_that_cannot_play_are_a_warning(chefs, reason):
    _, [fault] = content().build_level(kitchen_values(SPLIT) | {"stars": {chefs: [1, 2, 3], "2": [1, 2, 3]}})
    assert (fault.key, fault.warning) == (f"stars.{chefs}", True) and reason in fault.message


def test_a_kitchen_takes_no_more_chefs_than_it_has_starts():
    with pytest.raises(GameError, match="at most 2 chefs, not 3"):
        kitchen(SPLIT, chefs=3)


def test_the_split_kitchen_needs_its_passes_and_the_classic_one_can_be_played_alone():
    split, classic = (content().find_level(name).level for name in ("split", "classic"))
    assert why_not(split, 1) and not why_not(split, 2)
    assert not why_not(classic, 1)
    assert errors(split.layout.replace("=", "#"))


# --- The patience warning


def test_a_route_that_outlasts_patience_is_a_warning_and_the_level_still_plays(tmp_path):
    path = tmp_path / "far.toml"
    values = kitchen_values(LONG_WALK, patience_seconds=15, **BRISK) | {"legend": {"L": {"crate": "lettuce"}}}
    path.write_text(tomli_w.dumps(values, multiline_strings=True), encoding="utf-8")
    file = content().find_level(str(path))
    (problem,) = file.problems
    assert "warning" in str(problem) and "lettuce" in str(problem) and "15.0 s" in str(problem)
    assert problem.fault.tile == (2, 0)
    assert file.level.name == "Test Kitchen"


def test_the_warning_agrees_with_what_a_chef_can_do():
    play = one_customer(LONG_WALK)
    came = play.now
    play.serve_rightly()
    seconds = (play.now - came) / 60
    assert warnings(LONG_WALK, patience_seconds=seconds, **BRISK) == []
    assert warnings(LONG_WALK, patience_seconds=seconds - 2, **BRISK)


def test_the_least_patient_customer_who_can_come_is_the_one_judged():
    assert warnings(LONG_WALK, patience_seconds=24, **BRISK) == []
    assert warnings(LONG_WALK, patience_seconds=24, **BRISK | {"customers": ["regular", "hurried"]})


def test_patience_that_shrinks_is_judged_at_its_shortest():
    shrinking = {"start": 1, "change": -0.25, "every": 60, "limit": 0.5}
    assert warnings(LONG_WALK, patience_seconds=30, patience_scale=shrinking, **BRISK)


def test_only_the_seat_that_is_too_far_is_warned_of():
    layout = f"#A@XL{'#' * 54}\n#1{'.' * 56}@"
    assert [fault.tile for fault in faults_in(layout, patience_seconds=8, **BRISK)] == [(58, 1)]


def test_the_nearest_crate_of_an_ingredient_is_the_one_judged():
    assert warnings(LONG_WALK.replace("#1", "L1"), patience_seconds=5, **BRISK) == []


def test_a_route_across_a_pass_is_judged_too():
    assert warnings(SPLIT, patience_seconds=10, **BRISK) == []
    assert warnings(SPLIT, patience_seconds=3, **BRISK)


def test_a_named_recipe_is_judged_and_orders_that_never_come_are_not():
    layout = "#A@X" + "#" * 48 + "\nK1" + "." * 49 + "L\n#OT" + "#" * 49
    rules = BRISK | {"patience_seconds": 15, "recipe_chance": 1}
    assert warnings(layout, recipes=["slaw"], **rules) == []
    assert "lettuce" in warnings(layout, recipes=["slaw", "house_salad"], **rules)[0]


def test_orders_larger_than_the_level_asks_for_are_not_judged():
    layout = "#@L#\nT1.K\n#AX#"
    assert warnings(layout, patience_seconds=3, **BRISK)
    assert warnings(layout, patience_seconds=3, largest_order={"start": 1}, **BRISK) == []


def test_orders_smaller_than_the_level_asks_for_are_not_judged():
    layout = LONG_WALK.replace("#1", "T1")
    rules = BRISK | {"patience_seconds": 1, "patience_seconds_per_ingredient": 15}
    assert warnings(layout, **rules)
    assert warnings(layout, smallest_order={"start": 2}, **rules) == []


def test_an_ingredient_that_is_near_but_slow_to_chop_is_warned_of(tmp_path):
    pack = write_pack(tmp_path, ingredients={"tomato": {"chop_seconds": 30}})
    layout = "#A@X####\nT1.....L\n#.....K#"
    rules = BRISK | {"patience_seconds": 20, "max_ingredients": 2}
    assert "tomato" in warnings(layout, pack=pack, **rules)[0]


def test_a_prop_is_a_plain_counter_and_a_misspelt_one_is_named():
    data = content()
    layout = "#@###\nT1H.A\n#...X\n#####"
    level, faults = data.build_level(kitchen_values(layout, legend={"H": {"prop": "hedge"}}))
    assert not faults and not level.map.walkable[level.map.cell(2, 1)]
    _, [fault] = data.build_level(kitchen_values(layout, legend={"H": {"prop": "hege"}}))
    assert (fault.key, fault.message) == ("legend.H.prop", 'no prop is called "hege". Did you mean "hedge"?')
