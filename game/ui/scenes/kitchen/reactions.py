"""Answers what happens in a kitchen with motion, floating words and sound."""

from collections.abc import Callable

from game.content.kitchen.items import is_salad, salad
from game.content.kitchen.map import Cell
from game.content.schema.catalog import Booster
from game.sim.ecs.ticks import TICKS_PER_SECOND
from game.sim.ecs.world import Entity
from game.sim.modes.kitchen import events as happened
from game.sim.modes.kitchen.state import Kitchen
from game.sim.modes.kitchen.throwing import loose_items
from game.sim.shared.events import ClockRanOut, Event, Points
from game.ui.draw.colours import ALARM, CHEF_LIGHTS, GOLD, GREEN, WHITE
from game.ui.draw.geometry import Point
from game.ui.scenes.kitchen.actors import Actors
from game.ui.scenes.kitchen.chefs import CHOPS_PER_SECOND
from game.ui.scenes.kitchen.customers import WORRIED_SHARE, share_left
from game.ui.scenes.kitchen.tile_art import TILE_H, TILE_W
from game.ui.scenes.kitchen.tiles import centre_of
from game.ui.scenes.particles import Particles


class Reactions:
    def __init__(self, state: Kitchen, actors: Actors, particles: Particles, sound: Callable[[str], None]) -> None:
        self.state, self.particles, self.sound = state, particles, sound
        self.chefs, self.customers, self.items = actors.chefs, actors.customers, actors.items
        self._worried: set[int] = set()
        self._thrown_at: list[Entity] = []
        """What each item that was in the air after the last tick was flying to."""

    def _at(self, cell: Cell) -> Point:
        return centre_of(self.state.map, cell)

    def _hands_of(self, chef: int) -> Point:
        return self.chefs[chef].x, self.chefs[chef].y - 27

    def on_tick(self) -> None:
        """React to what goes on between events: chopping, walking and worrying."""
        now = self.state.now
        if self.state.rules.throwing:
            self._thrown_at = [item.loose.target for item in loose_items(self.state)]
        for figure in self.chefs:
            chef = figure.chef
            if chef.busy.task == "chop" and now % (TICKS_PER_SECOND // CHOPS_PER_SECOND) == 0:
                self.sound("chop")
                self.particles.burst(
                    "fx/confetti", *self._at(self.state.station(chef.busy.station).cell), 9, 2, 90, GREEN
                )
            elif (
                figure.moving
                and now % (5 if any(stat == "move_speed" for stat, *_ in chef.modifiers.totals) else 12) == 0
            ):
                self.particles.drift("fx/puff", figure.x - chef.push.dx * 16, figure.y - 4, 18, -16, 0.35)
        if now % TICKS_PER_SECOND == 0:
            worried = {c.visit.number for c in self.state.customers if share_left(c, now) < WORRIED_SHARE}
            if worried - self._worried:
                self.sound("worry")
            self._worried = worried

    def on_event(self, event: Event, time: float) -> None:
        particles = self.particles
        match event:
            case happened.PickedUp(chef, cell):
                self.chefs[chef].took(self._at(cell), time)
                is_caught = cell not in self.state.stations and self.state.chefs[chef].entity in self._thrown_at
                self.sound("catch" if is_caught else "pick_up")
            case happened.PutDown(chef, cell):
                self.items.put_down(cell, self._hands_of(chef), time)
                self.sound("put_down")
            case happened.Refused(chef, cell, reason):
                self.chefs[chef].jolt(time)
                if reason == "no_customer" and self._lost_the_race(chef, cell):
                    self._say("Too late!", chef, ALARM)
                self.sound("refuse")
            case happened.Chopped(chef, cell):
                particles.burst("fx/sparkle", *self._at(cell), 20, 3, 90)
                self.sound("put_down" if self.state.chefs[chef].busy else "salad_ready")
            case happened.Trashed(_, cell, _, points):
                particles.burst("fx/puff", *self._at(cell), 18, 5, 80)
                self._float_points(points)
                self.sound("trash")
            case happened.Arrived(number):
                self.customers.arrive(number, time)
                self.sound("arrive")
            case happened.Served():
                self._celebrate(event, time)
            case happened.WrongDish(chef, cell=cell):
                particles.burst("fx/confetti", *self._at(cell), 9, 8, 170, GREEN)
                self._say("Wrong dish!" if self.state.menu.has_parts else "Wrong salad!", chef, ALARM)
                self.sound("wrong")
            case happened.Walkout(number, points=points):
                self.customers.leave(number, time, "angry")
                self._float_points(points)
                self.sound("walkout")
            case happened.BoosterDropped():
                self.sound("booster_drop")
            case happened.BoosterCollected(chef, kind, cell, points):
                particles.burst("fx/sparkle", *self._at(cell), 20, 6)
                self._say(_cheer_for(self.state.catalog.boosters[kind], points[chef]), chef, GOLD)
                self.sound("booster_collect")
            case happened.BoosterVanished(cell=cell):
                particles.burst("fx/puff", *self._at(cell), 18, 4, 60)
            case ClockRanOut(chef):
                self._say("Out of time", chef, WHITE)
                self.sound("clock_out")
            case _:
                self._on_cooking(event)

    def _on_cooking(self, event: Event) -> None:
        burst = self.particles.burst
        match event:
            case happened.Made(cell=cell):
                burst("fx/sparkle", *self._at(cell), 20, 3, 90)
                self.sound("salad_ready" if self.state.stations[cell].attended else "ding")
            case happened.Burnt(cell=cell):
                burst("fx/smoke", *self._at(cell), 30, 4, 70)
                self.sound("burnt")
            case happened.FireStarted(cell):
                burst("fx/spit", *self._at(cell), 16, 8, 170)
                self.sound("fire_start")
            case happened.FirePutOut(cell=cell):
                burst("fx/puff", *self._at(cell), 18, 8, 110)
                self.sound("fire_out")
            case happened.Washed(cell=cell):
                burst("fx/sparkle", *self._at(cell), 20, 4, 90)
                self.sound("washed")
            case happened.Thrown():
                self.sound("throw")
            case happened.Landed(cell):
                burst("fx/puff", *self._at(cell), 18, 3, 60)
                self.sound("land")
            case happened.Dashed(chef):
                burst("fx/puff", self.chefs[chef].x, self.chefs[chef].y, 18, 3, 60)
                self.sound("dash")

    def _say(self, words: str, chef: int, colour: str, size: float = 22) -> None:
        """Float words over a chef's hat or, along the top wall where the customers are, at their feet."""
        figure = self.chefs[chef]
        self.particles.say(words, figure.x, figure.y + (50 if figure.y < 2.2 * TILE_H else -110), colour, size)
        figure.hush()

    def _lost_the_race(self, chef: int, cell: Cell) -> bool:
        seat = self.state.stations[cell].seat
        just_left = seat is not None and self.state.now < seat.free_from
        is_dish = self.state.menu.is_dish if self.state.menu.has_parts else is_salad
        has_dish = any(map(is_dish, self.state.held(self.state.chefs[chef].hands)))
        return just_left and has_dish and not self.chefs[chef].hushed

    def _celebrate(self, served: happened.Served, time: float) -> None:
        (x, y), spot = self._at(served.cell), self.customers.spots[served.cell]
        x += 70 if x < self.state.map.width * TILE_W / 2 else -70
        colour = CHEF_LIGHTS[served.chef] if len(self.chefs) > 1 else GOLD
        if (menu := self.state.menu).has_parts:
            dish = menu.dishes[served.recipe] if served.recipe else salad(*served.dish)
            self.items.serve(served.cell, dish, self._hands_of(served.chef), time)
        self.chefs[served.chef].hush()
        self.customers.leave(served.customer, time, "delighted")
        self.chefs[served.chef].jolt(time)
        self.particles.drift("fx/heart", spot.x + 26, spot.y - 30, 28, -50, 0.9)
        self.particles.burst("fx/sparkle", x, y + 50, 20, 6)
        self.particles.say(f"+{served.points[served.chef]}", x, y + 60, colour, 36)
        if served.tip:
            self.particles.say(f"tip +{served.tip}", x, y + 92)
        self.sound("served")

    def _float_points(self, points: Points) -> None:
        for chef, change in enumerate(points):
            if change:
                self._say(f"{change:+}", chef, ALARM, 36)


def _cheer_for(booster: Booster, points: int) -> str:
    seconds = sum(effect.add for effect in booster.effects if effect.stat == "clock")
    return booster.name + (f" {points:+}" if points else f" {seconds:+g} s" if seconds else "!")
