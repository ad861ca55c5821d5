"""What the bots' planner would have any chef do next, for teaching a person."""

from game.bots.kitchen.errands import Chooser
from game.bots.kitchen.team import Board, Errand, Team
from game.sim.ecs.ticks import NEVER
from game.sim.modes.kitchen.state import Kitchen


def advise(kitchen: Kitchen, chef: int) -> Errand | None:
    """Give a chef's next errand, from the kitchen as it stands. Nothing is remembered, so it cannot be out of date.

    What they can do by themselves comes before what needs the others, and undoing work to make room comes last.
    """
    teams = [Team(kitchen, members, Board()) for members in dict.fromkeys([(chef,), tuple(range(len(kitchen.chefs)))])]
    waiting = None
    for stuck in (False, True):
        for team in teams:
            plan = team.plan(chef)
            if stuck and any(kitchen.now < thing.ready_at < NEVER or thing.cooks_on for thing in plan.things):
                continue
            chooser = Chooser(team, plan, chef, armful=kitchen.rules.hands, stuck=stuck, overlooks=lambda _: False)
            errand = chooser.choose()
            if errand and errand.verb != "wait":
                return errand
            waiting = waiting or errand
    return waiting
