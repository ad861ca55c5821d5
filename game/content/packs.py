"""A pack's folder: what it is called, which files it holds, and which of them nothing reads."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from game.content.data_files import ENTRY_FILES, PLAIN_FILES
from game.content.fields import Def, Id, Name, key
from game.content.levels import LEVEL_MODELS, Format
from game.content.problems import BadData, Fault, Problem, suggest
from game.content.source import Source, locate
from game.content.validation import validate
from game.files import data_folder

MAX_FILES = 20_000


class PackInfo(Def):
    format: Format = key("The version of this file format.", default=1)
    id: Id | None = key("Careers and scores are kept under it. Without it: the folder's name.", default=None)
    name: Name | None = key("What players see. Without it: the folder's name.", default=None)


def read_pack_info(pack: Path) -> tuple[PackInfo, list[Problem]]:
    path = pack / "pack.toml"
    try:
        source = Source.read_inside(pack, path) if os.path.lexists(path) else Source(path, "")
    except BadData as error:
        return PackInfo(), error.problems
    info, faults = validate(PackInfo, source.values)
    return info or PackInfo(), source.problems + locate(faults, [source])


def files_in(folder: Path) -> list[Path]:
    """All but the hidden ones, and not through links. Raises BadData if there are absurdly many."""
    files = list(islice(_walk(folder), MAX_FILES + 1))
    if len(files) > MAX_FILES:
        message = f"this folder is over the limit of {MAX_FILES} files. Give the pack a folder of its own."
        raise BadData([Problem(folder, 1, Fault((), message))])
    return sorted(files, key=str)


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in files if not name.startswith("."))


def stray_files(pack: Path) -> Iterator[Problem]:
    """Files that look meant for the game, but that it does not read."""
    known = [f"{name}.toml" for name in _file_stems()]
    levels = pack / "levels"
    for path in files_in(pack):
        if path.parent == levels and path.suffix == ".toml":
            continue
        name, suffix = path.relative_to(pack).as_posix(), path.suffix.lower()
        stem = path.name.partition(".")[0].lower()
        meant = path.parent == levels or (path.parent == pack and stem in _file_stems())
        misnamed = meant and suffix in ("", ".txt", ".tml", ".json", ".yaml", ".yml", ".ini", ".csv", ".rtf")
        if name not in known and (suffix == ".toml" or name.lower().endswith(".toml.txt") or misnamed):
            if path.parent.name.lower() in ("level", "levels") or levels in path.parents:
                fix = f'Call it "levels/{stem}.toml".'
            else:
                fix = f"{suggest(name, known)} Levels are levels/*.toml."
            yield Problem(path, 1, Fault((), f"nothing reads a file of this name. {fix}"))
        elif name.startswith("sounds/") and pack.resolve() != data_folder():
            yield Problem(path, 1, Fault((), "a pack cannot change sounds. Remove this.", warning=True))


def pack_around(path: Path) -> Path | None:
    """The pack that a file is part of, if its name or its place shows that it is."""
    if path.absolute().parent.name == "levels":
        folder = path.parent.parent if path.parent.name else Path("..")
        is_pack = any((folder / f"{stem}.toml").is_file() for stem in _file_stems())
        return folder if is_pack else None
    if path.stem in _file_stems() and path.is_file() and not _looks_like_level(path):
        return path.parent
    return None


def _file_stems() -> tuple[str, ...]:
    return "pack", *ENTRY_FILES, *PLAIN_FILES


def _looks_like_level(path: Path) -> bool:
    """A level may be called kitchen.toml too."""
    return path.stem in LEVEL_MODELS and not {"mode", "layout"}.isdisjoint(Source.read(path).values)
