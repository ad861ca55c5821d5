"""Shows a long list a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, Protocol, TypeVar

from game.ui.draw.geometry import Box
from game.ui.widgets.controls import Button

T = TypeVar("T")


class PagedScreen(Protocol):
    """Describes the screen that a pager adds its buttons to, and rebuilds when the page turns."""

    def add(self, widget: Button) -> Button: ...
    def rebuild(self) -> None: ...


class Pager(Generic[T]):
    def __init__(self, screen: PagedScreen, items: Sequence[T], size: int, showing: int = 0) -> None:
        """Open at the page that holds the item numbered `showing`."""
        self._screen, self._items, self._size = screen, items, size
        self.page, self.pages = showing // size, max(1, -(-len(items) // size))

    @property
    def shown(self) -> Sequence[T]:
        return self._items[self.page * self._size :][: self._size]

    def add_buttons(self, x: float, y: float) -> None:
        if self.pages > 1:
            self._screen.add(Button(Box.around(x - 100, y, 150, 54), "Previous", partial(self.turn, -1)))
            more = f"Next ({self.page + 1}/{self.pages})"
            self._screen.add(Button(Box.around(x + 80, y, 190, 54), more, partial(self.turn, 1)))

    def turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        self._screen.rebuild()
