"""Defines the commands `lunchrush` and `lunchrush play`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Chefs, LevelName, Pack, load, make_setup
from game.errors import GameError


def title(context: typer.Context, pack: Pack = None) -> None:
    """A cooking game. With no command, it opens the title screen."""
    context.obj = pack
    if context.invoked_subcommand:
        return
    from game.ui.app.launch import open_window, run

    window = open_window(load(context, pack))
    from game.ui.screens.packs import use_chosen_pack

    window.navigator.to_title()
    if not pack:
        use_chosen_pack(window)
    run(window)


def play(
    context: typer.Context,
    level: LevelName,
    chefs: Chefs = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed brings the same orders.")] = None,
    versus: Annotated[bool, typer.Option("--versus/--coop", help="Race each other, or share one score.")] = True,
    pack: Pack = None,
) -> None:
    """Go straight into a round."""
    from game.session.loop import new_seed
    from game.session.match import Match
    from game.ui.app.launch import open_window, run

    content = load(context, pack, level)
    setup = make_setup(content, level, chefs, "human", new_seed() if seed is None else seed, versus)
    window = open_window(content)
    if len(setup.humans) > len(window.devices):
        window.pads.start()
    if len(setup.humans) > len(window.devices):
        raise GameError(f"There are controls for only {len(window.devices)} people.")

    match = Match(setup, level_name=level)
    if level not in content.paths:
        window.live.watch(Path(level))
    if window.saved_rounds.kept():  # The question about it needs something behind it.
        window.navigator.to_title()
    window.navigator.to_round(lambda: match)
    run(window)
