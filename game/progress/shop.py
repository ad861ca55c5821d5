"""Buying charges, and deciding which items are at work in a round."""

from collections.abc import Collection

from game.content.catalog import Catalog, ShopItem
from game.content.levels import Level
from game.progress.profile import Progress


def buy(progress: Progress, item_id: str, price: int) -> bool:
    """One charge, if there are the coins for it."""
    if progress.coins < price:
        return False
    progress.coins -= price
    progress.charges[item_id] = progress.charges.get(item_id, 0) + 1
    return True


def offered(catalog: Catalog, level: Level) -> dict[str, ShopItem]:
    """The items that do something in a level."""
    stats = level.stats
    return {
        name: item
        for name, item in catalog.shop.items()
        if any(effect.stat in stats for effect in item.effects)
    }


def items_at_work(
    progress: Progress, catalog: Catalog, level: Level, switched_on: Collection[str]
) -> tuple[str, ...]:
    return tuple(
        name
        for name, item in offered(catalog, level).items()
        if progress.charges.get(name) and (name in switched_on or item.active == "owned")
    )
