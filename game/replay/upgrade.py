"""Brings the values of a replay in an earlier format up to the present one."""

from typing import Any

from game.content.loading.entry_checks import fixed_stations
from game.content.loading.making_way import with_own_pictures

_EVENTS_OF_FORMAT_1 = (
    "arrived", "booster_collected", "booster_dropped", "booster_vanished", "chopped", "clock_ran_out", "item_used",
    "mistake", "ordered", "picked_up", "prompted", "put_down", "refused", "round_over", "served", "stacked", "topped",
    "trashed", "walkout", "wrong_dish",
)  # fmt: skip


def upgraded(values: dict[str, Any]) -> dict[str, Any]:
    """Format 1 held digests of the world, and had no dash in its commands and no stations in its catalog."""
    if values["format"] == 1:
        del values["digests"]
        stations = {name: kind.model_dump(mode="json") for name, kind in fixed_stations().items()}
        values["setup"]["catalog"] = with_own_pictures(values["setup"]["catalog"]) | {"stations": stations}
        values["commands"] = [[*change, False] for change in values["commands"]]
        values |= {"format": 2, "event_types": _EVENTS_OF_FORMAT_1}
    return values
