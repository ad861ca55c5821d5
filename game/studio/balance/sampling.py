"""Plays one round, and keeps the few numbers that the report needs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.content.kitchen.map import Place
from game.content.levels import BurgerLevel, Level, PizzaLevel
from game.session.loop import Session
from game.sim.ecs.ticks import to_seconds, to_ticks
from game.sim.modes.burger import events as burger
from game.sim.modes.kitchen import events as kitchen
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.pizza import events as pizza
from game.sim.round import Result
from game.sim.shared.setup import Setup
from game.studio.balance.tally import Tally
from game.studio.balance.usage import LOOK_TICKS, Usage, UsageWatcher
from game.studio.balance.work import Log, Work, work_in
from game.studio.runs import play_out

MAX_SECONDS = 3600
MAX_PIZZAS = 30
PRESSURE_SECONDS = 5
"""The pressure is read once in this many seconds."""
SAMPLE_TICKS = 10
"""The chefs' places are sampled once in this many ticks, which is less than it takes to cross a tile."""


class ArrivalLog(NamedTuple):
    """Records the ticks at which customers came into a kitchen, and at which they could not."""

    arrivals: Sequence[int] = ()
    full: Sequence[int] = ()
    """At each of these sampled ticks a customer was due, but had nowhere to sit."""


@dataclass(frozen=True, slots=True)
class Run:
    seed: int
    result: Result
    tally: Tally
    usage: Usage
    right: int
    wrong: int
    """This counts wrong salads, spoilt burgers or imperfect pizzas."""
    cut_short: bool
    """If this is true, the run was stopped at `MAX_SECONDS` or `MAX_PIZZAS`, and would have gone on."""
    pressure: list[float]
    """Each reading is the customers waiting, the seconds on the burger clock, or the seconds to spare on a pizza."""
    traffic: Counter[Place]
    """This counts how often a chef was seen walking on each tile."""
    work: Work
    door: ArrivalLog


def play(setup: Setup, seed: int) -> Run:
    level = _with_an_end(setup.level)
    seeded = setup.changed(seed=seed, level=level)
    usage = Usage()
    traffic: Counter[Place] = Counter()
    door = ArrivalLog()
    if isinstance(level, PizzaLevel | BurgerLevel):
        session = play_out(seeded, MAX_SECONDS)
        pressure = _time_to_spare(level, session.recorder.log)
    else:
        session, pressure, traffic, door, usage = _watch_kitchen(seeded)
    log, result = session.recorder.log, session.round.result()
    imperfect = sum(isinstance(event, pizza.Served) and not event.perfect for _, event in log)
    return Run(
        seed=seed,
        result=result,
        tally=Tally.of(log),
        usage=usage,
        right=result.served - imperfect,
        wrong=imperfect + sum(isinstance(event, kitchen.WrongDish | burger.Mistake) for _, event in log),
        cut_short=result.reason == "stopped" or (result.reason == "rounds" and level is not setup.level),
        pressure=pressure,
        traffic=traffic,
        work=work_in(log),
        door=door,
    )


def _with_an_end(level: Level) -> Level:
    if isinstance(level, PizzaLevel) and level.rules.rounds is None:
        return level.changed(rules=level.rules.changed(rounds=MAX_PIZZAS))
    return level


def _watch_kitchen(setup: Setup) -> tuple[Session, list[float], Counter[Place], ArrivalLog, Usage]:
    """Play a round as `play_out` does, but stop at intervals to sample what no event reports."""
    session = Session(setup)
    state = session.state
    assert isinstance(state, Kitchen)
    waiting: list[float] = [0]
    cells: Counter[int] = Counter()
    full: list[int] = []
    bodies = [chef.body for chef in state.chefs]
    watcher = UsageWatcher(state)
    last_tick = to_ticks(MAX_SECONDS)
    reading_ticks = to_ticks(PRESSURE_SECONDS)
    while state.now < last_tick and not state.ending:
        before = [(body.x, body.y) for body in bodies]
        session.run_to(state.now + SAMPLE_TICKS)
        for body, was in zip(bodies, before, strict=True):
            if (body.x, body.y) != was:
                cells[state.cell_of(body)] += 1
        if state.now > state.door.next_tick:
            full.append(state.now)
        if not state.now % LOOK_TICKS:
            watcher.look()
        if not state.now % reading_ticks:
            waiting.append(len(state.customers))
    session.recorder.stop()
    traffic = Counter({state.map.place(cell): seen for cell, seen in cells.items()})
    arrivals = [tick for tick, event in session.recorder.log if isinstance(event, kitchen.Arrived)]
    return session, waiting, traffic, ArrivalLog(arrivals, full), watcher.usage


def _time_to_spare(level: PizzaLevel | BurgerLevel, log: Log) -> list[float]:
    if isinstance(level, PizzaLevel):
        return [event.time_left for _, event in log if isinstance(event, pizza.Served)]
    if level.rules.orders:  # There is no clock.
        return []
    bonuses = [(to_seconds(tick), event.bonus_seconds) for tick, event in log if isinstance(event, burger.Served)]
    return [
        level.rules.round_seconds - now + sum(bonus for when, bonus in bonuses if when <= now)
        for now in range(0, int(to_seconds(log[-1][0])) + 1, PRESSURE_SECONDS)
    ]
