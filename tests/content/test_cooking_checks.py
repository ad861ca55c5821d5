"""What `check` says of recipes, stations and the kitchens that cook."""

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.checks.teams import need_each_other
from game.content.loading.loader import Content
from tests.support.designer import assert_reports, problems_in, write, write_pack
from tests.support.rounds import content

STATIONS = {"K": "board", "W": "table", "G": "grill", "P": "pot", "S": "sink", "O": "oven"}
CRATES = {"M": "beef", "N": "bun", "T": "tomato", "L": "lettuce", "U": "onion", "H": "cheese", "F": "flour"}
READY = {"m": "chopped beef", "t": "chopped tomato", "l": "chopped lettuce", "p": "grilled_patty", "o": "dough"}
READY |= {"q": "plain_burger", "h": "house_salad"}
LEGEND = {letter: {"station": name} for letter, name in STATIONS.items()}
LEGEND |= {letter: {"crate": words} for letter, words in (CRATES | READY).items()}

BISTRO = """
#MNT#
@.1.X
#KGW#
"""
SPLIT = """
#MNT#G@#
X.1.=2.X
#K###W##
"""
"""Chef 1 fetches and chops, and chef 2 grills, builds and serves."""


def values(layout, recipes=("bistro_burger",), legend=None, **rules):
    return {
        "format": 1,
        "mode": "kitchen",
        "name": "Bistro",
        "recipes": list(recipes),
        "layout": layout,
        "legend": {letter: entry for letter, entry in (LEGEND | (legend or {})).items() if letter in layout},
        "rules": ({"recipe_chance": 1} if recipes else {}) | rules,
    }


def faults_in(layout, *args, data=None, **more):
    return (data or content()).build_level(values(layout, *args, **more))[1]


def assert_one(faults, words, *, key=None, tile=None, warning=False):
    assert len(faults) == 1, faults
    [fault] = faults
    assert words in fault.message, fault.message
    assert (fault.key, fault.tile, fault.warning) == (key or "layout", tile, warning)


def cooked(parts, at="pot", **more):
    return {"name": "Stew", "parts": parts, "at": at, "seconds": 1} | more


def with_recipes(folder, **recipes):
    return Content(write_pack(folder, pack={"format": 2}, recipes=recipes))


# --- Recipes


STEW = '[stew]\nname = "Stew"\nparts = [\n"chopped onion",\n"rice",\n]\nat = "pot"\nseconds = 5\n'
STEW_LEVEL = tomli_w.dumps(values("#URK#\n@.1.X\n##P##", ["stew"], {"R": {"crate": "rice"}}))


@pytest.mark.parametrize(
    ("old", "new", "start", "cause"),
    [
        ('"rice"', '"ryce"', "5: stew.parts[2]: ", 'Did you mean "rice"?'),
        ('"rice"', '"sushi_ryce"', "5: stew.parts[2]: ", 'Did you mean "sushi_rice"?'),
        ('"rice"', '"ryce", "ryce"', "5: stew.parts[2]: ", 'Did you mean "rice"?'),
        ('"rice"', '"chopped dough"', "5: stew.parts[2]: ", 'only an ingredient can be chopped. Write "dough"'),
        ('"rice"', '"chopped doughs"', "5: stew.parts[2]: ", "no ingredient is called"),
        ('"rice"', '"stew"', "5: stew.parts[2]: ", "made from itself: stew needs stew"),
        ('"rice"', '"rice", ' * 7 + '"rice"', "3: stew.parts: ", "at most 8"),
        ("chopped onion", "chopped onions", "4: stew.parts[1]: ", 'Did you mean "onion"?'),
        ("chopped onion", "chopped_onion", "4: stew.parts[1]: ", 'Did you mean "chopped onion"?'),
        ("chopped onion", "sliced onion", "4: stew.parts[1]: ", "this is not a part"),
        ('"pot"', '"pott"', "7: stew.at: ", 'Did you mean "pot"?'),
        ('"pot"', '"stoves"', "7: stew.at: ", 'no station is called "stoves"'),
        ('"pot"', '"table"', "7: stew.at: ", 'nothing is cooked at a "table"'),
        ("seconds = 5", "", "1: stew: ", "Add seconds"),
        ("seconds = 5", "seconds = 0", "8: stew.seconds: ", "too small"),
        ('at = "pot"', "", "1: stew: ", "Add a station"),
        ("= 5", '= 5\ningredients = ["onion"]', "1: stew: ", "not both"),
        ("= 5", "= 5\n[onion_sop]\nseconds = 3", "9: onion_sop: ", 'Did you mean "onion_soup"?'),
    ],
)
def test_a_fault_in_a_recipe_is_one_message_at_its_line(tmp_path, old, new, start, cause):
    files = {"recipes.toml": STEW.replace(old, new), "levels/x.toml": STEW_LEVEL}
    assert_reports(tmp_path, files, (f"recipes.toml:{start}", cause))


@pytest.mark.parametrize(("old", "new", "never"), [('"rice"', '"stews"', '"stew"?'), ('"pot"', '"tables"', '"table"?')])
def test_nothing_is_suggested_that_would_be_refused(tmp_path, old, new, never):
    [problem] = problems_in(write(tmp_path, {"recipes.toml": STEW.replace(old, new)}))
    assert never not in str(problem)


def test_padding_makes_no_difference(tmp_path):
    def menu_of(folder, pad):
        texts = {"recipes.toml": STEW, "levels/x.toml": STEW_LEVEL}
        for word in ("pot", "rice", "stew", "chopped onion"):
            texts = {name: text.replace(f'"{word}"', f'"{pad(word)}"') for name, text in texts.items()}
        assert_reports(folder, texts)
        menu = Content(folder).level_file("x").level.menu
        return menu.dishes, menu.processes, menu.crates

    assert menu_of(tmp_path / "a", lambda word: f" {word.replace(' ', '  ')} ") == menu_of(tmp_path / "b", str)


def test_each_loop_is_reported_once_at_a_recipe_that_the_pack_wrote(tmp_path):
    recipes = {"rare_steak": {"parts": ["well_done_steak"]}, "a": cooked(["b"]), "b": cooked(["a"]), "c": cooked(["a"])}
    problems = with_recipes(tmp_path, **recipes).check_all()
    assert [(problem.file.parent, problem.fault.key) for problem in problems] == [
        (tmp_path, "rare_steak.parts[1]"),
        (tmp_path, "a.parts[1]"),
    ]
    assert "rare_steak needs well_done_steak needs medium_steak needs rare_steak" in str(problems[0])


def chain(depth, width=1, **more):
    return {f"s{n}": cooked([f"s{n - 1}" if n else "bun"] * width, **more) for n in range(depth)}


POT = "#NW##\n@.1.X\n##P##"


def test_a_chain_150_deep_is_accepted_and_its_missing_link_is_found(tmp_path):
    data = with_recipes(tmp_path, **chain(150))
    assert (data.problems, faults_in(POT, ["s149"], data=data)) == ([], [])
    assert_one(faults_in(POT.replace("P", "#"), ["s149"], data=data), "needs a pot", key="recipes[1]")


def test_a_loop_150_long_is_one_short_message(tmp_path):
    [problem] = with_recipes(tmp_path, **chain(150) | {"s0": cooked(["s149"])}).problems
    assert "made from itself" in problem.fault.message and len(problem.fault.message) < 150


def test_a_dish_or_a_crate_whose_steps_multiply_is_refused(tmp_path):
    data = with_recipes(tmp_path, **chain(400, width=8))
    assert_one(faults_in(POT, ["s399"], data=data), "over 200 steps", key="recipes[1]")
    faults = faults_in(POT.replace("W", "Z"), ["s1"], {"Z": {"crate": "s399"}}, data=data)
    assert_one(faults, "over 200 steps", key="legend.Z.crate")


def test_names_whose_parts_multiply_are_refused_where_they_first_grow_too_many(tmp_path):
    names = {name: {"name": "Pile", "parts": recipe["parts"]} for name, recipe in chain(100, width=8).items()}
    assert_one([problem.fault for problem in with_recipes(tmp_path, **names).problems], "over 24", key="s1.parts")


def test_two_recipes_with_the_same_parts_at_one_station_cannot_share_a_menu(tmp_path):
    twins = {"a": cooked(["bun", "flour"]), "b": cooked(["flour", "bun"]), "c": cooked(["b"])}
    data = with_recipes(tmp_path, **twins, d=cooked(["bun", "flour"], "grill"), e=cooked(["beef"], "board"))
    layout = "#NFM#\n@.1.X\n#GPK#"
    assert (data.problems, faults_in(layout, ["a", "d", "e"], data=data)) == ([], [])
    faults = faults_in(layout, ["a", "d", "c", "e"], data=data)
    assert_one(faults, '"a" and "b" take the same parts at the same station', key="recipes[3]")
    assert_one(faults_in(layout, ["e", "grilled_patty"], data=data), 'chopping beef and "e"', key="recipes[2]")


@pytest.mark.parametrize(
    ("file", "text", "start", "cause"),
    [
        ("recipes", "[dough]\nenabled = false", "2: dough.enabled: ", "recipes.toml [margherita]"),
        ("recipes", '[batter]\nparts = ["ham"]', "2: batter.parts: ", "built-in recipe, so levels/"),
        ("stations", "[board]\nchops = false", "2: board.chops: ", "which breaks levels/"),
        ("stations", "[mixer]\nenabled = false", "2: mixer.enabled: ", "recipes.toml [batter]"),
        ("stations", '[mixer]\nholds = "anything"', "2: mixer.holds: ", "breaks recipes.toml [batter]"),
        ("stations", "[gril]\nattended = true", "1: gril: ", 'Did you mean "grill"?'),
        ("stations", "[bin]\nowned = true", "2: bin.owned: ", "every level relies"),
        ("stations", '[wok]\nname = "Wok"\nchops = true\nserves = true', "1: wok: ", "one push does one thing"),
    ],
)
def test_a_change_that_breaks_built_in_cooking_is_blamed_on_the_pack(tmp_path, file, text, start, cause):
    assert_reports(tmp_path, {f"{file}.toml": text}, (f"{file}.toml:{start}", cause))


# --- The missing link


@pytest.mark.parametrize(
    ("letter", "link"),
    [
        ("G", "Bistro Burger needs a grill, and no chef can reach one"),
        ("K", "Bistro Burger needs a board, and no chef can reach one"),
        ("W", "Bistro Burger needs a table, and no chef can reach one"),
        ("M", "Bistro Burger needs beef, and there is no crate of it"),
        ("T", "Bistro Burger needs tomato, and there is no crate of it"),
    ],
)
def test_the_missing_link_is_named_once_however_many_dishes_need_it(letter, link):
    assert faults_in(BISTRO) == []
    assert_one(faults_in(BISTRO.replace(letter, "#"), ["bistro_burger", "plain_burger"]), link, key="recipes[1]")


def test_every_missing_link_is_named_in_one_pass():
    faults = faults_in("#M###\n@.1.X\n#K###")
    assert {fault.message.split(",")[0].removeprefix("Bistro Burger needs ") for fault in faults} == {
        "bun", "tomato", "a grill", "a table",
    }  # fmt: skip


@pytest.mark.parametrize(
    ("letter", "words"),
    [("G", "needs a grill, and no chef can reach one"), ("W", "needs a table"), ("M", "can reach the beef crate")],
)
def test_a_station_that_is_walled_off_is_one_message_at_its_tile(letter, words):
    assert_one(faults_in(BISTRO.replace(letter, "#").replace("#", letter, 1)), words, tile=(0, 0))


def test_a_spare_station_that_is_walled_off_is_a_warning():
    assert_one(faults_in(BISTRO.replace("#", "G", 1)), "no chef can reach the grill", tile=(0, 0), warning=True)


@pytest.mark.parametrize(
    ("recipes", "legend", "key"),
    [
        (["bistro_burgr"], {}, "recipes[1]"),
        ([7], {}, "recipes[1]"),
        (["bistro_burger"], {"G": {"station": "gril"}}, "legend.G.station"),
        (["bistro_burger"], {"G": {"staton": "grill"}}, "legend.G.staton"),
        (["bistro_burger"], {"M": {"crate": "beaf"}}, "legend.M.crate"),
    ],
)
def test_a_slip_is_not_also_reported_as_a_missing_link(recipes, legend, key):
    assert [fault.key for fault in faults_in(BISTRO, recipes, legend)] == [key]


@pytest.mark.parametrize(
    ("layout", "recipe"),
    [
        ("#mNt#\n@.1.X\n##GW#", "bistro_burger"),
        ("#pNt#\n@.1.X\n###W#", "bistro_burger"),
        ("#q#t#\n@.1.X\n###W#", "bistro_burger"),
        ("#q###\n@.1.X\n#####", "plain_burger"),
        ("#oTH#\n@.1.X\n#KO##", "margherita"),
        ("#l#t#\n@.1.X\n###W#", "house_salad"),
        ("#h###\n@.1.X\n#####", "house_salad"),
    ],
)
def test_a_crate_of_a_part_spares_the_steps_that_lead_to_it(layout, recipe):
    assert faults_in(layout, [recipe]) == []


# --- Stoves, teams and rooms


def test_a_stove_can_stand_in_for_the_board_and_only_one_chef_needs_it():
    assert faults_in(BISTRO.replace("K", "A").replace("1.", "12")) == []
    level, faults = content().build_level(values(BISTRO.replace("K", "B").replace("1.", "12")))
    assert (faults, level.team_sizes) == ([], (2,))


def test_random_salads_need_a_stove_or_else_a_board_and_a_table():
    salads = "#LT##\n@.1.X\n#KW##"
    assert faults_in(salads, []) == []
    assert_one(faults_in(salads.replace("W", "#"), []), "a random salad needs a table")
    assert_one(faults_in(salads.replace("K", "#"), []), "a random salad needs a board")
    assert faults_in(salads.replace("W", "#"), [], largest_order={"start": 1, "change": 0}) == []
    assert_one(faults_in("#lt##\n@.1.X\n#####", []), "a random salad needs a table")


def test_a_kitchen_with_no_vegetable_needs_recipes():
    assert_one(faults_in("#MN##\n@.1.X\n#KW##", []), "List some recipes", key="recipes")


def test_the_team_must_be_able_to_make_the_menu_and_not_each_chef():
    level, faults = content().build_level(values(SPLIT))
    assert (faults, level.team_sizes, need_each_other(level, 2)) == ([], (2,), True)
    faults = faults_in(SPLIT.replace("=", "#"))
    assert [fault.tile for fault in faults] == [(5, 0), (5, 2)]
    assert "needs chopped beef at the grill, and no chef can get it there" in faults[0].message


def test_a_station_in_the_wall_is_filled_from_one_room_and_emptied_from_the_other():
    soup = "#UK#@#\nX1.P2X\n######"
    assert faults_in(soup, ["onion_soup"]) == []
    assert_one(faults_in("#UK#@#\nX1.#2X\n##P###", ["onion_soup"]), "can get Onion Soup", tile=(4, 0))


def test_a_station_in_the_wall_hands_over_nothing_but_what_it_makes():
    faults = faults_in("#UK#@#\nX1.G2X\n####P#", ["onion_soup"])
    assert_one(faults, "needs chopped onion at the pot", tile=(4, 2))


def test_there_must_be_a_way_from_every_seat_to_a_sink():
    rooms = "#q@#@q#\nX1.#.2X\n#S#####"
    assert_one(faults_in(rooms, ["plain_burger"]), "cannot get to a sink", tile=(4, 0))
    assert faults_in(rooms.replace(".#.", ".=."), ["plain_burger"]) == []
    assert faults_in(rooms.replace("S", "#").replace(".#.", ".S."), ["plain_burger"]) == []
    assert_one(faults_in(rooms.replace("#S", "S#"), ["plain_burger"]), "no chef can reach a sink", tile=(0, 2))


TILES = st.text([*LEGEND, *"####@@XXAB=?"], min_size=9, max_size=9)
DISHES = st.sampled_from(["bistro_burger", "plain_burger", "onion_soup", "margherita", "house_salad", "dough"])


@settings(max_examples=150)
@given(TILES, TILES, st.sampled_from(".#=WGKS"), st.lists(DISHES, unique=True, max_size=2), st.sampled_from([0.5, 1]))
def test_any_kitchen_is_judged_and_nothing_is_said_twice(north, south, wall, recipes, chance):
    layout = f"#{north}#\nX.1..{wall}..2.X\n#{south}#"
    level, faults = content().build_level(values(layout, recipes, recipe_chance=chance))
    assert len({fault.message for fault in faults}) == len(faults)
    if all(fault.warning for fault in faults):
        assert all(map(level.supply(level.full_team).who, level.menu.dishes.values()))


# --- Warnings


def test_a_dish_that_takes_longer_than_a_customer_waits_is_a_warning():
    hasty = {"customers": ["regular"], "patience_for_cooking": 0, "patience_seconds_per_ingredient": 0}
    assert faults_in(BISTRO, patience_seconds=9, **hasty) == []
    faults = faults_in(BISTRO, patience_seconds=7, **hasty)
    assert_one(faults, "Bistro Burger takes at least 7.9 s", key="recipes[1]", warning=True)
    far = f"#MNT{'#' * 31}\n@.1{'.' * 31}@\n#KGWX{'#' * 30}"
    assert_one(faults_in(far, patience_seconds=9, **hasty), "at this seat", tile=(34, 1), warning=True)
    salads = faults_in("#LT##\n@.1.X\n#KW##", [], patience_seconds=1, **hasty)
    assert_one(salads, "an order of tomato takes at least 1.4 s", warning=True)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"throw_tiles": 3}, "throwing is false"),
        ({"dash_factor": 2}, "dashing is false"),
        ({"dash_seconds": 0.5}, "dashing is false"),
        ({"dash_rest_seconds": 2}, "dashing is false"),
        ({"shared_clock": True}, "only one chef"),
        ({"shared_boosters": True}, "only one chef"),
        ({"booster_chance": 0.5, "boosters": []}, "no boosters drop"),
        ({"booster_seconds": 5, "booster_chance": 0}, "no boosters drop"),
        ({"wash_seconds": 1}, "no sink"),
        ({"long_push_seconds": 1}, "no station that cooks"),
        ({"fire_seconds": 9}, "nothing on the menu can burn"),
        ({"spread_seconds": 9}, "nothing on the menu can burn"),
        ({"beat_seconds": 9}, "nothing on the menu can burn"),
        ({"step_points": 9}, "points of its own"),
        ({"patience_for_cooking": 9}, "nothing on the menu is cooked"),
        ({"recipe_chance": 0}, "nothing here goes in a random salad"),
        ({"max_ingredients": 2}, "no salads are ordered"),
    ],
)
def test_a_rule_that_can_have_no_effect_is_a_warning(tmp_path, rules, reason):
    roll = {"roll": {"name": "Roll", "parts": ["bun"]}}
    write_pack(tmp_path, {"x": values("#N###\n@.1.X\n#####", ["roll"], **rules)}, recipes=roll)
    assert_one(
        [problem.fault for problem in problems_in(tmp_path)], reason, key=f"rules.{next(iter(rules))}", warning=True
    )


def test_the_same_rules_pass_where_they_have_an_effect(tmp_path):
    rules = {"throwing": True, "throw_tiles": 3, "dashing": True, "dash_factor": 2, "shared_clock": True}
    rules |= {"shared_boosters": True, "booster_chance": 0.5, "wash_seconds": 1, "long_push_seconds": 1}
    rules |= {"fire_seconds": 9, "step_points": 9, "patience_for_cooking": 2}
    level = values("#MNTS#\n@.12.X\n#KGW##", ["bistro_burger", "grilled_patty"], **rules)
    assert problems_in(write_pack(tmp_path, {"x": level})) == []


def test_a_crate_that_nothing_needs_is_a_warning(tmp_path):
    write_pack(tmp_path, {"x": values(BISTRO, ["plain_burger"])})
    assert_reports(tmp_path, {}, ("levels/x.toml:", "legend.T: warning: this has no effect, since nothing on the menu"))
