"""How well the bots play."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import mean

from benches import Figure
from benches.random_kitchens import random_kitchen
from game.bots import Bot
from game.content.kitchen.items import same
from game.content.levels import Level
from game.content.loading.loader import Content
from game.session.loop import Session
from game.sim.ecs.ticks import NEVER, to_seconds, to_ticks
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.state import Kitchen
from game.sim.round import Result
from game.sim.shared.setup import ChefSetup, Player, Setup

SKILLS: tuple[Player, ...] = ("novice", "regular", "expert")
LAST_PIZZA = 30
LONGEST_TICKS = to_ticks(300)
"""Where an order takes only a second or two, Time boosters can keep an expert's clock going for ever."""
LOOK_TICKS = to_ticks(0.25)
MIRRORED = {
    "format": 1,
    "mode": "kitchen",
    "name": "Mirror",
    "layout": "##@#@###@#@##\nL...........L\nT..1.....2..T\nO...........O\n##aA##X##Bb##",
    "legend": {"L": {"crate": "lettuce"}, "T": {"crate": "tomato"}, "O": {"crate": "onion"}},
}


def bot_setup(
    content: Content, level: Level, skill: Player, seed: int, *, chefs: int = 0, versus: bool = False
) -> Setup:
    """Equal bots: as many as the level takes, unless `chefs` says otherwise."""
    seats = (ChefSetup(player=skill),) * (chefs or level.most_chefs)
    return Setup(level_id="bench", level=level, catalog=content.catalog, seed=seed, chefs=seats, versus=versus)


def play(setup: Setup) -> Result:
    session = Session(setup)
    state, endless = session.state, setup.level.mode == "pizza"
    while not state.ending and not (endless and state.ledger.served == LAST_PIZZA):
        session.run_to(state.now + 1 if endless else NEVER)
    return session.round.result()


def watch(setup: Setup) -> tuple[Result, float]:
    """Play a kitchen, and also give the most seconds for which a bot stayed on one tile with work to do."""
    session = Session(setup)
    kitchen, longest = session.state, 0
    assert isinstance(kitchen, Kitchen)
    last_busy = dict.fromkeys(session.bots, (0, 0))
    while not kitchen.ending and kitchen.now < LONGEST_TICKS:
        session.run_to(kitchen.now + LOOK_TICKS)
        for index, (cell, tick) in last_busy.items():
            chef = kitchen.chefs[index]
            here = kitchen.cell_of(chef.body)
            if here != cell or chef.busy or not _has_work(kitchen, chef, session.bots):
                last_busy[index] = here, kitchen.now
            else:
                longest = max(longest, kitchen.now - tick)
    return session.round.result(), to_seconds(longest)


def _has_work(kitchen: Kitchen, chef: KitchenChef, bots: dict[int, Bot]) -> bool:
    """Whether an order that nobody else is seeing to could be made and served by this chef alone.

    A half-made salad that waits for a partner's vegetable is not to be binned for it.
    """
    index, plan = chef.index, kitchen.map
    stocked = {plan.tiles[cell].crate for cell in plan.cells("crate") if plan.can_reach(index, cell)}
    stoves = [cell for cell in plan.cells("stove") if plan.tiles[cell].owner == index]
    chopped = {part.name for stove in stoves for part in kitchen.item_at(stove)}
    taken = [bot.claim for other, bot in bots.items() if other != index]
    made = [item for other in kitchen.chefs if other is not chef for item in kitchen.held(other.hands)]
    made += [kitchen.item_at(cell) for cell in plan.cells("pass")]
    return chef.clock.running and any(
        customer.visit.number not in taken
        and chopped <= set(customer.order.names) <= stocked
        and plan.can_reach(index, customer.visit.seat)
        and not any(same(customer.order.item, item) for item in made)
        for customer in kitchen.customers
    )


def random_kitchens(content: Content, seeds: Iterable[int]) -> Iterator[Figure]:
    games = [watch(bot_setup(content, random_kitchen(content, seed), "expert", seed)) for seed in seeds]
    fewest = min(result.served for result, _ in games)
    yield Figure(f"{len(games)} random kitchens: the fewest served by experts", fewest, "orders", at_least=1)
    yield Figure("  the longest that a bot stood with work to do", max(idle for _, idle in games), "s", 5)


def classic(content: Content, seeds: Iterable[int]) -> Iterator[Figure]:
    level = content.find_level("classic").level
    results = [play(bot_setup(content, level, "expert", seed, chefs=2)) for seed in seeds]
    served = mean(each.served for each in results)
    walkouts = mean(each.walkouts for each in results)
    yield Figure("classic, two experts: served", served, "orders", at_least=22)
    yield Figure("  walked out", 100 * walkouts / (served + walkouts), "%", at_most=5)


def ladder(content: Content, level_id: str, seeds: range) -> Iterator[Figure]:
    level = content.find_level(level_id).level
    scores = {skill: mean(play(bot_setup(content, level, skill, seed)).total for seed in seeds) for skill in SKILLS}
    for worse, better in pairwise(SKILLS):
        what = f"{level_id}: {better} ({scores[better]:,.0f}) over {worse} ({scores[worse]:,.0f})"
        yield Figure(what, 100 * (scores[better] / scores[worse] - 1), "%", at_least=15)


def first_chefs_wins(content: Content, skill: Player, seeds: Iterable[int]) -> float:
    """As a percentage of the decided matches between equal rivals in a mirrored kitchen."""
    level, _ = content.build_level(MIRRORED)
    assert level
    winners = [play(bot_setup(content, level, skill, seed, versus=True)).winner for seed in seeds]
    return 100 * winners.count(0) / (winners.count(0) + winners.count(1))


def measure() -> Iterator[Figure]:
    content, seeds = Content.load(), range(100)
    yield from random_kitchens(content, range(200))
    yield from classic(content, seeds)
    for level_id in ("classic", "burger-4", "pizza"):
        yield from ladder(content, level_id, seeds)
    for skill in SKILLS:
        wins = first_chefs_wins(content, skill, seeds)
        yield Figure(f"mirrored versus, {skill}s: won by the luckier chef", max(wins, 100 - wins), "%", at_most=60)
