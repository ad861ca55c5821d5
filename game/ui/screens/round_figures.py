"""The lines that the F3 overlay shows about a round."""

from collections.abc import Iterator

from game.session.loop import Session
from game.sim.ecs.ticks import NEVER, to_seconds
from game.sim.modes.kitchen.state import Kitchen
from game.ui.scenes.particles import Particles


def round_figures(session: Session, particles: Particles) -> Iterator[str]:
    """Describe a round's entities, particle pool, effects and bots' plans, a line at a time."""
    state = session.state
    pool = particles.pool
    counts = f"{len(state.buffs)} buffs, particles {len(pool.live)}/{len(pool.members)}"
    if isinstance(state, Kitchen):
        counts += f", {len(state.customers)} customers, {len(state.boosters)} boosters"
    yield f"tick {state.now}, seed {state.setup.seed}, {len(state.world.components())} entities"
    yield counts
    for buff in state.buffs:
        boost, deadline = buff.boost, buff.lifetime.deadline
        holder = "team" if boost.chef is None else f"chef {boost.chef + 1}"
        left = f"{to_seconds(deadline - state.now):.0f} s left" if deadline < NEVER else "all round"
        yield f"{holder}: {boost.source} ({boost.stat}) x{boost.stacks}, {left}"
    for chef, bot in session.bots.items():
        yield f"bot {chef + 1}: {bot.plan}"
