"""Defines the command `lunchrush check`."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.level_packs import pack_for
from game.cli.options import Pack
from game.cli.output import remark
from game.errors import counted

if TYPE_CHECKING:
    from game.content.problems import Problem


def check(
    context: typer.Context,
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="Level files or packs.")] = None,
    pack: Pack = None,
) -> None:
    """Check level files or packs, or with no path the built-in data."""
    from game.content.problems import errors_in

    problems = list(dict.fromkeys(_problems(paths or [], pack or context.obj)))
    for problem in problems:
        remark(problem)
    errors = len(errors_in(problems))
    warnings = len(problems) - errors
    print(f"{counted(errors, 'error')}, {counted(warnings, 'warning')}." if problems else "No problems.")
    gc.freeze()  # Python would otherwise sweep through all the data several times on its way out.
    raise typer.Exit(1 if errors else 0)


def _problems(paths: list[Path], pack: Path | None) -> list["Problem"]:
    """Return the problems in the given paths. A pack's own files are checked with the rest of their pack."""
    from functools import cache

    from game.content.loading.loader import Content
    from game.content.loading.packs import pack_around
    from game.content.problems import BadData
    from game.content.reading.folders import is_folder

    content_of = cache(Content)
    problems: list[Problem] = []
    targets: list[Path | None] = [*paths, pack] if pack and all(map(is_folder, paths)) else [*paths] or [None]
    for path in targets:
        try:
            if path is None or is_folder(path) or path == pack:
                problems += content_of(path).check_all()
            elif (folder := pack_around(path)) == path.parent:
                problems += content_of(folder).check_all()
            else:
                content = content_of(pack_for([path], pack))
                problems += content.problems + content.level_at(path).problems
        except BadData as error:
            problems += error.problems
    return problems
