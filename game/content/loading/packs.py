"""Finds a pack's folder, what the pack is called, and which levels it holds."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal

from game.content.levels import LEVEL_MODELS
from game.content.loading.data_files import ENTRY_FILES, PLAIN_FILES
from game.content.problems import BadData, Problem, about_file, listed
from game.content.reading.folders import child, entries, is_file, is_folder, is_readable
from game.content.reading.source import Source, locate, read_bytes
from game.content.reading.validation import validate
from game.content.schema.fields import AS_FORMAT, Def, Id, Name, key
from game.errors import GameError, printable

MAX_LEVELS = 2000
MAX_WRAPPING_FOLDERS = 3
DATA_FILES = tuple(f"{stem}.toml" for stem in ("pack", *ENTRY_FILES, *PLAIN_FILES))

_MODE_LINE = re.compile(rb"""^mode *= *["'](\w+)["']""", re.MULTILINE)


class PackInfo(Def):
    format: Annotated[Literal[1, 2], AS_FORMAT] = key(
        "2: every built-in id merges. 1: a whole entry with an id that came with cooking is the pack's own.", default=1
    )
    id: Id | None = key("Careers and scores are kept under it. Without it: the folder's name.", default=None)
    name: Name | None = key("What players see. Without it: the folder's name.", default=None)


def read_pack_info(pack: Path) -> tuple[PackInfo, list[Problem]]:
    path = child(pack, "pack.toml")
    try:
        source = Source.read_inside(pack, path) if os.path.lexists(path) else Source(path, "")
    except BadData as error:
        return PackInfo(), error.problems
    info, faults = validate(PackInfo, source.values)
    return info or PackInfo(), source.problems + locate(faults, [source])


def pack_in(folder: Path) -> Path:
    """Return the folder itself or, since unzipping often wraps a pack in another folder, the one pack inside it."""
    if not is_folder(folder):
        raise GameError(printable(f"{folder}: there is no such folder. A pack is a folder of TOML files."))
    if _has_parts(folder):
        return folder
    packs = _packs_under(folder, MAX_WRAPPING_FOLDERS)
    if len(packs) > 1:
        names = listed([pack.relative_to(folder).as_posix() for pack in packs])
        message = f"this is not a pack, but a folder of packs: {names}. Use one of them, or move them out of it."
        raise BadData([about_file(folder, message)])
    return packs[0] if packs else folder


def _has_parts(folder: Path) -> bool:
    return any(path.name.lower() in (*DATA_FILES, "levels", "art") for path in entries(folder))


def _packs_under(folder: Path, depth: int) -> list[Path]:
    """Find the packs under a folder, looking deeper only through a folder that stands alone and is not a link."""
    readable = [path for path in entries(folder) if is_readable(path) and not path.is_symlink()]
    if packs := list(filter(_has_parts, readable)):
        return packs
    return _packs_under(readable[0], depth - 1) if len(readable) == 1 and depth > 1 else []


def is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def level_paths(folder: Path) -> list[Path]:
    """List the level files of a pack, or of the per-user folder. Raises BadData if they cannot be listed."""
    paths = list(filter(is_toml, entries(child(folder, "levels"))))
    if len(paths) > MAX_LEVELS:
        message = f"{len(paths)} levels is over the limit of {MAX_LEVELS}. Remove some."
        raise BadData([about_file(paths[MAX_LEVELS], message)])
    return paths


def stated_mode(path: Path) -> str | None:
    """Return the mode of a level file that states it plainly, found without parsing the file."""
    try:
        stated: list[bytes] = _MODE_LINE.findall(read_bytes(path))
    except BadData:
        return None
    return stated[0].decode() if len(stated) == 1 and stated[0].decode() in LEVEL_MODELS else None


def sets_key(path: Path, key: str) -> bool:
    """Say whether a file plainly sets a key, in any table, found without parsing the file."""
    try:
        return bool(re.search(rb"^[^#\n]*\b%b *=" % key.encode(), read_bytes(path), re.MULTILINE))
    except BadData:
        return False


def pack_around(path: Path) -> Path | None:
    """Return the pack that a file is part of, if its name or its place shows that it is."""
    if path.absolute().parent.name.lower() == "levels":
        folder = path.parent.parent if path.parent.name else Path("..")
        is_pack = any(is_file(child(folder, name)) for name in DATA_FILES)
        return folder if is_pack else None
    if f"{path.stem.lower()}.toml" in DATA_FILES and is_file(path) and not _looks_like_level(path):
        return path.parent
    return None


def _looks_like_level(path: Path) -> bool:
    """Say whether a file holds a level, since a level may have a data file's name, such as kitchen.toml."""
    return path.stem.lower() in LEVEL_MODELS and not {"mode", "layout"}.isdisjoint(Source.read(path).values)
