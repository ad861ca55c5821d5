"""Starts a pack: a small working example, with schemas that let an editor complete and explain its keys."""

import contextlib
import json
import re
import zlib
from pathlib import Path

import tomli_w

from game.content.loading.data_files import ENTRY_FILES, PLAIN_FILES
from game.content.loading.json_schemas import file_kinds, level_kind
from game.errors import GameError
from game.files import make_folder, real_path

EXAMPLE_LEVEL = "my-kitchen"
_LONGEST_NAME = 40

_ABOUT_PACKS = """\
# A pack holds only what it adds or changes. Tables merge over the built-in ones key by key,
# lists replace whole, and `enabled = false` drops an entry.
# Careers and scores are kept under the id, so settle on it before you share the pack.

"""
_EXAMPLES = {
    "ingredients": """\
# A new id adds an ingredient. With no icon, a lettered chip is drawn.
[beetroot]
name = "Beetroot"
points = 25        # What it adds to a salad.
trash_cost = 5     # Lost when it goes in the bin.
chop_seconds = 1.5

# A built-in id changes only the keys that you give. Take away the # to try it.
# [tomato]
# points = 40
""",
    "recipes": """\
# Customers order a recipe in the levels that list it.
[ruby_salad]
name = "Ruby Salad"
ingredients = ["beetroot", "tomato"]
points = 60 # Without this: the sum of its ingredients' points.

# A cooked dish has parts, and a station that turns them into it.
[borscht]
name = "Borscht"
parts = ["chopped beetroot", "chopped beetroot", "chopped tomato"]
at = "pot"
seconds = 8
burn_seconds = 20 # Without this: it never burns.
portions = 2
points = 80
colour = "#a8234f" # With no icon, it is drawn as a bowl of this.
""",
    "stations": """\
# A new id adds a station, which cooks the recipes that are `at` it. Take away each # to try it.
# [steamer]
# name = "Steamer"
# attended = false # true: it works only while a chef stays at it.
""",
}
_LEVEL = '''\
# The file's name is the level's id.
#   .  floor     1 2  where the chefs start     @  seat
#   #  counter   A B  their stoves              X  bin
#   =  pass      a b  their plates
format = 1
mode = "kitchen"
name = "My Kitchen"
recipes = ["ruby_salad", "house_salad", "borscht"]
layout = """
##@##@##@##
L.........R
#..1...2..#
T.........P
##aA#X#Bb##
"""

# What the other letters stand for.
[legend]
L = { crate = "lettuce" }
T = { crate = "tomato" }
R = { crate = "beetroot" }
P = { station = "pot" }

# For each number of chefs, the scores that earn one, two and three stars.
[stars]
1 = [200, 400, 600]
2 = [400, 800, 1200]

# Any key of kitchen.toml, for this level only.
[rules]
chef_seconds = 120
'''


def write_new_pack(folder: Path) -> None:
    """Write a whole new pack, or nothing. Raises GameError if one of its files exists or cannot be written."""
    try:
        files = {folder / name: text for name, text in _files(real_path(folder).name).items()}
        if taken := next((path for path in files if path.exists() or path.is_symlink()), None):
            raise GameError(f"{taken} is already there, and nothing was written. Choose a new folder.")
        with contextlib.ExitStack() as undo:
            for path, text in files.items():
                make_folder(path.parent, undo)
                path.touch(exist_ok=False)
                undo.callback(path.unlink)
                path.write_text(text, encoding="utf-8")
            undo.pop_all()
    except OSError as error:
        raise GameError(f"{folder}: no pack can be made here: {error.strerror}. Choose another folder.") from error


def _files(folder_name: str) -> dict[str, str]:
    texts = {"pack": _ABOUT_PACKS + tomli_w.dumps(_pack_info(folder_name))}
    for name in ENTRY_FILES | PLAIN_FILES:
        blank = f"# Changes to the built-in {name}.toml go here. docs/data-reference.md lists the keys.\n"
        texts[name] = _EXAMPLES.get(name, blank)
    files = {f"{name}.toml": f"#:schema ./schemas/{name}.json\n\n{text}" for name, text in texts.items()}
    files[f"levels/{EXAMPLE_LEVEL}.toml"] = f"#:schema ../schemas/{level_kind('kitchen')}.json\n\n{_LEVEL}"
    return files | {f"schemas/{name}.json": json.dumps(schema, indent=2) + "\n" for name, schema in file_kinds()}


def _pack_info(folder_name: str) -> dict[str, int | str]:
    """Return the values of pack.toml.

    A name that cannot be an id gets a checksum, so that two such packs do not share their scores.
    """
    name = "".join(filter(str.isprintable, folder_name))[:_LONGEST_NAME].strip()
    pack_id = "-".join(re.findall(r"[a-z0-9_]+", name.lower()))
    if not pack_id or not folder_name.isascii() or len(folder_name) > _LONGEST_NAME:
        pack_id = f"{pack_id[:30] or 'pack'}-{zlib.crc32(ascii(folder_name).encode()):08x}"
    return {"format": 2, "id": pack_id, "name": name or "My Pack"}
