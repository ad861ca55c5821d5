"""Each chef's own clock."""

from game.sim.ecs.schedule import CHANGED, Due, soonest
from game.sim.shared.events import ClockRanOut
from game.sim.shared.state import RoundState


def run_clocks(state: RoundState, now: int) -> Due:
    """Stop each chef whose time is up, and end the round when all have stopped."""
    due = soonest([chef.clock.deadline for chef in state.chefs if chef.clock.running])
    if now < due:
        return due
    for chef in state.chefs:
        if chef.clock.running and now >= chef.clock.deadline:
            chef.clock.running = False
            state.events.append(ClockRanOut(chef.index))
    if not any(chef.clock.running for chef in state.chefs):
        state.timeline.ending = "time"
    return CHANGED
