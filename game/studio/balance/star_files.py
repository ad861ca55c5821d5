"""Puts star targets into level files."""

from collections.abc import Mapping
from pathlib import Path

from game.content.loading.loader import LevelFile
from game.content.problems import BadData
from game.content.reading.folders import child
from game.content.reading.source import Source, decode, read_bytes
from game.errors import GameError
from game.files import is_built_in, is_checkout, write_atomically
from game.studio.balance.stars import Targets
from game.studio.toml_edit import update_toml


def destination(file: LevelFile, pack: Path | None) -> Path:
    """Return where a level's new targets belong. Raises GameError if that is a file that must not change."""
    path = child(pack, "levels") / file.path.name if pack and is_built_in(file.path) else file.path
    if is_built_in(path) and (pack or not is_checkout()):
        raise GameError(
            f"{file.id} is built in, and its file is never changed. "
            "Give a folder of your own as --pack, and the level is copied there."
        )
    if path != file.path and path.exists():
        raise GameError(f"{path} already replaces the built-in level. Name it by its id, {file.path.stem}.")
    return path


def write_targets(file: LevelFile, pack: Path | None, targets: Mapping[int, Targets]) -> Path:
    """Write targets for some team sizes. The file is read afresh, since it may have been edited while bots played."""
    content = read_bytes(file.path)
    source = Source(file.path, decode(file.path, content))
    if source.problems:
        raise BadData(source.problems)
    stars = source.values.get("stars", {}) | {str(chefs): list(three) for chefs, three in targets.items()}
    path = destination(file, pack)
    write_atomically(path, update_toml(content.decode(), source.values | {"stars": stars}).encode())
    return path
