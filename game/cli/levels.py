"""Defines the command `lunchrush levels`."""

import json

import typer

from game.cli.options import AsJson, Pack, load
from game.cli.output import print_table, remark


def levels(context: typer.Context, as_json: AsJson = False, pack: Pack = None) -> None:
    """List the levels. Any that cannot be played are left out, and their problems are reported."""
    content = load(context, pack)
    career, rows = content.career.levels, []
    for file in content.level_files():
        for problem in file.errors:
            remark(problem)
        if not file.errors:
            level = file.level
            rows.append(
                {
                    "id": file.id,
                    "mode": level.mode,
                    "name": level.name,
                    "chefs": level.most_chefs,
                    "career": file.id in career,
                }
            )
    if as_json:
        print(json.dumps(rows, indent=2))
    else:
        shown = [[*list(row.values())[:-1], "yes" if row["career"] else "no"] for row in rows]
        print_table(["id", "mode", "name", "chefs", "career"], shown)
