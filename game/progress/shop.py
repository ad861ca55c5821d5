"""Buys charges of shop items, and decides which items are active in a round."""

from collections import Counter
from collections.abc import Collection

from game.content.levels import Level
from game.content.schema.catalog import Catalog, Keepsake, ShopItem
from game.progress.profile import Progress


def buy(progress: Progress, item_id: str, price: int) -> bool:
    """Buy one charge of an item, and say whether there were the coins for it."""
    if progress.coins < price:
        return False
    progress.coins -= price
    progress.charges[item_id] = progress.charges.get(item_id, 0) + 1
    return True


def offered(catalog: Catalog, level: Level) -> dict[str, ShopItem]:
    """Return the shop items that have an effect in a level."""
    return {name: item for name, item in catalog.shop.items() if level.is_changed_by(item.effects)}


def active_items(
    progress: Progress, catalog: Catalog, level: Level, switched_on: Collection[str], in_use: Counter[str] | None = None
) -> tuple[str, ...]:
    """Return the items that are active in a round.

    `in_use` counts the charges that other rounds have taken but not yet paid for.
    """
    spare = Counter(progress.charges) - (in_use or Counter())
    return tuple(
        name
        for name, item in offered(catalog, level).items()
        if (progress.charges.get(name) if item.active == "owned" else name in switched_on and spare[name])
    )


def buy_keepsake(progress: Progress, name: str, keepsake: Keepsake) -> bool:
    """Buy a keepsake, and say whether that succeeded. A new hat goes straight on to chef 1."""
    if name in progress.keepsakes or progress.coins < keepsake.price:
        return False
    progress.coins -= keepsake.price
    progress.keepsakes.append(name)
    if keepsake.kind == "hat":
        progress.hats["1"] = name
    return True


def wearer(progress: Progress, hat: str) -> int:
    """Return the number of the chef who wears a hat, or 0 if nobody does."""
    return next((number for number in (1, 2, 3, 4) if progress.hats.get(str(number)) == hat), 0)


def pass_hat_on(progress: Progress, hat: str) -> None:
    """Move a hat to the next chef who has none on or, after the last chef, back to the shelf."""
    now = wearer(progress, hat)
    progress.hats.pop(str(now), None)
    for number in range(now + 1, 5):
        if not now or str(number) not in progress.hats:
            progress.hats[str(number)] = hat
            return
