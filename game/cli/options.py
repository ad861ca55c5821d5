"""Defines the options that several commands take, and builds the set-up that they describe."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar, cast, get_args

import typer

from game.cli.level_packs import pack_for

if TYPE_CHECKING:
    from game.content.loading.loader import Content
    from game.sim.shared.setup import Player, Setup

T = TypeVar("T", bound=str)

LevelName = Annotated[str, typer.Argument(metavar="LEVEL", help="A level's id, or the path of a level file.")]
Pack = Annotated[Path | None, typer.Option(metavar="DIR", help="A pack to lay over the built-in data.")]
Chefs = Annotated[
    str | None, typer.Option(metavar="LIST", help="Who plays, such as human,expert: human, novice, regular or expert.")
]
Jobs = Annotated[int | None, typer.Option(metavar="N", min=1, max=60, help="Processes to use. Without it: one a core.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def load(context: typer.Context, pack: Path | None, *levels: str | Path, writes: bool = False) -> "Content":
    """Load the data for these levels, as `pack_for` chooses it.

    `--pack` may stand before the command's name or after it.
    """
    from game.content.loading.loader import Content

    return Content.load(pack_for(levels, pack or context.obj, writes=writes))


def read_names(text: str, known: Sequence[T], what: str, option: str) -> list[T]:
    """Parse a list of known names with commas between them, such as "human, Expert"."""
    from game.content.problems import no_such

    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in known:
            raise typer.BadParameter(no_such(what, name, known), param_hint=option)
    return cast(list[T], names)


def make_setup(
    content: "Content", level_name: str, chefs: str | None, usual: "Player", seed: int, versus: bool = False
) -> "Setup":
    """Build a round's set-up. Without `chefs`, two of the `usual` kind play, or as near to two as the level allows."""
    from game.content.checks.teams import usual_chefs
    from game.sim.shared.setup import Player, Setup, require_playable

    players = [] if chefs is None else read_names(chefs, get_args(Player), "kind of chef", "--chefs")
    if len(players) > 4:
        raise typer.BadParameter("a round takes four chefs at most.", param_hint="--chefs")
    file = content.find_level(level_name)
    players = players or [usual] * usual_chefs(file.level)
    setup = Setup.of(content, file, players, seed).changed(versus=versus and len(players) > 1)
    require_playable(setup)
    return setup
