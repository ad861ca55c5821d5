"""Gathers what a scene needs to know of the player's settings and progress."""

from collections.abc import Mapping

from game.bots import Bot
from game.progress.scores import top_ten_for
from game.sim.shared.setup import Setup
from game.ui.input.controls import is_pad
from game.ui.scenes.room import palette_for
from game.ui.scenes.scene import Staging
from game.ui.screens.services import Services


def staging_for(
    window: Services, setup: Setup, *, career: bool = False, act_keys: dict[int, str] | None = None,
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


def hats_worn(window: Services) -> dict[int, str]:
    keepsakes, hats = window.content.catalog.keepsakes, window.progress.hats
    return {chef: keepsakes[name].icon for chef in range(4) if (name := hats.get(str(chef + 1), "")) in keepsakes}
