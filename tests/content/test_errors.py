"""Each fault that a designer can make is reported once, with its file, line, key and cause."""

import pytest

from tests.support.command import lunchrush
from tests.support.designer import BURGER, KITCHEN, MANGO, PIZZA, assert_reports, problems_in, write

EFFECT = '[{ stat = "clock", add = 5 }]'
SOUND = {
    # A sound file of each kind, and in it a key that takes a number: its line, its path and its statement.
    "levels/k.toml": (KITCHEN, 19, "rules.chef_seconds", "chef_seconds = 60"),
    "levels/b.toml": (BURGER, 13, "rules.round_seconds", "round_seconds = 60"),
    "levels/p.toml": (PIZZA + "rounds = 5\n", 11, "rules.rounds", "rounds = 5"),
    "ingredients.toml": (MANGO, 3, "mango.points", "points = 25"),
    "recipes.toml": ("\n[greek]\npoints = 80\n", 3, "greek.points", "points = 80"),
    "customers.toml": ("[critic]\npatience = 2\n", 2, "critic.patience", "patience = 2"),
    "boosters.toml": (f'[nap]\nname = "Nap"\neffects = {EFFECT}\nweight = 2', 4, "nap.weight", "weight = 2"),
    "shop.toml": ("[oven]\n# Cheaper.\nprice = 5\n", 3, "oven.price", "price = 5"),
    "bots.toml": ("[expert]\ntap_seconds = 1\n", 2, "expert.tap_seconds", "tap_seconds = 1"),
    "coins.toml": ("\norder_coins = 5\n", 2, "order_coins", "order_coins = 5"),
    "kitchen.toml": ("hands = 2\nmove_speed = 5\n", 2, "move_speed", "move_speed = 5"),
    "burger.toml": ("\nround_seconds = 5\n", 2, "round_seconds", "round_seconds = 5"),
    "pizza.toml": ("\nright_points = 5\n", 2, "right_points", "right_points = 5"),
}
BAD_NUMBERS = {
    '"5"': "without quotes",
    "[5]": "wrong kind of value",
    "true": "wrong kind of value",
    "2024-01-02": "wrong kind of value",
    "-5": "too small",
    "0": "too small",
    "nan": "nan is",
    "inf": "inf is",
    "99999999": "too large",
    "5,0": "decimal point",
    "5s": "no unit",
    "05": "does not start with 0",
    "5%": "no % after it",
    "": "has no value",
}


def test_the_files_that_these_tests_spoil_are_sound(tmp_path):
    assert_reports(tmp_path, {name: text for name, (text, *_) in SOUND.items()})


@pytest.mark.parametrize("value", BAD_NUMBERS)
def test_a_bad_number_in_every_kind_of_file_at_once(tmp_path, value):
    files, expected = {}, []
    for name, (text, line, key, statement) in sorted(SOUND.items()):
        files[name] = text.replace(statement, f"{statement.split()[0]} = {value}")
        expected.append((f"{name}:{line}: {key}: ", BAD_NUMBERS[value]))
    assert_reports(tmp_path, files, *expected)


def test_a_misspelt_key_in_every_kind_of_file_at_once(tmp_path):
    files, expected = {}, []
    for name, (text, line, key, statement) in sorted(SOUND.items()):
        files[name] = text.replace(statement, statement.replace(" =", "z ="))
        expected.append((f"{name}:{line}: {key}z: ", f'Did you mean "{statement.split()[0]}"?'))
    assert_reports(tmp_path, files, *expected)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_repeated_key_in_every_kind_of_file_at_once(tmp_path, newline):
    files, expected = {}, []
    for name, (text, line, key, statement) in sorted(SOUND.items()):
        files[name] = text.replace(statement, f"{statement}\n{statement}").replace("\n", newline)
        expected.append((f"{name}:{line + 1}: {key}: ", "set twice"))
    assert_reports(tmp_path, files, *expected)


def cases(text, *rows):
    return [pytest.param(text.replace(old, new, 1), *rest, id=new or old) for old, new, *rest in rows]


@pytest.mark.parametrize(
    ("text", "start", "cause"),
    cases(
        KITCHEN,
        ('"tomato"', '"tomatoe"', "13: legend.T.crate: ", 'Did you mean "tomato"?'),
        ('T = { crate', 'T = { crat', "13: legend.T.crat: ", 'Did you mean "crate"?'),
        ('{ crate = "tomato" }', '"tomato"', "13: legend.T: ", "{ crate = ... }"),
        ('"tomato" }', '"tomato"', "13: legend.T: ", "never closed"),
        ('{ crate = "tomato" }', '{\n  crate = "tomato"\n}', "13: legend.T: ", "one line"),
        ('"tomato" }', '"tomato" }\nT = { crate = "corn" }', "14: legend.T: ", "set twice"),
        ('"tomato" }', '"tomato" }\nX = { crate = "corn" }', "14: legend.X: ", "always a bin"),
        ('"tomato"', "tomato", "13: legend.T: ", "needs quotes"),
        ("house_salad", "house_sald", "4: recipes[1]: ", 'Did you mean "house_salad"?'),
        ("house_salad", "garden", "4: recipes[1]: ", 'cannot make "garden", which needs cucumber'),
        ('["house_salad"]', "[house_salad]", "4: recipes: ", "needs quotes"),
        ('"house_salad"]', '"house_salad"', "4: recipes: ", "never closed"),
        ('"kitchen"', '"kichen"', "2: mode: ", 'Did you mean "kitchen"?'),
        ('name = "Nook"\n', "", "1: name: ", "missing"),
        ('"Nook"', "“Nook”", "3: name: ", "curly quotes"),
        ('"Nook"', '"Nook”', "3: name: ", "curly quotes"),
        ('"Nook"', '"Nook', "3: name: ", "never closed"),
        ("format = 1", "format = 2", "1: format: ", "newer release"),
        ("format = 1", "format = 1\nhands = 1", "2: hands: ", "Move it under [rules]"),
        ("[rules]\n", "", "18: stars.chef_seconds: ", "Move it under [rules]"),
        ("chef_seconds = 60", 'about = "Small."', "19: rules.about: ", "Move it to the top"),
        ("[rules]", "[rule]", "18: rule: ", 'Did you mean "rules"?'),
        ("[rules]", "[rules", "18: ", "never closed"),
        ("= 60", "= 60\n[rules]\nhands = 1", "20: rules: ", "appears twice"),
        ("= 60", "= 1" + "0" * 400, "19: rules.chef_seconds: ", "from 1 to 3600"),
        ("chef_seconds = 60", 'customers = ["critik"]', "19: rules.customers[1]: ", '"critic"'),
        ("chef_seconds = 60", "// A note", "19: ", "starts with #"),
        ("L.1.T", "L.1..T", "7: layout: ", "row 2 has 6 tiles"),
        ("#A#X#", "#A?X#", "8: layout: ", 'row 3, column 3: "?" is not a tile'),
        ('#\n"""', "#", "5: layout: ", "never ends"),
        ('#\n"""', "#\n”””", "9: layout: ", "curly quotes"),
        ("200, 300", "300, 200", "16: stars.1: ", "out of order"),
        ("200, 300", "200", "16: stars.1: ", "at least 3"),
    )
    + cases(
        BURGER,
        ("cheeseburger", "cheesburger", "6: recipes[2]: ", 'Did you mean "cheeseburger"?'),
        ("cheeseburger", "garden", "6: recipes[2]: ", 'cannot make "garden"'),
        ('"hamburger",', '"hamburger"', "5: recipes: ", 'comma is missing. Write "hamburger",'),
        ('"burger"', '"Burger"', "2: mode: ", 'Did you mean "burger"?'),
        ("100, 200", "200, 200", "10: stars.1: ", "out of order"),
        ("round_seconds = 60", "bonus_seconds.limit = 1", "13: rules.bonus_seconds: ", "for ever"),
    )
    + cases(
        PIZZA,
        ('"ham"', '"hamm"', "4: toppings[2]: ", 'Did you mean "ham"?'),
        ('"ham"', '"olive"', "4: toppings: ", "listed twice"),
        ('"ham"', '"ham", "egg", "corn", "onion", "bacon", "pepper", "pickle"', "4: toppings: ", "too long"),
        ("format = 1", 'format = 1\ntheme = "harbor"', "2: theme: ", 'Did you mean "harbour"?'),
        ("card_seconds = 1", "offer = 3", "10: rules.offer: ", "{ start = ... }"),
        ("100, 200", "200, 100", "7: stars.1: ", "out of order"),
    ),
)  # fmt: skip
def test_a_fault_in_a_level(tmp_path, text, start, cause):
    assert_reports(tmp_path, {"levels/x.toml": text}, (f"levels/x.toml:{start}", cause))


DISTRICT = '[[districts]]\nname = "Town"\nlevels = ["classic"]\n'


@pytest.mark.parametrize(
    ("name", "text", "start", "cause"),
    [
        ("pack", 'id = "mine"\nnam = "Mine"', "2: nam: ", 'Did you mean "name"?'),
        ("pack", 'format = 1\nid = "my pack"', "2: id: ", "cannot be an id"),
        ("pack", "format = 1\nname = “Mine”", "2: name: ", "curly quotes"),
        ("pack", '\n[pack]\nname = "Mine"', "2: pack: ", "Remove this heading"),
        ("ingredients", "\n[tomatoe]\npoints = 5", "2: tomatoe: ", 'Did you mean "tomato"?'),
        ("ingredients", MANGO.replace("[", "[ingredients."), "1: ingredients.mango: ", "Write [mango]"),
        ("ingredients", MANGO.replace("[mango]", "[[mango]]"), "1: mango: ", "single brackets"),
        ("ingredients", MANGO.replace("[mango]", "[red mango]"), "1: ", "Write [red_mango]"),
        ("ingredients", MANGO.replace("points = 25\n", ""), "1: mango.points: ", "missing"),
        ("ingredients", MANGO + "enabled = True", "6: mango.enabled: ", "small letters"),
        ("ingredients", MANGO.replace("Mango", "Man\\go"), "2: mango.name: ", "backslash"),
        ("ingredients", MANGO + MANGO, "6: mango: ", "appears twice"),
        ("ingredients", "\npoints = 5\n[tomato]", "2: points: ", "not under any table"),
        ("ingredients", "[radish]\nenabled = false", "2: radish.enabled: ", "recipes.toml [spring]"),
        ("recipes", '[greek]\ningredients = [\n"onion",\n"onio"]', "4: greek.ingredients[2]: ", '"onion"?'),
        ("recipes", "[greek]\nenabled = false", "2: greek.enabled: ", "levels/classic.toml"),
        ("recipes", '[harvest]\ningredients = ["ham"]', "2: harvest.ingredients: ", "built-in recipe, so levels/"),
        ("recipes", '[blt]\ningredients = ["ham"]', "2: blt.ingredients: ", "built-in recipe, so levels/burger"),
        ("customers", "[critic]\ntip = 25", "2: critic.tip: ", "from 0 to 0.25"),
        ("boosters", '[time]\neffects = [{ stat = "clok", add = 1 }]', "2: time.effects[1].stat: ", '"clock"?'),
        ("boosters", '[[time.effects]]\nstat = "clock"', "1: time.effects[1]: ", "changes nothing"),
        ("boosters", "[time]\neverywhere = False", "2: time.everywhere: ", "small letters"),
        ("shop", "[oven]\nprice = 1,500", "2: oven.price: ", "Write price = 1500"),
        ("shop", '[sauce]\nactive = "own"', "2: sauce.active: ", 'Did you mean "owned"?'),
        ("themes", "[city]\nwall = #ffeedd", "2: city.wall: ", "colour needs quotes"),
        ("themes", '[city]\nwall = "red"', "2: city.wall: ", "not a colour"),
        ("themes", '[city]\nwal = "#ffeedd"', "2: city.wal: ", 'Did you mean "wall"?'),
        ("kitchen", "\n[rules]\nhands = 1", "2: rules: ", "Remove this heading"),
        ("kitchen", '\nboosters = ["sped"]', "2: boosters[1]: ", 'Did you mean "speed"?'),
        ("pizza", "[offer]\nstart = 3\nlimt = 4", "3: offer.limt: ", 'Did you mean "limit"?'),
        ("career", DISTRICT.replace("classic", "clasic"), "3: districts[1].levels[1]: ", '"classic"?'),
        ("career", '\n[[districts]]\nlevels = ["pizza"]', "2: districts[1].name: ", "missing"),
        ("career", DISTRICT.replace("\n", "\r"), "1: ", "line endings"),
        ("pack", 'format = "1"', "1: format: ", "without quotes"),
        ("pack", 'id = "My\u00a0pack"', "1: id: ", "Character 3 is no-break space"),
        ("ingredients", MANGO.replace('name = "Mango"', ""), "1: mango.name: ", "missing"),
        ("career", DISTRICT * 2, "6: districts[2].levels[1]: ", "twice"),
        ("career", DISTRICT + 'theme = "cty"', "4: districts[1].theme: ", 'Did you mean "city"?'),
    ],
)
def test_a_fault_in_a_data_file(tmp_path, name, text, start, cause):
    assert_reports(tmp_path, {f"{name}.toml": text}, (f"{name}.toml:{start}", cause))


def test_a_career_level_that_can_never_open(tmp_path):
    files = {
        "levels/nook.toml": KITCHEN.replace("1 = [100, 200, 300]", ""),
        "career.toml": DISTRICT.replace("classic", "nook") + DISTRICT,
    }
    assert_reports(tmp_path, files, ("career.toml:6: districts[2].levels[1]: ", "can never open"))


def test_bad_stars_are_not_also_blamed_on_the_career(tmp_path):
    files = {"levels/classic.toml": KITCHEN.replace("200, 300", "300, 200")}
    assert_reports(tmp_path, files, ("levels/classic.toml:16: ", "out of order"))


def test_many_faults_in_one_file_are_all_reported(tmp_path):
    spoilt = KITCHEN + "move_speed = 4,5\nhands = -1\nangry_drain = 3 4\n"
    for old, new in (("name =", "nmae ="), ("house_salad", "garden"), ("#@###", "#@?##"), ("100", "900")):
        spoilt = spoilt.replace(old, new)
    causes = {3: '"name"?', 4: "cannot make", 6: "not a tile", 16: "order", 20: "point", 21: "small", 22: "TOML"}
    expected = [(f"levels/x.toml:{line}: ", cause) for line, cause in causes.items()]
    assert_reports(tmp_path, {"levels/x.toml": spoilt}, *expected)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(MANGO.encode("utf-16"), "Save it again as UTF-8"), ('a = """' + MANGO, "never ends"), ("#" * 2**20, "1 MB")],
    ids=["encoding", "syntax", "size"],
)
def test_an_unreadable_file_hides_nothing_and_has_no_echoes(tmp_path, content, cause):
    files = {
        "ingredients.toml": content,
        "levels/x.toml": PIZZA.replace("ham", "mango").replace("100", "900"),
        "pack.toml": content,
        "recipes.toml": '[bowl]\nname = "Bowl"\ningredients = ["mango"]\n[greek]\npoints = 0',
    }
    expected = [("levels/x.toml:7: ", "out of order"), ("pack.toml:1: ", cause), ("recipes.toml:5: ", "small")]
    assert_reports(tmp_path, files, ("ingredients.toml:1: ", cause), *expected)


def test_a_faulty_entry_is_checked_through_and_its_users_are_not_blamed(tmp_path):
    files = {
        "ingredients.toml": MANGO.replace("25", "-1") + 'icon = "art/mango.svg"',
        "levels/x.toml": PIZZA.replace("ham", "mango"),
    }
    expected = ("ingredients.toml:3: ", "too small"), ("ingredients.toml:6: ", "no picture")
    assert_reports(tmp_path, files, *expected)


def test_a_file_of_prose_is_no_flood(tmp_path):
    assert len(problems_in(write(tmp_path, {"shop.toml": "Ideas, for later.\n" * 100}))) <= 3


@pytest.mark.parametrize(
    ("text", "start", "reason"),
    cases(
        KITCHEN,
        ("= 60", "= 60\nmax_walkouts = 3", "19: rules.chef_seconds", "no clocks"),
        ("= 60", "= 60\nconveyor_speed = 0.2", "20: rules.conveyor_speed", "no conveyor"),
        ("= 60", "= 60\nrecipe_chance = 0", "4: recipes", "recipe_chance is 0"),
        ("= 60", "= 60\nlargest_order.start = 1", "4: recipes[1]", "larger than largest_order"),
        ("= 60", "= 60\nsmallest_order.start = 5", "20: rules.smallest_order", "orders to 3"),
        ("= 60", "= 60\npatience_scale.limit = 2", "20: rules.patience_scale.limit", "no change"),
        ("= 60", "= 60\nboosters = []\nbooster_seconds = 5", "21: rules.booster_seconds", "no boosters"),
        ("= 60", "= 60\nwaves = [{ at_seconds = 120, arrival_seconds = 5 }]", "20: rules.waves[1]", "runs out"),
        ("[legend]", '[legend]\nO = { crate = "onion" }', "12: legend.O", 'no "O"'),
    )
    + cases(PIZZA, ("card_seconds = 1", "offer = { start = 1, limit = 2 }", "4: toppings[3]", "first 2")),
)
def test_a_rule_that_can_have_no_effect_is_a_warning(tmp_path, text, start, reason):
    assert_reports(tmp_path, {"levels/x.toml": text}, (f"levels/x.toml:{start}: warning: ", reason))


def test_data_that_can_have_no_effect_is_a_warning(tmp_path):
    files = {
        "boosters.toml": '[nap]\nname = "Nap"\neffects = [{ stat = "bonus_time", add = 1 }]',
        "coins.toml": "starting_combo = 99",
        "shop.toml": "[oven]\nenabled = false\nprice = 5",
    }
    starts = ("boosters.toml:3: nap.effects[1].stat", "coins.toml:1: starting_combo", "shop.toml:3: oven.price")
    assert_reports(tmp_path, files, *((f"{start}: warning: ", "no effect") for start in starts))


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        ("ingredient.toml", 'Did you mean "ingredients.toml"?'),
        ("shop.toml.txt", 'Did you mean "shop.toml"?'),
        ("recipes.json", 'Did you mean "recipes.toml"?'),
        ("nook.toml", "Levels are levels/*.toml"),
        ("level/nook.toml", '"levels/nook.toml"'),
        ("levels/nook.txt", '"levels/nook.toml"'),
        ("levels/old/nook.toml", '"levels/nook.toml"'),
        ("sounds/chop.wav", "cannot change sounds"),
        ("art/mango.png", "no entry names this picture"),
    ],
)
def test_a_file_that_nothing_reads(tmp_path, name, fix):
    assert_reports(tmp_path, {name: ""}, (f"{name}:1: ", fix))


def test_notes_backups_and_hidden_files_are_left_alone(tmp_path):
    assert_reports(tmp_path, dict.fromkeys(["README.md", "shop.toml~", ".git/x.toml", "levels/.x.toml"], "?"))


def test_a_file_named_by_itself_is_checked_with_its_pack(tmp_path):
    write(tmp_path, {"ingredients.toml": MANGO, "levels/x.toml": PIZZA.replace("ham", "mango")})
    assert lunchrush("check", "x.toml", "../ingredients.toml", cwd=tmp_path / "levels").returncode == 0


TWO_DISTRICTS = "".join(f'[[districts]]\nname = "Here"\nlevels = ["{name}"]\n' for name in ("classic", "clasic"))


@pytest.mark.parametrize(
    ("name", "text", "line", "taken"),
    [
        ("levels/p.toml", PIZZA.replace('"ham"', '"olives"'), 4, "olive"),
        ("kitchen.toml", 'customers = ["critic", "critik"]', 1, "critic"),
        ("career.toml", TWO_DISTRICTS, 6, "classic"),
    ],
    ids=["in a level", "in the rules", "in another district"],
)
def test_an_id_that_is_listed_already_is_not_offered(tmp_path, name, text, line, taken):
    assert_reports(tmp_path, {name: text}, (f"{name}:{line}: ", f'"{taken}" is listed already. Remove this, or choose'))
    assert taken not in str(problems_in(tmp_path)[0]).partition("choose from")[2]


def test_a_layer_that_a_burger_has_already_is_still_offered(tmp_path):
    recipes = '[stack]\nname = "Stack"\ningredients = ["patty", "pattty"]\n'
    assert_reports(tmp_path, {"recipes.toml": recipes}, ("recipes.toml:3: ", 'Did you mean "patty"?'))
