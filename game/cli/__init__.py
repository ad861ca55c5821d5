"""The `lunchrush` command. Each command's module imports what it needs only when it runs, so help is quick."""

import io
import sys

import typer

from game.cli import balance, check, edit, generate, levels, new_pack, play, preview, replay, sim
from game.cli.failures import failures_reported
from game.cli.parsing import Command, Group

app = typer.Typer(cls=Group, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(play.title)
for command in (
    play.play,
    levels.levels,
    check.check,
    new_pack.new_pack,
    sim.sim,
    edit.edit,
    balance.balance,
    replay.replay,
    generate.generate,
    preview.preview,
):
    app.command(cls=Command)(command)


def main() -> None:
    if getattr(sys, "frozen", False):  # In a packaged game, background processes start as copies of it.
        import multiprocessing

        multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a name must not stop the command.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    with failures_reported():
        app(prog_name="lunchrush")
