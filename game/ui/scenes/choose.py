"""The scene for each mode."""

from collections.abc import Callable
from typing import Any

from game.sim.shared.state import RoundState
from game.ui.scenes.burger import BurgerScene
from game.ui.scenes.kitchen.scene import KitchenScene
from game.ui.scenes.pizza import PizzaScene
from game.ui.scenes.scene import Scene, Staging

SCENES: dict[str, Callable[[Any, Staging], Scene[Any]]] = {
    "kitchen": KitchenScene,
    "burger": BurgerScene,
    "pizza": PizzaScene,
}


def scene_for(state: RoundState, staging: Staging) -> Scene[Any]:
    return SCENES[state.setup.level.mode](state, staging)
