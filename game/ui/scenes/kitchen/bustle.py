"""The sounds of stations at work, and what rises from them: steam, sparks, suds and smoke."""

from collections.abc import Callable
from typing import NamedTuple

from game.sim.ecs.ticks import TICKS_PER_SECOND
from game.sim.modes.kitchen.queries import Station
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.geometry import Point
from game.ui.scenes.kitchen.chefs import CHOPS_PER_SECOND
from game.ui.scenes.kitchen.readings import Reading
from game.ui.scenes.kitchen.worktops import Worktops
from game.ui.scenes.particles import Particles

BEAT_TICKS = TICKS_PER_SECOND // CHOPS_PER_SECOND
BEATS_BETWEEN = {"chop": 1, "beat": 1, "smoke_alarm": 4}
"""How often these sounds come. Any other lasts for two beats, and so is heard without a break."""


class Wisp(NamedTuple):
    picture: str
    size: float
    rise: float
    seconds: float
    above: float = 8
    """How far above a station's centre it starts."""


WISPS = {
    "steam": Wisp("fx/steam", 30, 30, 0.6, above=34),
    "bubbles": Wisp("fx/bubble", 14, 26, 0.6),
    "sparks": Wisp("fx/spit", 16, 70, 0.4),
    "suds": Wisp("fx/suds", 22, 36, 0.6),
    "crumbs": Wisp("food/crumbs", 30, 50, 0.35),
}
SMOKE = Wisp("fx/smoke", 30, 48, 1, above=18)


class Bustle:
    def __init__(
        self, kitchen: Kitchen, worktops: Worktops, particles: Particles, sound: Callable[[str], None]
    ) -> None:
        self._kitchen, self._worktops, self._particles, self._sound = kitchen, worktops, particles, sound

    def on_tick(self) -> None:
        """However many stations make a sound, it is played once."""
        beat, between = divmod(self._kitchen.now, BEAT_TICKS)
        if between:
            return
        sounds = [name for each in self._worktops.read() for name in self._stir(*each)]
        for name in dict.fromkeys(sounds):
            if beat % BEATS_BETWEEN.get(name, 2) == 0:
                self._sound(name)

    def _stir(self, station: Station, place: Point, reading: Reading) -> list[str]:
        """Let something rise from a station, and give the sounds that it is making."""
        kind, (x, y) = self._kitchen.catalog.stations[station.usable.station], place
        match reading.state:
            case "working":
                if wisp := WISPS.get(kind.gives_off):
                    self._release(wisp, x, y)
                return [kind.sound] if kind.sound else []
            case "smoking" | "burnt":
                self._release(SMOKE, x - 12, y)
                return ["smoke_alarm"]
            case "on_fire":
                self._release(SMOKE, x, y - 36)
                return ["fire"] if reading.chef is None else ["fire", "beat"]
        return []

    def _release(self, wisp: Wisp, x: float, y: float) -> None:
        x += self._particles.dice.between(-16, 16)
        self._particles.drift(wisp.picture, x, y - wisp.above, wisp.size, -wisp.rise, wisp.seconds)
