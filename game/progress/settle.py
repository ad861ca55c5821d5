"""Pays a round into the profile: charges, coins, stars and scores, all in one change."""

from typing import Literal, NamedTuple

from game.content.levels import PizzaLevel
from game.content.loading.loader import Content
from game.progress.profile import Profile
from game.progress.scores import record_scores
from game.sim.round import Result
from game.sim.shared.setup import Setup

Stakes = Literal["career", "quick", "none"]
"""The stakes say what a round counts for: everything, only the top 10, or nothing."""

REMEMBERED_ROUNDS = 20


class Outcome(NamedTuple):
    places: tuple[int, ...] = ()
    """These are the places that the round took in the top 10, counted from 0."""
    coins: int = 0
    stars: int = 0
    """These are the stars that this round earned in the career, whether or not an earlier round did better."""


def counts(stakes: Stakes, setup: Setup) -> bool:
    """Say whether a round touches the profile at all."""
    return stakes != "none" and bool(setup.humans)


def settle(profile: Profile, content: Content, round_id: str, stakes: Stakes, setup: Setup, result: Result) -> Outcome:
    if not counts(stakes, setup) or not _first_time(profile, round_id):
        return Outcome()
    progress = profile.of(content)
    # A careful pizza cook could go on for ever, so leaving is a way to finish there.
    finished = result.reason not in (None, "stopped") or (isinstance(setup.level, PizzaLevel) and result.served > 0)
    places = tuple(record_scores(progress, setup, result)) if finished else ()
    if stakes != "career":
        return Outcome(places)
    progress.coins += result.coins
    for item in setup.items:
        if setup.catalog.shop[item].active == "equipped":
            progress.charges[item] = max(0, progress.charges.get(item, 0) - 1)
    stars = setup.level.stars_for(result.total, len(setup.chefs)) if finished else 0
    if stars > progress.stars.get(setup.level_id, 0):
        progress.stars[setup.level_id] = stars
    return Outcome(places, result.coins, stars)


def refund(profile: Profile, content: Content, round_id: str, coins: int) -> None:
    """Close a round that cannot go on: its coins are paid, and no charge is taken."""
    if _first_time(profile, round_id):
        profile.of(content).coins += coins


def _first_time(profile: Profile, round_id: str) -> bool:
    if round_id in profile.settled:
        return False
    profile.settled = [*profile.settled, round_id][-REMEMBERED_ROUNDS:]
    return True
