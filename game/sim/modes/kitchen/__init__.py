"""The kitchen: chefs walk about, chop and cook, and serve customers."""

from game.sim.modes.kitchen.arrivals import seat_customers
from game.sim.modes.kitchen.boosters import booster_weights, collect_boosters
from game.sim.modes.kitchen.closing import close_kitchen
from game.sim.modes.kitchen.cooking import cook
from game.sim.modes.kitchen.customers import walk_out
from game.sim.modes.kitchen.dashing import dash
from game.sim.modes.kitchen.fire import spread_fires
from game.sim.modes.kitchen.hazards import carry_on_conveyors, skid_on_wet_floor, swing_gates
from game.sim.modes.kitchen.movement import nudge_chefs, set_paces, stride, walk
from game.sim.modes.kitchen.patience import set_moods
from game.sim.modes.kitchen.queries import Cooker, Fuel, Gate
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.throwing import settle_loose_items, throw
from game.sim.modes.kitchen.triggers import use_stations
from game.sim.modes.kitchen.working import finish_work
from game.sim.shared.clocks import run_clocks
from game.sim.shared.effects import expire_buffs
from game.sim.shared.mode import Mode


def _can_have_buffs(kitchen: Kitchen) -> bool:
    return bool(kitchen.setup.items or kitchen.setup.assists or booster_weights(kitchen))


KITCHEN = Mode(
    Kitchen,
    systems=(
        swing_gates,
        walk,
        dash,
        skid_on_wet_floor,
        carry_on_conveyors,
        nudge_chefs,
        use_stations,
        throw,
        settle_loose_items,
        finish_work,
        cook,
        spread_fires,
        expire_buffs,
        collect_boosters,
        set_paces,
        set_moods,
        walk_out,
        seat_customers,
        run_clocks,
        close_kitchen,
    ),
    read_input=(walk, nudge_chefs),
    needs={
        swing_gates: lambda kitchen: kitchen.query(Gate),
        dash: lambda kitchen: kitchen.rules.dashing,
        skid_on_wet_floor: lambda kitchen: kitchen.puddles,
        carry_on_conveyors: lambda kitchen: kitchen.conveyors,
        throw: lambda kitchen: kitchen.rules.throwing,
        settle_loose_items: lambda kitchen: kitchen.rules.throwing,
        cook: lambda kitchen: kitchen.query(Cooker),
        spread_fires: lambda kitchen: kitchen.query(Fuel),
        collect_boosters: booster_weights,
        expire_buffs: _can_have_buffs,
        set_paces: _can_have_buffs,
    },
    shortcuts={walk: stride},
    at_start=(set_paces,),
)
