"""Each cook's own clock."""

import esper

from game.rules.components import Cook
from game.rules.events import ClockRanOut
from game.rules.service import Service


class ClockSystem(esper.Processor):
    """Stops a cook whose time is up, and ends the round when all have stopped."""

    def process(self, service: Service) -> None:
        for cook in service.cooks:
            if service.now >= cook.deadline and cook.working:
                cook.working = False
                service.events.append(ClockRanOut(cook.index))
                if not any(other.working for other in service.cooks):
                    service.ending = "time"
                self.stopped(cook)

    def stopped(self, cook: Cook) -> None:
        """For a mode in which more follows from it."""
