"""What a level asks of its players: how long it lasts, and the scores for its stars."""

from game.content.levels import BurgerLevel, Level, PizzaLevel
from game.errors import counted
from game.sim.ecs.ticks import to_ticks
from game.sim.shared.state import RoundState
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOLD, NIGHT
from game.ui.draw.geometry import Box, in_a_row
from game.ui.widgets.parts import clock_text, stars


def round_length(level: Level) -> str:
    if isinstance(level, PizzaLevel):
        if slips := level.rules.max_imperfect:
            return f"Ends at {counted(slips, 'imperfect pizza')}"
        return counted(level.rules.rounds, "order") if level.rules.rounds else "Endless"
    if level.rules.orders:
        return counted(level.rules.orders, "order")
    if isinstance(level, BurgerLevel):
        return f"{clock_text(to_ticks(level.rules.round_seconds))}, plus bonus time"
    if level.rules.max_walkouts:
        return f"Ends at {counted(level.rules.max_walkouts, 'walk-out')}"
    return f"{clock_text(to_ticks(level.rules.chef_seconds))} on the clock"


def draw_star_targets(canvas: Canvas, level: Level, chefs: int, earned: int, middle: float, y: float) -> None:
    for number, (target, x) in enumerate(in_a_row(level.star_labels(chefs), middle, 140)):
        canvas.picture("ui/star" if number < earned else "ui/star_empty", x - 42, y, 40)
        canvas.text(target, x - 18, y, 24, align="left", width=84)


def draw_star_meter(canvas: Canvas, state: RoundState, x: float, y: float) -> None:
    """Draw the stars that the score has reached, over the score for the next."""
    targets, score = state.setup.level.star_targets(len(state.chefs)), sum(state.scores)
    ahead = [target for target in targets if score < target]

    def paint() -> None:
        canvas.box(Box.around(0, 0, 58, 44), NIGHT, 12, line=None)
        stars(canvas, len(targets) - len(ahead), 0, -9, 18)
        canvas.text(f"{ahead[0]:,}" if ahead else "Top!", 0, 11, 14, GOLD, width=50)

    if targets:
        canvas.cached("star meter", len(ahead), paint, x, y)
