"""Defines the command `lunchrush generate`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from game.cli.destinations import LEVEL, check_destination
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
    cooking: Annotated[bool, typer.Option("--cooking", help="Serve cooked dishes, and not salads.")] = False,
    dishes: Annotated[
        str | None, typer.Option(metavar="LIST", help="What to cook, such as chips,fried_fish. It implies --cooking.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it holds another level.")] = False,
    pack: Pack = None,
) -> None:
    """Write a new, playable kitchen."""
    tiles = None if size is None else _read_size(size)
    menu = [] if dishes is None else _read_dishes(dishes)
    check_destination(output, LEVEL)
    from game.generator import generate_cooking_kitchen, generate_kitchen
    from game.studio.level_text import level_text

    content = load(context, pack, output, writes=True)
    if cooking or menu:
        values = generate_cooking_kitchen(content, seed, chefs, tiles, menu)
    else:
        values = generate_kitchen(content, seed, chefs, tiles)
    text = level_text(values).encode()
    if not force and output.exists() and output.read_bytes() not in (b"", text):
        raise GameError(f"{output}: this file holds something else. Choose another name, or add --force.")
    write_atomically(output, text)
    say(f"{output}: {values['name']}")


def _read_dishes(dishes: str) -> list[str]:
    if not (names := dishes.replace(",", " ").split()):
        raise typer.BadParameter("name some recipes, such as chips,fried_fish.", param_hint="--dishes")
    return names


def _read_size(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9}) *x *(\d{1,9})", size.strip().lower())
    if not match:
        raise typer.BadParameter("write the width and the height, such as 15x9.", param_hint="--size")
    return int(match[1]), int(match[2])
