"""The strip under the kitchen: a card for each chef, and what the team shares."""

from functools import partial

from game.content.catalog import Assist, Booster, ShopItem
from game.ecs.ticks import NEVER, TICKS_PER_SECOND, to_ticks
from game.modes.kitchen.components import Chef
from game.modes.kitchen.state import Kitchen
from game.ui.colours import BRICK, CHEFS, CREAM, GOLD, INK, MINT, MUTED, NIGHT, RED, SAND, TEAL, WHITE
from game.ui.draw.canvas import Canvas
from game.ui.draw.geometry import Box
from game.ui.parts import badge, bar, clock_text, icon
from game.ui.scenes.kitchen.figures import draw_item
from game.ui.scenes.scene import pulse

HUD_HEIGHT = 88
CENTRE_WIDTH = 180


def card_box(kitchen: Kitchen, chef: int, bounds: Box) -> Box:
    """Half the cards are left of the centre, and half right of it."""
    count = len(kitchen.chefs)
    width, gap = (400, 36) if count <= 2 else (268, 4)
    slot = chef - (count + 1) // 2
    left = 640 + slot * (width + gap) + (CENTRE_WIDTH / 2 + gap if slot >= 0 else -CENTRE_WIDTH / 2)
    return Box(left + (220 if count == 1 else 0), bounds.bottom - 80, width, 70)


def draw_hud(canvas: Canvas, kitchen: Kitchen, coins: bool) -> None:
    bounds, ledger = canvas.bounds, kitchen.ledger
    for chef in kitchen.chefs:
        cook, ticks = chef.cook, chef.cook.deadline - kitchen.now
        box = card_box(kitchen, cook.index, bounds)
        state = (box, cook.score, cook.working, -ticks // TICKS_PER_SECOND, pulse(ticks), tuple(chef.hands.items))
        canvas.seldom(("card", cook.index), state, partial(_draw_card, canvas, kitchen, chef, box))
        _draw_buffs(canvas, kitchen, cook.index, box)
    centre = Box.around(640 + (220 if len(kitchen.chefs) == 1 else 0), bounds.bottom - 45, CENTRE_WIDTH, 66)
    shared = centre, kitchen.scores, ledger.coins, ledger.combo, ledger.served, ledger.walkouts
    canvas.seldom("team", shared, partial(_draw_centre, canvas, kitchen, centre, coins))
    _draw_buffs(canvas, kitchen, None, centre.moved(0, -8))


def _draw_card(canvas: Canvas, kitchen: Kitchen, chef: Chef, box: Box) -> None:
    cook, roomy = chef.cook, box.width > 300
    canvas.box(box, CREAM if cook.working else SAND, 18)
    badge(canvas, cook.index, box.left + (36 if roomy else 24), box.y, 54 if roomy else 36)
    left, slot = box.left + (70 if roomy else 46), 50 if roomy else 40
    hands_left = box.right - 8 - slot * kitchen.rules.hands
    clock_width = 96 if roomy else 54
    room = hands_left - clock_width - 12 - left
    name = kitchen.setup.name_of(cook.index)
    canvas.text(
        name if roomy else name.removesuffix(" bot"), left, box.top + 17, 15, MUTED, align="left", width=room + 4
    )
    canvas.text(
        str(cook.score),
        left,
        box.top + 44,
        34 if roomy else 26,
        BRICK if cook.score < 0 else INK,
        align="left",
        width=room,
    )
    if cook.deadline < NEVER:
        ticks = cook.deadline - kitchen.now
        track = Box(hands_left - clock_width - 8, box.bottom - 24, clock_width, 10)
        beat = pulse(ticks)
        canvas.text(
            clock_text(ticks), track.x, box.top + 27, 24 if roomy else 20, BRICK if beat > 1 else INK, grow=beat
        )
        bar(canvas, track, ticks / to_ticks(kitchen.rules.chef_seconds), RED if beat > 1 else CHEFS[cook.index])
    for number in range(kitchen.rules.hands):
        hand = Box(hands_left + number * slot, box.y - slot / 2 + 2, slot - 4, slot - 4)
        if number < len(chef.hands.items):
            canvas.box(hand, WHITE, 10, line=INK if number == 0 else SAND)
            draw_item(
                canvas, chef.hands.items[number], kitchen.catalog.ingredients, hand.x, hand.y, 34 if roomy else 26
            )
        else:
            canvas.box(hand, SAND, 10, line=None)


def _draw_buffs(canvas: Canvas, kitchen: Kitchen, chef: int | None, card: Box) -> None:
    """A chef's own, or the whole kitchen's."""
    buffs = {buff.source: buff for buff in kitchen.buffs.live if buff.cook == chef}
    for number, buff in enumerate(buffs.values()):
        table, _, name = buff.source.partition(".")
        share = (buff.deadline - kitchen.now) / (buff.deadline - buff.since) if buff.deadline < NEVER else None
        draw_buff(
            canvas, getattr(kitchen.catalog, table)[name], chef, share, card.right - 30 - number * 38, card.top - 6
        )


def draw_buff(
    canvas: Canvas, source: Booster | ShopItem | Assist, chef: int | None, share: float | None, x: float, y: float
) -> None:
    """`share` is of its time left, unless it lasts all round."""
    canvas.box(Box.around(x, y, 34, 34), WHITE, 17, thickness=2)
    icon(canvas, source, x, y, 24)
    if share is not None:
        bar(canvas, Box(x - 15, y + 13, 30, 6), share, TEAL if chef is None else CHEFS[chef])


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
