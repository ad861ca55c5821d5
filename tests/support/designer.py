"""Writes packs as a designer would, and reads what `check` says of them."""

import tomli_w

from game.content.loading.loader import Content
from game.content.problems import BadData

KITCHEN = '''format = 1
mode = "kitchen"
name = "Nook"
recipes = ["house_salad"]
layout = """
#@###
L.1.T
#A#X#
"""

[legend]
L = { crate = "lettuce" }
T = { crate = "tomato" }

[stars]
1 = [100, 200, 300]

[rules]
chef_seconds = 60
'''
BURGER = """format = 1
mode = "burger"
name = "Bar"
recipes = [
    "hamburger",
    "cheeseburger",
]

[stars]
1 = [100, 200, 300]

[rules]
round_seconds = 60
"""
PIZZA = """format = 1
mode = "pizza"
name = "Slice"
toppings = ["olive", "ham", "basil"]

[stars]
1 = [100, 200, 300]

[rules]
card_seconds = 1
"""
MANGO = """[mango]
name = "Mango"
points = 25
trash_cost = 5
chop_seconds = 1.5
"""


def write(folder, files):
    """`files` maps each path in the folder to its text or bytes."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def problems_in(pack):
    try:
        return Content(pack).check_all()
    except BadData as error:
        return error.problems


def assert_reports(pack, files, *expected):
    """The report is exactly these lines, each given as its start and then words from its cause."""
    write(pack, files)
    lines = [str(problem).replace("\\", "/") for problem in problems_in(pack)]
    lines = [line.removeprefix(f"{pack.as_posix()}/") for line in lines]
    assert len(lines) == len(expected), "\n".join(lines)
    for line, (start, cause) in zip(lines, expected, strict=True):
        assert line.startswith(start) and cause in line, line


def write_pack(folder, levels=None, **files):
    """Given the tables of each data file and level: `write_pack(tmp_path, shop={"oven": {"price": 5}})`."""
    folder.mkdir(parents=True, exist_ok=True)
    files |= {f"levels/{name}": level for name, level in (levels or {}).items()}
    return write(folder, {f"{name}.toml": tomli_w.dumps(tables) for name, tables in files.items()})


def snack_career(folder, *districts, stars=(25, 500, 900), **rules):
    """A pack with the burger bar `snack`, which ends at one hamburger unless given rules. Districts list levels."""
    snack = {"format": 1, "mode": "burger", "name": "Snack", "recipes": ["hamburger"]}
    snack |= {"stars": {"1": stars}, "rules": rules or {"orders": 1}}
    named = [{"name": name, "levels": levels} for name, levels in zip(("Here", "There"), districts, strict=False)]
    return write_pack(folder, {"snack": snack}, career={"districts": named})
