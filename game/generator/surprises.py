"""Generates quick play's random kitchen, and its kitchen of the day."""

import datetime
from pathlib import Path

from game.content.loading.loader import Content, LevelFile
from game.content.problems import Fault, Problem
from game.errors import GameError
from game.generator import generate_kitchen

DAILY = "(daily)"
SURPRISES = "(random)", DAILY


def surprise_kitchen(content: Content, which: str, seed: int, chefs: int, versus: bool) -> LevelFile:
    """Generate the random kitchen or the day's.

    The day's kitchen is the same for everyone with as many chefs, and has a top 10 of its own. Rivals get one of even
    width, which is never split.
    """
    today = datetime.date.today()
    level_id = f"{DAILY} {today}" if which == DAILY else which
    seed = today.toordinal() if which == DAILY else seed
    try:
        values = generate_kitchen(content, seed, chefs, (14 + seed % 2 * 2, 7 + seed % 3) if versus else None)
    except GameError as error:
        return LevelFile(level_id, Path(level_id), None, [Problem(Path(level_id), 1, Fault((), str(error)))])
    about = f"The kitchen of {today}" if which == DAILY else "Another each time you choose it"
    words = {"name": "Daily Kitchen" if which == DAILY else "Random Kitchen", "about": f"{about}: {values['name']}."}
    return content.level_of(level_id, values | words)
