"""Applies effects, keeps those that last as buffs, and lets them run out."""

from collections import defaultdict
from collections.abc import Sequence

from game.content.schema.effects import AT_ONCE, TEAM_WIDE, Effect, Stat
from game.sim.ecs.schedule import CHANGED, Due, soonest
from game.sim.ecs.ticks import NEVER, TICKS_PER_SECOND, WHOLE, to_thousandths, to_ticks
from game.sim.shared.components import Boost, Chef, Lifetime, Modifiers
from game.sim.shared.events import Points
from game.sim.shared.state import RoundState


def modified(modifiers: Modifiers, stat: Stat, base: int, unit: int = 1) -> int:
    """Give a stat under its buffs, never below 0. `unit` is what 1 in a data file is in the base's terms."""
    for changed, add, factor in modifiers.totals:
        if changed == stat:
            return max(0, _changed(base, unit, add, factor))
    return base


def _changed(base: int, unit: int, add: int, factor: int) -> int:
    return (base * WHOLE + add * unit) * factor // WHOLE**2


def apply_effects(state: RoundState, source: str, effects: Sequence[Effect], chefs: Sequence[Chef]) -> Points:
    """Apply a source's effects to some chefs, and give the change in every chef's score."""
    before = state.scores
    for number, effect in enumerate(effects):
        change = to_thousandths(effect.add), to_thousandths(effect.multiply)
        if effect.stat not in AT_ONCE:
            for owner in [None] if effect.stat in TEAM_WIDE else [chef.index for chef in chefs]:
                _add_buff(state, effect, Boost(source, number, owner, effect.stat, *change))
            continue
        for chef in chefs:
            if effect.stat == "score":
                chef.score.points = _changed(chef.score.points, 1, *change)
            elif chef.clock.deadline < NEVER:
                left = _changed(chef.clock.deadline - state.now, TICKS_PER_SECOND, *change)
                chef.clock.deadline = min(state.now + left, NEVER - 1)
    _total_buffs(state)
    return tuple([now - then for now, then in zip(state.scores, before, strict=True)])


def _add_buff(state: RoundState, effect: Effect, boost: Boost) -> None:
    deadline = NEVER if effect.seconds is None else state.now + to_ticks(effect.seconds)
    for buff in state.buffs:
        first = buff.boost
        if (first.source, first.number, first.chef) == (boost.source, boost.number, boost.chef):
            if effect.second_copy == "stack":
                first.stacks = min(first.stacks + 1, effect.max_stacks)
            buff.lifetime.since, buff.lifetime.deadline = state.now, deadline
            return
    state.world.take(boost, Lifetime(state.now, deadline))


def _total_buffs(state: RoundState) -> None:
    totals = defaultdict[int | None, dict[Stat, tuple[Stat, int, int]]](dict)
    for buff in state.buffs:
        boost, stacks = buff.boost, buff.boost.stacks
        stat, add, factor = totals[boost.chef].get(boost.stat, (boost.stat, 0, WHOLE))
        totals[boost.chef][stat] = stat, add + boost.add * stacks, factor * boost.factor**stacks // WHOLE**stacks
    state.modifiers.totals = tuple(totals[None].values())
    for chef in state.chefs:
        chef.modifiers.totals = tuple(totals[chef.index].values())


def expire_buffs(state: RoundState, now: int) -> Due:
    due = soonest([buff.lifetime.deadline for buff in state.buffs])
    if now < due:
        return due
    for buff in state.buffs:
        if now >= buff.lifetime.deadline:
            state.world.release(buff.entity)
    _total_buffs(state)
    return CHANGED
