"""Defines the command `lunchrush preview`."""

import io
import math
from pathlib import Path
from typing import Annotated

import typer

from game.cli.destinations import PICTURE, check_destination
from game.cli.options import Chefs, LevelName, Pack, load, make_setup
from game.files import write_atomically


def preview(
    context: typer.Context,
    level: LevelName,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.png", help="The picture to write.")],
    at: Annotated[float, typer.Option(metavar="SECONDS", min=0, max=3600, help="Bots play this long first.")] = 0,
    chefs: Chefs = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same picture.")] = 0,
    pack: Pack = None,
) -> None:
    """Save a picture of a level, drawn by the game itself."""
    if output.suffix.lower() != ".png":
        raise typer.BadParameter("the picture is a PNG, so its name must end in .png.", param_hint="-o")
    if math.isnan(at):
        raise typer.BadParameter("this is not a number.", param_hint="--at")
    check_destination(output, PICTURE)
    from game.ui.app.launch import open_window

    content = load(context, pack, level)
    setup = make_setup(content, level, chefs, "regular", seed)
    if setup.humans:
        raise typer.BadParameter("only bots can play for a preview.", param_hint="--chefs")
    window = open_window(content, visible=False)
    from game.ui.app.pictures import picture_of_round

    png = io.BytesIO()
    picture_of_round(window, setup, at).save(png, "PNG", compress_level=3)
    write_atomically(output, png.getvalue())
