"""Keeps a top 10 for each level, kind of match and size of team."""

import datetime
from functools import partial
from typing import get_args

from game.progress.profile import Progress, Score
from game.sim.round import Result
from game.sim.shared.setup import Player, Setup

PLACES = 10


def table_name(level_id: str, chefs: int, versus: bool) -> str:
    return f"{level_id}/{'solo' if chefs == 1 else 'versus' if versus else 'coop'}/{chefs}"


def top_ten(progress: Progress, level_id: str, chefs: int, versus: bool = False) -> list[Score]:
    return progress.scores.get(table_name(level_id, chefs, versus), [])


def top_ten_for(progress: Progress, setup: Setup) -> list[Score]:
    return top_ten(progress, setup.level_id, len(setup.chefs), setup.versus)


def best_score(progress: Progress, level_id: str, chefs: int, versus: bool = False) -> Score | None:
    return next(iter(top_ten(progress, level_id, chefs, versus)), None)


def record_scores(progress: Progress, setup: Setup, result: Result) -> list[int]:
    """Enter each person's score in versus, or else the team's total. Return the places taken, counted from 0."""
    bots = [chef.player for chef in setup.chefs if chef.player != "human"]
    best_bot = max(bots, key=get_args(Player).index, default=None)
    entry_for = partial(
        Score,
        date=datetime.date.today(),
        assisted=bool(setup.assists),
        with_items=bool(setup.items),
        bot_skill=best_bot,
    )
    if setup.versus:
        new = [entry_for(name=setup.name_of(chef), score=result.scores[chef]) for chef in setup.humans]
    else:
        team = " & ".join(map(setup.name_of, setup.humans))
        new = [entry_for(name=team, score=result.total, with_bot=bool(bots))]
    table = sorted(top_ten_for(progress, setup) + new, key=lambda entry: -entry.score)[:PLACES]
    progress.scores[table_name(setup.level_id, len(setup.chefs), setup.versus)] = table
    return [place for place, entry in enumerate(table) if any(entry is score for score in new)]
