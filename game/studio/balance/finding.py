"""One thing that the report has to say."""

from typing import Literal, NamedTuple

from game.studio.balance.study import Trial

Kind = Literal["result", "problem", "note"]
"""Findings are shown in this order of kinds. A result answers --against or --sweep."""


class Finding(NamedTuple):
    kind: Kind
    text: str
    sample: str
    trial: Trial | None = None
