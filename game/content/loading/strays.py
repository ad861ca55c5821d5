"""Files that look meant for the game, but that it does not read."""

import difflib
import os
from collections.abc import Iterator
from pathlib import Path

from game.content.loading.packs import DATA_FILES, is_toml, stated_mode
from game.content.problems import BadData, Problem, about_file
from game.content.reading.folders import child, entries, files_in, is_readable
from game.files import data_folder, home_folder

_TEXT_SUFFIXES = ("", ".toml", ".txt", ".tml", ".json", ".yaml", ".yml", ".ini", ".csv", ".rtf")
_NOTES = ("readme", "license", "licence", "credits", "notes", "todo", "changelog")
_STEMS = [name.removesuffix(".toml") for name in DATA_FILES]
_UNREAD = "nothing reads a file of this name."


def stray_files(pack: Path) -> list[Problem]:
    """Report a pack's unread files. All are warnings, except a data file that is there only under a mistyped name."""
    problems: list[Problem] = []
    levels = child(pack, "levels")
    files = [path for path in files_in(pack, problems) if levels not in path.parents]
    inner_packs = {path.parent for path in files if path.name.lower() == "pack.toml"} - {pack}
    for folder in sorted(inner_packs):
        problems.append(_warning(folder, "nothing reads a pack inside a pack. Move it out, or remove it."))
    for path in files:
        if inner_packs.isdisjoint(path.parents) and (problem := _stray(pack, path)):
            problems.append(problem)
    return problems


def _stray(pack: Path, path: Path) -> Problem | None:
    top = path.relative_to(pack).parts[0].lower()
    if top == "sounds" and pack.resolve() != data_folder():
        return _warning(path, "a pack cannot change sounds. Remove this.")
    if path.parent == pack and path.name.lower() not in DATA_FILES and is_toml(path) and stated_mode(path):
        return _unlisted(child(pack, "levels"), path)
    if path.parent == pack and (meant := _data_file_meant(path)):
        return _beside_data_file(path, child(pack, meant))
    if not path.name.lower().endswith((".toml", ".toml.txt")):
        return None
    if top in ("level", "levels"):
        return _unlisted(child(pack, "levels"), path)
    return _warning(path, f"{_UNREAD} Levels are levels/*.toml, and data files stand beside pack.toml.")


def _data_file_meant(path: Path) -> str | None:
    """Return the data file whose name this file has, apart from a typo or the marks of a copy."""
    stem, suffix = _stem(path).lower(), path.suffix.lower()
    if suffix in _TEXT_SUFFIXES and stem in _STEMS:
        return f"{stem}.toml"
    if not path.name.lower().endswith((".toml", ".toml.txt")):
        return None
    matches = difflib.get_close_matches(stem, _STEMS, n=1, cutoff=0.75) or [name for name in _STEMS if name in stem]
    return f"{matches[0]}.toml" if matches else None


def _beside_data_file(path: Path, meant: Path) -> Problem | None:
    if path.name == meant.name:
        return None
    if os.path.lexists(meant):
        return _warning(path, f'{_UNREAD} Move what you need from it into "{meant.name}", and remove it.')
    stem = _stem(path)
    is_slip = stem.isalpha() and len(stem) <= len(meant.stem) + 1 and set(path.suffixes) <= set(_TEXT_SUFFIXES)
    return about_file(path, f'{_UNREAD} Did you mean "{meant.name}"?', warning=not is_slip)


def unlisted_levels(folder: Path) -> list[Problem]:
    """Warn of whatever is in a folder's `levels` and yet is not listed."""
    levels = child(folder, "levels")
    problems: list[Problem] = []
    try:
        files = files_in(levels, problems)
    except BadData as error:
        return [_warning(levels, error.problems[0].fault.message)]
    for path in files:
        is_level = path.parent == levels and is_toml(path)
        if not is_level and path.suffix.lower() in _TEXT_SUFFIXES and _stem(path).lower() not in _NOTES:
            problems.append(_unlisted(levels, path))
    return problems


def unlisted_at_home() -> list[Problem]:
    """Warn of the player's own unlisted levels, and of any that stand beside `levels` or among the packs."""
    home = home_folder()
    nearby = [path for folder in (home, child(home, "packs")) if is_readable(folder) for path in entries(folder)]
    misplaced = [path for path in nearby if is_toml(path) and stated_mode(path)]
    return unlisted_levels(home) + [_unlisted(child(home, "levels"), path) for path in misplaced]


def _unlisted(levels: Path, path: Path) -> Problem:
    name = f"{_stem(path)}.toml"
    if os.path.lexists(child(levels, name.lower())):
        fix = f'"{levels.name}/{name}" is taken, so give it another name like that, or remove it.'
    else:
        fix = f'Call it "{levels.name}/{name}".'
    return _warning(path, f"this is not listed as a level. {fix}")


def doubled_levels(paths: list[Path]) -> Iterator[Problem]:
    """Warn of levels in one folder that are listed, and yet are most likely there by mistake."""
    first: dict[str, Path] = {}
    for path in paths:
        if (twin := first.setdefault(path.name.lower(), path)).name != path.name:
            yield _warning(path, f'Windows and macOS cannot hold both this and "{twin.name}". Rename one.')
        elif any(mark in path.name.lower() for mark in ("conflicted copy", "sync-conflict")):
            yield _warning(path, "a sync tool made this copy, and it is listed as a level. Rename it, or remove it.")


def _stem(path: Path) -> str:
    return path.name.partition(".")[0]


def _warning(path: Path, message: str) -> Problem:
    return about_file(path, message, warning=True)
