"""Defines the command `lunchrush new-pack`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import say


def new_pack(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put it.")]) -> None:
    """Start a designer's pack, with a working example in it. Nothing is ever overwritten."""
    import os
    import shlex

    from game.studio.new_pack import EXAMPLE_LEVEL, write_new_pack

    write_new_pack(folder)
    typed = f'"{folder}"' if os.name == "nt" else shlex.quote(str(folder))
    say(f"Made a pack in {folder}. Play it with:\n  lunchrush play {EXAMPLE_LEVEL} --pack {typed}")
