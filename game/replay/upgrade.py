"""Brings the values of a replay in an earlier format up to the present one."""

from typing import Any

from game.content.kitchen.map import FIXED_STATIONS
from game.content.loading.json_schemas import built_in

_EVENTS_OF_FORMAT_1 = (
    "arrived", "booster_collected", "booster_dropped", "booster_vanished", "chopped", "clock_ran_out", "item_used",
    "mistake", "ordered", "picked_up", "prompted", "put_down", "refused", "round_over", "served", "stacked", "topped",
    "trashed", "walkout", "wrong_dish",
)  # fmt: skip


def upgraded(values: dict[str, Any]) -> dict[str, Any]:
    """Return a replay's values in the present format.

    Format 1 held digests of the world, and its stations were in code and not in its catalog.
    """
    if values["format"] == 1:
        del values["digests"]
        stations = built_in("stations")
        values["setup"]["catalog"]["stations"] = {name: stations[name] for name in sorted(FIXED_STATIONS)}
        values |= {"format": 2, "event_types": _EVENTS_OF_FORMAT_1}
    return values
