"""The pizza counter on screen."""

import cmath
import math
import string
from functools import cache, partial

from game.content.schema.catalog import Ingredient
from game.sim.ecs.ticks import to_seconds
from game.sim.modes.pizza.events import Ordered, Prompted, Served, Topped
from game.sim.modes.pizza.grading import Grade
from game.sim.modes.pizza.state import PizzaCounter
from game.sim.shared.commands import Command
from game.sim.shared.events import Event
from game.ui.draw.canvas import Canvas, Preload
from game.ui.draw.colours import BRICK, CREAM, GOLD, INK, MINT, MUTED, NIGHT, RED, SAND, TEAL, WHITE
from game.ui.draw.geometry import Box, ease_out, in_a_row
from game.ui.input.controls import Press
from game.ui.scenes.counter import CounterScene, Key
from game.ui.scenes.preloading import preload_letters, preload_pictures
from game.ui.scenes.scene import Staging
from game.ui.widgets.parts import bar, clock_text, icon, keycap, panel, urgency_colour

EDGE, FRONT = 172, 566
PIZZA = 640, 366
PIECES = 7
MOST_DRAWN = 12
"""Toppings under this many others are buried."""
STEAM_SECONDS = 5
NO_HURRY_SECONDS = 120
"""A lesson shows no clock while more than this is left."""
GOLDEN_TURN = math.pi * (3 - math.sqrt(5))
TICKET = Box(40, 110, 300, 430)
TIMER = Box(380, 14, 470, 56)
CARD = Box.around(640, 346, 470, 440)
SERVE = Box(980, 440, 240, 96)


def draw_piece(canvas: Canvas, ingredient: Ingredient, x: float, y: float, angle: float = 0, grow: float = 1) -> None:
    if ingredient.topping:
        canvas.picture(ingredient.topping, x, y, 48, angle=angle, grow=grow)
    else:
        icon(canvas, ingredient, x, y, 44, angle=angle, grow=grow)


@cache
def landing_spots() -> list[complex]:
    """Give the places for pieces, from the pizza's middle. Each is far from those before, so they spread evenly."""
    spots = [cmath.rect(124 * math.sqrt(number / 250), number * GOLDEN_TURN) for number in range(250)]
    room = {spot: 1.6 * (150 - abs(spot)) for spot in spots}  # The crust counts as a neighbour.
    chosen: list[complex] = []
    while len(chosen) < MOST_DRAWN * PIECES:
        chosen.append(max(room, key=room.__getitem__))
        room = {spot: min(gap, abs(spot - chosen[-1])) for spot, gap in room.items()}
    return chosen


class PizzaScene(CounterScene[PizzaCounter]):
    def __init__(self, state: PizzaCounter, staging: Staging) -> None:
        super().__init__(state, staging)
        self._topped = -math.inf
        most = min(int(state.rules.offer.highest), len(state.level.toppings))
        self._slots = [Box.around(x, 654, 140, 100) for _, x in in_a_row(range(most), 640, 152)]
        """Keep a place for each topping that will come, so that no button ever moves from under the mouse."""

    @property
    def keys(self) -> list[Key]:
        offer = self.state.chef.ticket.offer
        toppings = [
            Key(self._slots[slot], Command(pick=slot), *self.staging.bindings.digit(slot), name)
            for slot, name in enumerate(offer)
        ]
        return [*toppings, Key(SERVE, Command(act=True), "", ())]

    @property
    def near_the_end(self) -> bool:
        """Say whether the run is nearly over or, if it has no end, whether the time allowed is at its least."""
        rules, ticket = self.state.rules, self.state.chef.ticket
        if rules.rounds or rules.max_imperfect:
            return (
                ticket.round + 1 >= (rules.rounds or math.inf)
                or self.state.chef.card.imperfect + 1 == rules.max_imperfect
            )
        return ticket.round > 1 and rules.seconds.at(ticket.round - 1) == rules.seconds.final

    def command_for_click(self, x: float, y: float) -> Command | None:
        on_card = self.state.chef.card.grade and CARD.holds(x, y)
        return Command(act=True) if on_card else super().command_for_click(x, y)

    def command_for_press(self, press: Press) -> Command | None:
        goes_on = self.state.chef.card.grade and press.control == "act"
        return Command(act=True) if goes_on else super().command_for_press(press)

    def react(self, event: Event) -> None:
        match event:
            case Ordered():
                self.ordered = self.time
                self.sound("arrive")
            case Topped(ingredient, right):
                self._topped = self.time
                self.flash(ingredient, right)
                self.sound("topping" if right else "refuse")
            case Prompted():
                self.particles.say("Add a topping first!", PIZZA[0], PIZZA[1] + 20, WHITE, 36)
                self.sound("refuse")
            case Served(perfect=True):
                self.cheer(event.coins, CARD.x, CARD.top + 60)
            case Served():
                self.sound("served" if event.points[0] else "wrong")

    def before_tick(self) -> None:
        state, dice = self.state, self.particles.dice
        if (
            state.chef.ticket.round
            and not state.chef.card.grade
            and not state.ending
            and to_seconds(state.ticks_left) < STEAM_SECONDS
        ):
            if state.now % 6 == 0:
                self.particles.drift(
                    "fx/steam", PIZZA[0] + dice.between(-140, 140), PIZZA[1] + dice.between(-120, 80), 84, -110, 0.9
                )
            if to_seconds(state.ticks_left) % 1 == 0:
                self.sound("tick")

    def draw(self, canvas: Canvas) -> None:
        state, grade = self.state, self.state.chef.card.grade
        share = state.ticks_left / state.chef.ticket.ticks_allowed
        face = ("delighted" if grade.perfect else "sad") if grade else "worried" if share < 0.4 else "calm"
        self.draw_room(canvas, EDGE, FRONT, state.chef.ticket.round, face, 940)
        canvas.picture("counter/flour", 1200, 206, 96)
        self._draw_pizza(canvas)
        self._draw_ticket(canvas)
        self._draw_timer(canvas, share)
        for slot in self._slots[len(state.chef.ticket.offer) :]:
            canvas.box(slot, NIGHT, 14, line=None, alpha=0.5)
        self.draw_keys(canvas)
        canvas.text("Next" if grade else "Serve", SERVE.x, SERVE.top + 32, 32)
        keycap(canvas, self.staging.act_keys.get(0, "Space"), SERVE.x, SERVE.bottom - 27, 28)
        self._draw_score(canvas)
        if self.staging.coins:
            self.draw_till(canvas)
        if grade and not state.ending:
            self._draw_card(canvas, grade)
        self.particles.draw(canvas)
        canvas.preload("toppings", lambda: self._preload_toppings(canvas))

    def _draw_pizza(self, canvas: Canvas) -> None:
        dish = self.state.chef.pizza.toppings
        canvas.picture("counter/board", *PIZZA, 400)
        arrived = ease_out((self.time - self.ordered) * 5)
        canvas.picture("counter/pizza", *PIZZA, 360, grow=0.8 + 0.2 * arrived, angle=(1 - arrived) * -60)
        for number in range(max(0, len(dish) - MOST_DRAWN), len(dish)):
            age = self.time - self._topped if number == len(dish) - 1 else 1
            paint = partial(self._draw_topping, canvas, dish[number], number % MOST_DRAWN, age)
            if age < 1:
                paint()
            else:
                canvas.cached(("topping", number % MOST_DRAWN), dish[number], paint)

    def _draw_topping(self, canvas: Canvas, name: str, number: int, age: float) -> None:
        """Draw a topping, whose pieces fall one after another."""
        for piece, spot in enumerate(landing_spots()[number * PIECES :][:PIECES]):
            if (fallen := ease_out((age - piece * 0.02) * 6)) > 0:
                x, y = PIZZA[0] + spot.real, PIZZA[1] + spot.imag - 60 * (1 - fallen)
                draw_piece(canvas, self.state.catalog.ingredients[name], x, y, spot.real * 57 % 360, 1.7 - 0.7 * fallen)

    def _draw_ticket(self, canvas: Canvas) -> None:
        ticket, rules = self.state.chef.ticket, self.state.rules
        panel(canvas, TICKET, WHITE, 12)
        canvas.picture("counter/pin", TICKET.x, TICKET.top + 2, 32)
        heading = f"Order {ticket.round}" + (f" of {rules.rounds}" if rules.rounds else "")
        canvas.text(heading if ticket.round else "Get ready!", TICKET.x, TICKET.top + 42, 28, width=270)
        step = min(80, 328 // max(1, len(ticket.order)))
        for number, name in enumerate(ticket.order):
            y = TICKET.top + 72 + (number + 0.5) * step
            placed = name in self.state.chef.pizza.toppings
            ingredient = self.state.catalog.ingredients[name]
            icon(canvas, ingredient, TICKET.left + 58, y, 68 if step > 60 else 40, alpha=0.3 if placed else 1)
            canvas.text(ingredient.name, TICKET.left + 106, y, 26, MUTED if placed else INK, align="left", width=180)
            if placed:
                canvas.picture("ui/tick", TICKET.left + 74, y + 8, 40)
        for number in range(min(8, rules.max_imperfect or 0)):
            lost = number < self.state.chef.card.imperfect
            canvas.picture("ui/cross" if lost else "fx/heart", TICKET.left + 34 + 33 * number, TICKET.bottom - 24, 30)

    def _draw_timer(self, canvas: Canvas, share: float) -> None:
        panel(canvas, TIMER)
        if self.state.level.lesson and to_seconds(self.state.ticks_left) > NO_HURRY_SECONDS:
            canvas.text("No hurry", TIMER.x, TIMER.y, 30, TEAL)
            return
        seconds = clock_text(self.state.ticks_left) if self.state.chef.ticket.round else ""
        canvas.text(seconds, TIMER.left + 44, TIMER.y, 30, BRICK if share <= 0.25 else INK, width=66)
        bar(canvas, Box(TIMER.left + 88, TIMER.y - 10, TIMER.width - 108, 20), share, urgency_colour(share))

    def _draw_score(self, canvas: Canvas) -> None:
        box, score = Box(980, 262, 240, 110), self.state.chef.score.points
        canvas.box(box, NIGHT, 22, line=None)
        canvas.text(f"{score:,}", box.x, box.top + 42, 44, WHITE, width=210)
        best = self.staging.best
        canvas.text(
            "New best!" if score > best > 0 else f"Best {max(best, score):,}",
            box.x,
            box.bottom - 24,
            20,
            GOLD if score > best > 0 else MINT,
        )

    def _draw_card(self, canvas: Canvas, grade: Grade) -> None:
        rules, card = self.state.rules, self.state.chef.card
        panel(canvas, CARD, CREAM, 24)
        heading = "Perfect!" if grade.perfect else "Not quite" if grade.points else "Oh dear"
        canvas.text(
            heading, CARD.x, CARD.top + 48, 56, GOLD if grade.perfect else WHITE if grade.points else RED, outline=INK
        )
        lines = (
            (f"Right x {grade.right}", grade.right * rules.right_points),
            (f"Wrong x {grade.wrong}", -grade.wrong * rules.wrong_points),
            (f"Missing x {grade.missing}", -grade.missing * rules.missing_points),
            ("Speed", grade.time_points),
            ("Perfect", grade.perfect * rules.perfect_points),
        )
        for number, (what, points) in enumerate(lines):
            y = CARD.top + 116 + number * 38
            colour = BRICK if points < 0 else INK if points else MUTED
            canvas.text(what, CARD.left + 50, y, 26, colour, align="left")
            canvas.text(f"{points:+}" if points else "0", CARD.right - 50, y, 26, colour, align="right")
        canvas.fill(Box(CARD.left + 44, CARD.top + 298, CARD.width - 88, 3), SAND)
        itemised = sum(points for _, points in lines)
        note = " (never below 0)" if itemised < 0 else " (with items)" if itemised != grade.points else ""
        canvas.text("This pizza" + note, CARD.left + 50, CARD.top + 334, 26, TEAL, align="left", width=290)
        canvas.text(str(grade.points), CARD.right - 50, CARD.top + 334, 44, align="right")
        going_on = "for the results" if card.ending else "for the next order"
        canvas.text(
            f"{self.staging.act_keys.get(0, 'Space')} or click {going_on}",
            CARD.x,
            CARD.bottom - 40,
            20,
            MUTED,
            width=420,
        )

    def _preload_toppings(self, canvas: Canvas) -> Preload:
        landing_spots()
        yield from preload_pictures(canvas, {"ui/tick": 40, "fx/steam": 84})
        for name in self.state.level.toppings:
            ingredient = self.state.catalog.ingredients[name]
            draw_piece(canvas, ingredient, 0, 0)
            for size in (68, 58):
                icon(canvas, ingredient, 0, 0, size)
            yield from preload_letters(canvas, ingredient.name, 26, 17)
        yield from preload_letters(canvas, string.digits + ",", 15, 20, 44)
        self._draw_card(canvas, Grade(1, 1, 1, 1, False, 0))
