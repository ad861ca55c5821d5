"""The scene for each mode, and how it is staged."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from game.bots import Bot
from game.progress.scores import top_ten_for
from game.sim.shared.setup import Setup
from game.sim.shared.state import RoundState
from game.ui.input.controls import is_pad
from game.ui.scenes.burger import BurgerScene
from game.ui.scenes.kitchen.scene import KitchenScene
from game.ui.scenes.pizza import PizzaScene
from game.ui.scenes.room import palette_for
from game.ui.scenes.scene import Scene, Staging

if TYPE_CHECKING:
    from game.ui.app.window import GameWindow

SCENES: dict[str, Callable[[Any, Staging], Scene[Any]]] = {
    "kitchen": KitchenScene,
    "burger": BurgerScene,
    "pizza": PizzaScene,
}


def scene_for(view: RoundState, staging: Staging) -> Scene[Any]:
    return SCENES[view.setup.level.mode](view, staging)


def staging_for(
    window: "GameWindow", setup: Setup, *, career: bool = False, act_keys: dict[int, str] | None = None,
    bots: Mapping[int, Bot] | None = None, quiet: bool = False,
) -> Staging:  # fmt: skip
    settings = window.settings.value
    progress = window.progress
    keepsakes = window.content.catalog.keepsakes
    return Staging(
        palette_for(setup.catalog, setup.level),
        window.bindings,
        sound=(lambda _: None) if quiet else window.audio.play,
        coins=career or setup.level.mode == "burger",
        act_keys=act_keys or {},
        by_pad=bool(act_keys) and is_pad(window.last_device),
        labels=settings.labels,
        still=settings.reduced_motion,
        hats=hats_worn(window),
        keepsakes=tuple(
            thing.icon for name, thing in keepsakes.items() if name in progress.keepsakes and thing.kind == "decor"
        ),
        bots={} if setup.versus else bots or {},
        best=max((entry.score for entry in top_ten_for(window.progress, setup)), default=0),
    )


def hats_worn(window: "GameWindow") -> dict[int, str]:
    keepsakes, hats = window.content.catalog.keepsakes, window.progress.hats
    return {chef: keepsakes[name].icon for chef in range(4) if (name := hats.get(str(chef + 1), "")) in keepsakes}
