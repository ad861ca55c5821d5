"""A player who runs random errands that really cook, and leaves the rest to burn."""

import random

from game.sim.shared.commands import IDLE, Command

ERRANDS = (
    *("ooQ", "OHQ", "oQ", "SG", "SG", "MHG", "FW", "FEY", "RUHH", "TH", "OA", "OV", "FHH"),
    *("EI@@Z", "EI@", "I@", "Q@", "GNtt@", "W@", "Y@", "@Z", "@=", "@t", "XXZ", "XXZ", "XXZ"),
    *("o!", "O!", "S!", "F!", "!!", "t", "=", "H", "G", "Q", "A", "V", "?", "*", "**"),
)
"""Each letter is a station to use, but "!" is a throw, "?" is random keys, and "*" is a station that is on fire."""


def rascal(kitchen, index, seed):
    """Yield a chef's command for each tick, for ever."""
    dice, chef = random.Random(f"{seed} {index}"), kitchen.chefs[index]
    while True:
        for letter in dice.choice(ERRANDS):
            if letter == "!":
                yield from (Command(*dice.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])), Command(act=True), IDLE)
            elif letter == "?":
                yield from mash(dice, 40)
            elif cells := [cell for cell in kitchen.stations if _is_meant(kitchen, cell, letter)]:
                yield from _use(kitchen, chef, dice.choice(cells), dice)
        yield IDLE


def mash(dice, ticks):
    """Yield random keys, each held for a random time."""
    while ticks > 0:
        held = dice.randint(1, 20)
        ticks -= held
        way = dice.choice([(0, 0), (1, 0), (-1, 0), (0, 1), (0, 1), (0, -1), (0, -1), (1, 1), (-1, -1)])
        yield from [Command(*way, act=dice.random() < 0.4, dash=dice.random() < 0.1)] * held


def _is_meant(kitchen, cell, letter):
    return kitchen.stations[cell].on_fire if letter == "*" else kitchen.map.letters[cell] == letter


def _use(kitchen, chef, cell, dice):
    """Walk to a station, now and then at a dash, and push it. Mostly stay for any work there."""
    plan = kitchen.map
    distances = plan.distances([cell])
    for _ in range(200):
        here = kitchen.cell_of(chef.body)
        step = min(plan.steps, key=lambda step, here=here: distances[here + step])
        way = Command(*{-1: (-1, 0), 1: (1, 0), -plan.stride: (0, -1), plan.stride: (0, 1)}[step])
        if here + step == cell:
            yield from [IDLE, *[way] * 6, *[way._replace(act=chef.push.manual)] * dice.choice([6, 6, 6, 45])]
            break
        yield way._replace(dash=dice.random() < 0.01)
    while chef.busy and dice.random() < 0.997:
        yield IDLE
