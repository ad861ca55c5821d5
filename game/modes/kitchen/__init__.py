"""The kitchen: chefs walk about, chop vegetables into salads, and serve customers."""

import esper

from game.modes.kitchen.arrivals import ArrivalSystem
from game.modes.kitchen.boosters import BoosterSystem
from game.modes.kitchen.chopping import ChoppingSystem
from game.modes.kitchen.closing import ChefClockSystem
from game.modes.kitchen.customers import PatienceSystem
from game.modes.kitchen.hazards import ConveyorSystem, GateSystem, WetFloorSystem
from game.modes.kitchen.movement import MovementSystem, NudgeSystem
from game.modes.kitchen.state import Kitchen
from game.modes.kitchen.triggers import TriggerSystem
from game.rules.effects import BuffSystem


def kitchen_systems(kitchen: Kitchen) -> list[esper.Processor]:
    """In the order in which they run on each tick. Those with nothing to work on are left out."""
    systems = [
        GateSystem() if kitchen.gates else None,
        MovementSystem(),
        WetFloorSystem() if kitchen.puddles else None,
        ConveyorSystem() if kitchen.conveyors else None,
        NudgeSystem(kitchen),
        TriggerSystem(),
        ChoppingSystem(),
        BuffSystem(),
        BoosterSystem(),
        PatienceSystem(),
        ArrivalSystem(),
        ChefClockSystem(kitchen),
    ]
    return [system for system in systems if system]
