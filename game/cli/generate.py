"""`lunchrush generate`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Pack, load
from game.cli.output import say
from game.errors import GameError
from game.files import write_atomically


def generate(
    context: typer.Context,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same kitchen.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The level file to write.")],
    chefs: Annotated[int, typer.Option(metavar="N", min=1, max=4, help="The most chefs that it takes.")] = 2,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="Tiles, from 11x7 to 64x64. Without it: one that fits the screen.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it holds something else.")] = False,
    pack: Pack = None,
) -> None:
    """Write a new, playable kitchen."""
    tiles = None if size is None else _read_size(size)
    from game.studio.generator import generate_kitchen
    from game.studio.level_text import level_text

    values = generate_kitchen(load(context, pack), seed, chefs, tiles)
    text = level_text(values).encode()
    if not force and _holds_other_than(output, text):
        raise GameError(f"{output}: this file holds something else. Choose another name, or add --force.")
    write_atomically(output, text)
    say(f"{output}: {values['name']}")


def _read_size(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9}) *x *(\d{1,9})", size.strip().lower())
    if not match:
        raise typer.BadParameter("write the width and the height, such as 15x9.", param_hint="--size")
    return int(match[1]), int(match[2])


def _holds_other_than(path: Path, text: bytes) -> bool:
    try:
        if path.is_dir():
            raise GameError(f"{path}: this is a folder. Name a file, such as kitchen.toml.")
        return path.exists() and (path.stat().st_size != len(text) or path.read_bytes() != text)
    except OSError as error:
        raise GameError(f"{path}: cannot be read: {error.strerror}.") from error
