"""Applies effects, keeps those that last as buffs, and lets them run out."""

from collections.abc import Sequence

import esper

from game.content.effects import AT_ONCE, TEAM_WIDE, Effect, Stat
from game.ecs.ticks import NEVER, TICKS_PER_SECOND, WHOLE, to_thousandths, to_ticks
from game.rules.components import Cook, Modifiers
from game.rules.events import Points
from game.rules.service import Service


def modified(modifiers: Modifiers, stat: Stat, base: int, unit: int = 1) -> int:
    """A stat under its buffs, never below 0. `unit` is what 1 in a data file is in the base's terms."""
    if stat not in modifiers:
        return base
    return max(0, _changed(base, unit, *modifiers[stat]))


def _changed(base: int, unit: int, add: int, factor: int) -> int:
    return (base * WHOLE + add * unit) * factor // WHOLE**2


def apply_effects(service: Service, source: str, effects: Sequence[Effect], cooks: Sequence[Cook]) -> Points:
    points = dict.fromkeys((cook.index for cook in cooks), 0)
    for number, effect in enumerate(effects):
        change = to_thousandths(effect.add), to_thousandths(effect.multiply)
        if effect.stat not in AT_ONCE:
            for owner in [None] if effect.stat in TEAM_WIDE else points:
                _add_buff(service, source, number, effect, owner)
            continue
        for cook in cooks:
            if effect.stat == "score":
                points[cook.index] = _changed(cook.score + points[cook.index], 1, *change) - cook.score
            elif cook.deadline < NEVER:
                left = _changed(cook.deadline - service.now, TICKS_PER_SECOND, *change)
                cook.deadline = min(service.now + left, NEVER - 1)
    _total_buffs(service)
    return service.award(points)


def _add_buff(service: Service, source: str, number: int, effect: Effect, cook: int | None) -> None:
    for buff in service.buffs.live:
        if (buff.source, buff.number, buff.cook) == (source, number, cook):
            if effect.second_copy == "stack":
                buff.stacks = min(buff.stacks + 1, effect.max_stacks)
            break
    else:
        add = to_thousandths(effect.add)
        factor = to_thousandths(effect.multiply)
        buff = service.buffs.take(source, number, cook, effect.stat, add, factor)
    buff.since = service.now
    buff.deadline = NEVER if effect.seconds is None else service.now + to_ticks(effect.seconds)


def _total_buffs(service: Service) -> None:
    service.ledger.modifiers.clear()
    for cook in service.cooks:
        cook.modifiers.clear()
    for buff in service.buffs.live:
        modifiers = service.ledger.modifiers if buff.cook is None else service.cooks[buff.cook].modifiers
        add, factor = modifiers.get(buff.stat, (0, WHOLE))
        modifiers[buff.stat] = (add + buff.add * buff.stacks, factor * buff.factor**buff.stacks // WHOLE**buff.stacks)
    service.retune()


class BuffSystem(esper.Processor):
    def process(self, service: Service) -> None:
        for buff in service.buffs.live:
            if service.now >= buff.deadline:
                service.buffs.release(buff)
                _total_buffs(service)
