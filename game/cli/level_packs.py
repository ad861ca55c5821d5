"""Decides which pack's data goes with the levels that a command is given."""

from collections.abc import Iterable
from pathlib import Path

from game.cli.output import remark
from game.errors import GameError
from game.files import data_folder, real_path


def pack_for(levels: Iterable[str | Path], named: Path | None, *, writes: bool = False) -> Path | None:
    """Return the pack `named` by --pack, or else the one that the levels lie in.

    Levels are ids or paths. A level may be tried with another pack's data, unless the command `writes` what it finds
    into the level.
    """
    from game.content.loading.packs import pack_in

    homes = {level: _home_of(Path(level)) for level in levels}
    if named:
        for level, home in homes.items():
            if home and not _is_same(home, pack_in(named)):
                if writes:
                    raise GameError(f"{level} is part of the pack {home}, not of {named}. Leave out --pack.")
                remark(f"{level} is part of the pack {home}, but is given the data of {named}, as --pack asks.")
        return named
    first, pack = next(((level, home) for level, home in homes.items() if home), (None, None))
    for level, home in homes.items():
        if pack and not (home and _is_same(home, pack)):
            raise GameError(
                f"{first} is part of the pack {pack}, and {level} {f'of {home}' if home else 'is not'}. "
                "Give them a command each, or choose the data for both with --pack."
            )
    return pack


def _home_of(level: Path) -> Path | None:
    """Return the pack that a level's file lies in, or None for an id or a file in no pack."""
    from game.content.loading.packs import is_toml, pack_around
    from game.content.reading.folders import is_file

    is_path = is_toml(level) or len(level.parts) > 1 or is_file(level)
    pack = pack_around(level) if is_path else None
    return None if pack is None or _is_same(pack, data_folder()) else pack


def _is_same(one: Path, other: Path) -> bool:
    return real_path(one) == real_path(other)
