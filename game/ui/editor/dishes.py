"""Shows the card on which a kitchen's dishes are ticked, with the steps of the one in focus."""

from functools import partial

from game.studio.editor import dishes
from game.studio.editor.form import Form
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BRICK, INK, MUTED, TEAL
from game.ui.draw.geometry import Box, in_a_row
from game.ui.editor.checklist import draw_tick_box
from game.ui.editor.form_card import FormCard
from game.ui.scenes.food import draw_item
from game.ui.scenes.step_trees import trees_of
from game.ui.scenes.steps import draw_key, draw_tree, scale_in
from game.ui.screens.screen import Window
from game.ui.widgets.controls import Card, Choice
from game.ui.widgets.pager import Pager

COLUMNS, ROWS = 2, 9
SALADS = {False: "No", True: "Yes"}


class DishList(FormCard):
    def __init__(self, window: Window, form: Form) -> None:
        super().__init__(window, form, "Dishes", 1240, 660)
        review = form.review()
        self.offers = dishes.offers(review)
        self._stations = [tile.station for tile in review.map.stations.values()]
        listed = dishes.listed_dishes(form.history.draft)
        names = [*(name for name in dict.fromkeys(listed) if name not in self.offers), *self.offers]
        self._pager = Pager(self, names, COLUMNS * ROWS)
        self.showing = names[0] if names else ""
        self.build()

    def build(self) -> None:
        card, form = self.card, self.form
        for number, name in enumerate(self._pager.shown):
            box = Box(card.left + 24 + number // ROWS * 314, card.top + 38 + number % ROWS * 59, 304, 49)
            self.add(Card(box, partial(self._draw_entry, name), partial(self._toggle, name), name))
        self._pager.add_buttons(card.left + 330, card.bottom - 51)
        box, choose = Box(card.left + 664, card.bottom - 78, 340, 54), partial(dishes.choose_random_salads, form)
        salads = self.add(Choice(box, SALADS, dishes.wants_random_salads(form), choose, label="Random salads"))
        if not dishes.listed_dishes(form.history.draft):
            salads.value, salads.enabled = True, False
        self.add_done_button()

    def _toggle(self, name: str) -> None:
        dishes.toggle_dish(self.form, name)
        self.rebuild()

    def _draw_entry(self, name: str, canvas: Canvas, box: Box) -> None:
        draw_tick_box(canvas, box.left + 26, box.y, name in dishes.listed_dishes(self.form.history.draft))
        left, width = box.left + 50, box.width - 104
        if not (offer := self.offers.get(name)):
            canvas.text(name, left, box.y, 18, BRICK, align="left", width=width)
            return
        lacks = offer.lacks
        state = f"Lacks {lacks[0]} and {len(lacks) - 1} more" if lacks[2:] else _verdict(lacks, "Can be made here")
        canvas.text(offer.menu.dish_name(name), left, box.y - 9, 18, align="left", width=width)
        canvas.text(state, left, box.y + 11, 13, MUTED if lacks else TEAL, align="left", width=width)
        draw_item(canvas, offer.menu, offer.menu.dishes[name], box.right - 30, box.y, 34)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.focus and self.focus.label in self._pager.shown:
            self.showing = self.focus.label
        box = Box(self.card.left + 664, self.card.top + 38, 552, 380)
        if offer := self.offers.get(self.showing):
            canvas.cached("dish in focus", (self, self.showing), partial(self._draw_steps, canvas, offer, box))
            words = _verdict(offer.lacks, "This kitchen can make it") + "."
            canvas.paragraph(
                words, Box(box.left, box.bottom + 40, box.width, 52), 18, INK if offer.lacks else TEAL, "centre"
            )
        canvas.paragraph(self._note(), Box(box.left, box.bottom + 106, box.width, 44), 15, MUTED, "centre")

    def _note(self) -> str:
        """Say what customers will order, or why a listed dish that is not on offer cannot be."""
        listed = dishes.listed_dishes(self.form.history.draft)
        if self.showing in listed and self.showing not in self.offers:
            return self.form.error_in((*dishes.RECIPES, listed.index(self.showing)))
        if not listed:
            return "With nothing ticked, customers order random salads. Tick a dish, and the problems say what to add."
        if dishes.wants_random_salads(self.form):
            return "Customers order the ticked dishes, and random salads from the crates of vegetables."
        return "Customers order only the ticked dishes."

    def _draw_steps(self, canvas: Canvas, offer: dishes.Offer, box: Box) -> None:
        """Draw the dish's tree, and under it the first parts that it had no room for."""
        first, *others = trees_of(offer.menu, self.showing, self._stations)
        cards = [(first, box._replace(height=box.height * 0.55) if others else box)]
        for tree, x in in_a_row(others[:2], box.x, box.width / 2 + 3):
            cards.append((tree, Box.around(x, box.bottom - 82, box.width / len(others[:2]) - 3, 164)))
        for tree, card in cards:
            draw_tree(canvas, offer.menu, tree, card, scale_in(tree, card))
        draw_key(canvas, offer.menu, [tree for tree, _ in cards], Box(box.left, box.bottom + 2, box.width, 36))


def _verdict(lacks: list[str], otherwise: str) -> str:
    return "Lacks " + " and ".join(filter(None, [", ".join(lacks[:-1]), lacks[-1]])) if lacks else otherwise
