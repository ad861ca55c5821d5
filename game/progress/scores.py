"""Top 10s."""

import datetime
from functools import partial

from game.progress.profile import Progress, Score
from game.round import Result
from game.rules.setup import Setup

PLACES = 10


def table_name(level_id: str, chefs: int, versus: bool) -> str:
    return f"{level_id}/{'solo' if chefs == 1 else 'versus' if versus else 'coop'}/{chefs}"


def top_ten(progress: Progress, setup: Setup) -> list[Score]:
    return progress.scores.get(table_name(setup.level_id, len(setup.chefs), setup.versus), [])


def best_score(progress: Progress, level_id: str, chefs: int, versus: bool = False) -> Score | None:
    return next(iter(progress.scores.get(table_name(level_id, chefs, versus), ())), None)


def record_scores(progress: Progress, setup: Setup, result: Result) -> list[int]:
    """Enter each person's score in versus, or else the team's total. Gives the places taken, from 0."""
    entry_for = partial(Score, date=datetime.date.today(), assisted=bool(setup.assists))
    if setup.versus:
        new = [entry_for(name=setup.name_of(chef), score=result.scores[chef]) for chef in setup.humans]
    else:
        team = " & ".join(map(setup.name_of, setup.humans))
        with_bot = len(setup.humans) < len(setup.chefs)
        new = [entry_for(name=team, score=result.total, with_bot=with_bot)]
    table = sorted(top_ten(progress, setup) + new, key=lambda entry: -entry.score)[:PLACES]
    progress.scores[table_name(setup.level_id, len(setup.chefs), setup.versus)] = table
    return [place for place, entry in enumerate(table) if any(entry is score for score in new)]
