"""Defines the command `lunchrush replay`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Pack, load
from game.cli.output import say
from game.errors import GameError


def replay(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A replay file.")],
    verify: Annotated[bool, typer.Option("--verify", help="With no window, check that it plays out the same.")] = False,
    pack: Pack = None,
) -> None:
    """Show a recorded round. It carries its own data; --pack only lends its art."""
    from game.replay.file import load_replay
    from game.replay.playback import Playback

    recorded = load_replay(file)
    if verify:
        scores = ", ".join(
            f"{name} {score}" for name, score in zip(recorded.chef_names, recorded.result.scores, strict=True)
        )
        say(f"{recorded.level_name}, {recorded.result.game_seconds:.0f} s: {scores}.")
    try:
        if verify:
            played = Playback(recorded).verify().round
            print(f"It plays out the same, to the digest {played.digest()}.")
            return
        if recorded.plays:
            recorded.read_setup()
    except GameError as error:
        raise GameError(f"{file}: {error}") from error

    from game.ui.app.launch import open_window, run

    window = open_window(load(context, pack))
    from game.ui.screens.replay import ReplayScreen

    run(window, ReplayScreen(window, recorded))
