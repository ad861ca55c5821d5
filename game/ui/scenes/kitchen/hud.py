"""The strip under the kitchen: a card for each chef, and what the team shares."""

import itertools
from functools import lru_cache, partial
from typing import NamedTuple

from game.content.schema.catalog import Assist, Booster, ShopItem
from game.sim.ecs.ticks import NEVER, TICKS_PER_SECOND, to_ticks
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.state import Kitchen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, CHEFS, CREAM, GOLD, INK, MINT, MUTED, NIGHT, RED, SAND, TEAL, WHITE
from game.ui.draw.geometry import Box
from game.ui.scenes.food import draw_item
from game.ui.scenes.scene import pulse
from game.ui.widgets.parts import badge, bar, clock_text, icon

HUD_HEIGHT = 88
CENTRE_WIDTH = 180
CLOCK_ROOM = 128
BUFF_BAR = 30


class _Card(NamedTuple):
    box: Box
    roomy: bool
    track: Box
    """This is the bar under the chef's clock."""
    hands: tuple[Box, ...]


class _Layout(NamedTuple):
    cards: list[_Card]
    centre: Box
    clock: _Card | None
    """This is the card of the one clock that a team shares."""


def _layout_of(kitchen: Kitchen, bounds: Box) -> _Layout:
    chefs, rules = len(kitchen.chefs), kitchen.rules
    return _layout(chefs, rules.hands, bounds, kitchen.shares_clock and rules.has_clocks and chefs > 1)


@lru_cache(maxsize=4)
def _layout(chefs: int, hands: int, bounds: Box, one_clock: bool) -> _Layout:
    middle = Box.around(640 + (220 if chefs == 1 else 0), bounds.bottom - 45, CENTRE_WIDTH + CLOCK_ROOM * one_clock, 66)
    box = Box(middle.left, middle.top - 2, CLOCK_ROOM - 4, 70)
    clock = _Card(box, True, Box(box.left + 14, box.bottom - 22, box.width - 28, 10), ()) if one_clock else None
    cards = [_card(chefs, chef, hands, middle, one_clock) for chef in range(chefs)]
    return _Layout(cards, Box(middle.right - CENTRE_WIDTH, middle.top, CENTRE_WIDTH, middle.height), clock)


def _card(chefs: int, chef: int, hands: int, middle: Box, one_clock: bool) -> _Card:
    """Lay out a chef's card. Half the cards are left of the middle, and half right of it."""
    roomy = chefs <= 2
    width, gap, hand, clock = (400, 36, 50, 96) if roomy else (268, 4, 40, 54)
    if one_clock:
        width, clock = width - CLOCK_ROOM // (2 if roomy else 4), 0
    slot = chef - (chefs + 1) // 2
    box = Box(slot * (width + gap) + (middle.right + gap if slot >= 0 else middle.left), middle.top - 2, width, 70)
    first = Box(box.right - 8 - hand * hands, box.y - hand / 2 + 2, hand - 4, hand - 4)
    track = Box(first.left - clock - 8, box.bottom - 24, clock, 10)
    return _Card(box, roomy, track, tuple(first.moved(number * hand, 0) for number in range(hands)))


def draw_hud(canvas: Canvas, kitchen: Kitchen, coins: bool) -> None:
    ledger, chefs = kitchen.ledger, kitchen.chefs
    cards, centre, clock = _layout_of(kitchen, canvas.bounds)
    for chef, card in zip(chefs, cards, strict=True):
        look = card, chef.score.points, chef.clock.running, kitchen.held(chef.hands)
        canvas.cached(("card", chef.entity), look, partial(_draw_card, canvas, kitchen, chef, card))
        if not clock:
            _show_clock(canvas, kitchen, chef.clock.deadline, card, CHEFS[chef.index])
    if clock:
        canvas.box(clock.box, CREAM, 18)
        _show_clock(canvas, kitchen, max(chef.clock.deadline for chef in chefs), clock, TEAL)
    shared = centre, kitchen.scores, ledger.coins, ledger.combo, ledger.served, ledger.walkouts
    canvas.cached("team", shared, partial(_draw_centre, canvas, kitchen, centre, coins))
    _draw_buffs(canvas, kitchen, cards, centre)


def preload_hands(canvas: Canvas, kitchen: Kitchen) -> None:
    for line in (INK, SAND):
        canvas.box(_layout_of(kitchen, canvas.bounds).cards[0].hands[0], WHITE, 10, line=line)


def _draw_card(canvas: Canvas, kitchen: Kitchen, chef: KitchenChef, card: _Card) -> None:
    box, roomy = card.box, card.roomy
    canvas.box(box, CREAM if chef.clock.running else SAND, 18)
    badge(canvas, chef.index, box.left + (36 if roomy else 24), box.y, 54 if roomy else 36)
    left = box.left + (70 if roomy else 46)
    name, room = kitchen.setup.name_of(chef.index), card.track.left - 4 - left
    canvas.text(
        name if roomy else name.removesuffix(" bot"), left, box.top + 17, 15, MUTED, align="left", width=room + 4
    )
    colour = BRICK if chef.score.points < 0 else INK
    canvas.text(str(chef.score.points), left, box.top + 44, 34 if roomy else 26, colour, align="left", width=room)
    for number, (hand, item) in enumerate(itertools.zip_longest(card.hands, kitchen.held(chef.hands))):
        if item:
            canvas.box(hand, WHITE, 10, line=INK if number == 0 else SAND)
            draw_item(canvas, kitchen.menu, item, hand.x, hand.y, 34 if roomy else 26)
        else:
            canvas.box(hand, SAND, 10, line=None)


def _show_clock(canvas: Canvas, kitchen: Kitchen, deadline: int, card: _Card, colour: str) -> None:
    if deadline < NEVER:
        ticks = deadline - kitchen.now
        time = card, -ticks // TICKS_PER_SECOND, pulse(ticks)
        canvas.cached(("clock", colour), time, partial(_draw_clock, canvas, kitchen, ticks, card, colour))


def _draw_clock(canvas: Canvas, kitchen: Kitchen, ticks: int, card: _Card, colour: str) -> None:
    beat, size = pulse(ticks), 34 if not card.hands else 24 if card.roomy else 20
    canvas.text(clock_text(ticks), card.track.x, card.box.top + 27, size, BRICK if beat > 1 else INK, grow=beat)
    bar(canvas, card.track, ticks / to_ticks(kitchen.rules.chef_seconds), RED if beat > 1 else colour)


def _draw_buffs(canvas: Canvas, kitchen: Kitchen, cards: list[_Card], centre: Box) -> None:
    """Draw each buff on its chef's card, or over the centre if it is the whole kitchen's."""
    shown: dict[int | None, int] = {}
    for (chef, source), buff in {(buff.boost.chef, buff.boost.source): buff.lifetime for buff in kitchen.buffs}.items():
        table, _, name = source.partition(".")
        box = centre.moved(0, -8) if chef is None else cards[chef].box
        place = shown[chef] = shown.get(chef, -1) + 1
        left = max(1, round(BUFF_BAR * (buff.deadline - kitchen.now) / (buff.deadline - buff.since)))
        share = left / BUFF_BAR if buff.deadline < NEVER else None
        paint = partial(
            draw_buff,
            canvas,
            getattr(kitchen.catalog, table)[name],
            chef,
            share,
            box.right - 30 - place * 38,
            box.top - 6,
        )
        canvas.cached(("buff", chef, place), (source, share, box), paint)


def draw_buff(
    canvas: Canvas, source: Booster | ShopItem | Assist, chef: int | None, share: float | None, x: float, y: float
) -> None:
    """Draw a buff's icon, with a bar for the `share` of its time that is left, unless it lasts all round."""
    canvas.box(Box.around(x, y, 34, 34), WHITE, 17, thickness=2)
    icon(canvas, source, x, y, 24)
    if share is not None:
        bar(canvas, Box.around(x, y + 16, BUFF_BAR, 6), share, TEAL if chef is None else CHEFS[chef])


def _draw_centre(canvas: Canvas, kitchen: Kitchen, box: Box, coins: bool) -> None:
    ledger, most = kitchen.ledger, kitchen.rules.max_walkouts
    canvas.box(box, NIGHT, 24, line=None)
    upper, lower = box.top + 20, box.bottom - 19
    if kitchen.setup.versus:
        canvas.picture("ui/versus", box.x, box.y if not most else upper, 64 if not most else 44)
    elif len(kitchen.chefs) > 1 and not kitchen.rules.orders:
        canvas.text("Team", box.left + 18, upper, 16, MINT, align="left")
        canvas.text(str(sum(kitchen.scores)), box.right - 18, upper, 26, WHITE, align="right", width=96)
    else:
        canvas.text("Served", box.left + 18, upper, 16, MINT, align="left")
        canvas.text(
            f"{ledger.served}/{kitchen.rules.orders}" if kitchen.rules.orders else str(ledger.served),
            box.right - 18,
            upper,
            26,
            WHITE,
            align="right",
        )
    if most:
        canvas.text("Walk-outs", box.left + 18, lower, 16, MINT, align="left", width=90)
        canvas.text(f"{ledger.walkouts}/{most}", box.right - 18, lower, 20, GOLD, align="right")
    elif coins:
        canvas.picture("fx/coin", box.left + 28, lower, 24)
        canvas.text(str(ledger.coins), box.left + 44, lower, 20, WHITE, align="left", width=76)
        canvas.text(f"x{ledger.combo}", box.right - 18, lower, 22, GOLD, align="right")
    elif not kitchen.setup.versus:
        canvas.text("Walk-outs", box.left + 18, lower, 16, MINT, align="left", width=90)
        canvas.text(str(ledger.walkouts), box.right - 18, lower, 20, GOLD, align="right")
