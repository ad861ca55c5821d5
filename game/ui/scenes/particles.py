"""Floating text, sparkles and other things that fly for a moment. They are pooled, and only decorate."""

import math
from dataclasses import dataclass
from functools import partial

from game.sim.ecs.streams import Stream
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import INK, WHITE
from game.ui.draw.geometry import pop
from game.ui.scenes.pool import Pool


@dataclass(slots=True)
class Particle:
    born: float = 0
    seconds: float = 1
    x: float = 0
    y: float = 0
    size: float = 24
    picture: str = ""
    text: str = ""
    colour: str = WHITE
    vx: float = 0
    vy: float = 0
    gravity: float = 0
    spin: float = 0
    fades: bool = True


class Particles:
    def __init__(self, most: int = 80, *, still: bool = False) -> None:
        """With `still`, only words are shown."""
        self._still = still
        self.pool = Pool(Particle, most)
        self.dice = Stream(0, "decoration")
        self._time = 0.0

    def update(self, time: float) -> None:
        self._time = time
        for particle in self.pool.live:
            if time >= particle.born + particle.seconds:
                self.pool.release(particle)

    def say(self, text: str, x: float, y: float, colour: str = WHITE, size: float = 22) -> None:
        self.pool.take(self._time, 1.3, x, y, size, text=text, colour=colour, vy=-46, gravity=26)

    def drift(self, picture: str, x: float, y: float, size: float, vy: float = -30, seconds: float = 0.5) -> None:
        self.pool.take(self._time, seconds, x, y, size, picture, vx=self.dice.between(-12, 12), vy=vy)

    def burst(
        self, picture: str, x: float, y: float, size: float, count: int, speed: float = 150, colour: str = WHITE
    ) -> None:
        for number in range(count):
            turn = (number + self.dice.fraction()) / count * math.tau
            pace = speed * (0.6 + 0.6 * self.dice.fraction())
            self.pool.take(
                self._time, 0.4 + speed / 700, x, y, size, picture, colour=colour, vx=pace * math.cos(turn),
                vy=pace * math.sin(turn) - speed / 2, gravity=speed * 2, spin=self.dice.between(-300, 300),
            )  # fmt: skip

    def throw(
        self, picture: str, start: tuple[float, float], end: tuple[float, float], size: float, delay: float = 0
    ) -> None:
        """Throw a picture in an arc that lands on `end`."""
        seconds, gravity = 0.55, 1400
        vx = (end[0] - start[0]) / seconds
        vy = (end[1] - start[1]) / seconds - gravity * seconds / 2
        self.pool.take(self._time + delay, seconds, *start, size, picture, vx=vx, vy=vy, gravity=gravity, fades=False)

    def draw(self, canvas: Canvas) -> None:
        for particle in self.pool.live:
            age = self._time - particle.born
            if age < 0 or (self._still and not particle.text):
                continue
            x = particle.x + particle.vx * age
            y = particle.y + (particle.vy + particle.gravity * age / 2) * age
            alpha = round(min(1, 3 * (1 - age / particle.seconds)), 1) if particle.fades else 1
            if particle.text:
                words, grow = (particle.text, 0, 0, particle.size, particle.colour), pop(age * 6)
                paint = partial(canvas.text, *words, outline=INK, alpha=alpha, grow=grow)
                canvas.cached(("words", id(particle)), (words, alpha, grow), paint, x, y)
            else:
                canvas.picture(
                    particle.picture, x, y, particle.size, tint=particle.colour, alpha=alpha, angle=particle.spin * age
                )
