"""Judges whether a kitchen gives every chef the same chance in versus, from matches between equal bots."""

import math
import statistics
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from game.content.checks.teams import need_each_other
from game.content.levels import Level
from game.studio.balance.stats import Estimate, estimate

FALSE_ALARMS = 0.01
"""A fair kitchen is called unfair with at most this chance, which all its pairs of chefs and races share."""
UNFAIR_SHARE = 0.6
"""An edge matters if it puts one chef ahead of another this often. Enough matches would show up far smaller ones."""


class Edge(NamedTuple):
    """Measures how one chef does against another. Chefs are numbered from 1."""

    leader: int
    trailer: int
    lead: Estimate
    """The lead is measured in points."""
    ahead: float
    """This is the share of matches in which the leader scored more. A tie counts as half."""

    @property
    def is_unfair(self) -> bool:
        return self.lead.low > 0 and self.ahead >= UNFAIR_SHARE


class Fairness(NamedTuple):
    """Holds the verdict on races between one number of chefs."""

    wins: tuple[float, ...]
    """This is each chef's share of the matches. Those who tie for first place split the win."""
    edges: tuple[Edge, ...]
    """These are the edges of every chef over every other, the widest first."""

    @property
    def chefs(self) -> int:
        return len(self.wins)

    @property
    def unfair(self) -> list[Edge]:
        return [edge for edge in self.edges if edge.is_unfair]

    @property
    def widest(self) -> Edge:
        """The widest of the unfair edges or, if none is unfair, of them all."""
        return (self.unfair or self.edges)[0]

    @property
    def favoured(self) -> list[int]:
        """The chefs whom an unfair kitchen favours: those unbeaten who score more like the widest edge's leader than
        its trailer.
        """
        if not self.unfair:
            return []
        _, trailer, gap, _ = self.widest
        near = {edge.leader for edge in self.edges if edge.trailer == trailer and 2 * edge.lead.mean > gap.mean}
        return sorted(near - {edge.trailer for edge in self.unfair})

    @property
    def verdict(self) -> str:
        if not (favoured := list(map(str, self.favoured))):
            return "no edge shown"
        *others, last = favoured
        return f"favours chefs {', '.join(others)} and {last}" if others else f"favours chef {last}"


def race_sizes(level: Level) -> list[int]:
    """Return each number of chefs that can race in a level, with none needing another's help."""
    return [chefs for chefs in level.team_sizes if chefs > 1 and not need_each_other(level, chefs)]


def judge(level: Level, matches: Sequence[Sequence[int]]) -> Fairness:
    """Judge a kitchen's fairness.

    Each of two or more matches is a score for every chef. Two chefs' scores are compared match by match, so that the
    luck which they share cancels out.
    """
    chefs = range(len(matches[0]))
    pairs = sum(math.comb(size, 2) for size in {len(chefs), *race_sizes(level)})
    edges = [_edge(matches, one, other, 1 - FALSE_ALARMS / pairs) for one, other in permutations(chefs, 2)]
    wins = tuple(statistics.fmean(_share_of_win(scores, chef) for scores in matches) for chef in chefs)
    return Fairness(wins, tuple(sorted(edges, key=lambda edge: -edge.lead.mean)))


def _edge(matches: Sequence[Sequence[int]], one: int, other: int, confidence: float) -> Edge:
    leads = [scores[one] - scores[other] for scores in matches]
    ahead = statistics.fmean(0.5 if lead == 0 else lead > 0 for lead in leads)
    return Edge(one + 1, other + 1, estimate(leads, confidence), ahead)


def _share_of_win(scores: Sequence[int], chef: int) -> float:
    best = max(scores)
    return (scores[chef] == best) / scores.count(best)
