"""Runs `lunchrush balance` in this process, on a few short rounds."""

from typer.testing import CliRunner

from game.cli import app

QUICK = {"chef_seconds": 25}
PIZZA = {"format": 1, "mode": "pizza", "name": "Quick", "toppings": ["ham", "olive"], "rules": {"rounds": 2}}


def invoke(*arguments):
    runs = [] if "--runs" in arguments else ["--runs", "3"]
    return CliRunner().invoke(app, ["balance", "--jobs", "1", *runs, *map(str, arguments)])


def balance(*arguments):
    done = invoke(*arguments)
    assert done.exit_code == 0, (done.output, done.exception)
    return done.stdout
