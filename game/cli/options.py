"""What several commands take, and the set-up that it describes."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

if TYPE_CHECKING:
    from game.content.loader import Content
    from game.rules.setup import Player, Setup

LevelName = Annotated[str, typer.Argument(metavar="LEVEL", help="A level's id, or the path of a level file.")]
Pack = Annotated[Path | None, typer.Option(metavar="DIR", help="A pack to lay over the built-in data.")]
Chefs = Annotated[
    str | None, typer.Option(metavar="LIST", help="Who plays, such as human,expert: human, novice, regular or expert.")
]
Jobs = Annotated[int | None, typer.Option(metavar="N", min=1, max=60, help="Processes to use. Without it: one a core.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def load(context: typer.Context, pack: Path | None) -> "Content":
    """`--pack` may stand before the command's name or after it."""
    from game.content.loader import Content

    return Content.load(pack or context.obj)


def read_players(chefs: str) -> list["Player"]:
    from game.content.problems import no_such
    from game.rules.setup import Player

    known: dict[str, Player] = {name: name for name in get_args(Player)}
    names = [name.strip().lower() for name in chefs.split(",")]
    for name in names:
        if name not in known:
            raise typer.BadParameter(no_such("kind of chef", name, known), param_hint="--chefs")
    if len(names) > 4:
        raise typer.BadParameter("a round takes four chefs at most.", param_hint="--chefs")
    return [known[name] for name in names]


def make_setup(
    content: "Content", level_name: str, chefs: str | None, usual: "Player", seed: int, versus: bool = False
) -> "Setup":
    """Without `chefs`, two of the `usual` kind play, or as near to two as the level allows."""
    from game.rules.setup import ChefSetup, Setup, require_playable, usual_chefs

    players = None if chefs is None else read_players(chefs)
    file = content.find_level(level_name)
    players = players or [usual] * usual_chefs(file.level)
    setup = Setup(
        level_id=file.id, level=file.level, catalog=content.catalog, seed=seed,
        chefs=tuple(ChefSetup(player=player) for player in players), versus=versus and len(players) > 1,
    )  # fmt: skip
    require_playable(setup)
    return setup
