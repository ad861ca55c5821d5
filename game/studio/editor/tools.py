"""Applies the editor's tools to a draft, in tiles. One drag is one step of history."""

from typing import Literal

from game.content.kitchen.map import Mirror, Place
from game.studio.editor import shapes
from game.studio.editor.draft import Draft, Edge, Ink, Patch
from game.studio.editor.history import History

Tool = Literal["brush", "line", "rectangle", "fill", "eraser", "eyedropper", "select"]


class Toolbox:
    def __init__(self, history: History) -> None:
        self.history = history
        self.tool: Tool = "brush"
        self.ink: Ink = "#"
        self.mirror: Mirror | None = None
        self.selection: tuple[Place, Place] | None = None
        self.clipboard: Patch = {}
        self.pasting = False
        self.dragged: Tool | Edge | Literal["move"] | None = None
        self._start = self._last = (0, 0)
        self._lifted: Patch = {}

    def choose(self, tool: Tool) -> None:
        self.release()
        self.tool, self.pasting = tool, False
        if tool != "select":
            self.selection = None

    @property
    def dragging(self) -> bool:
        return self.dragged is not None

    def ghost(self, place: Place) -> Patch:
        """Return what a click here would paint."""
        if self.pasting:
            return self._mirrored(shapes.moved(self.clipboard, *place))
        painting = self.tool in ("brush", "line", "rectangle", "fill") and self.history.draft.holds(place)
        return self._mirrored({place: self.ink}) if painting and not self.dragging else {}

    def _mirrored(self, patch: Patch) -> Patch:
        return shapes.mirrored(self.history.base, patch, self.mirror)

    def press(self, place: Place, tool: Tool | Edge | None = None) -> None:
        """Begin a drag: with the chosen tool, with the tool given, or of one of the kitchen's edges."""
        self.release()
        if self.pasting and not tool:
            self.history.commit(self.history.base.painted(self.ghost(place)))
            self.pasting = False
            return
        self.dragged, self._start, self._last = tool or self.tool, place, place
        if self.dragged == "select" and place in self._selected():
            self.dragged, self._lifted = "move", self._copy()
        self.drag(place)

    def drag(self, place: Place, *, hollow: bool = False) -> None:
        history, base, start = self.history, self.history.base, self._start
        dx, dy = place[0] - start[0], place[1] - start[1]
        match self.dragged:
            case "brush":
                history.draft = self._paint(history.draft, shapes.line(self._last, place))
            case "eraser":
                history.draft = history.draft.erased(self._mirrored(dict.fromkeys(shapes.line(self._last, place), ".")))
            case "line":
                history.draft = self._paint(base, shapes.line(start, place))
            case "rectangle":
                history.draft = self._paint(
                    base, shapes.rectangle(_near(base, start), _near(base, place), hollow=hollow)
                )
            case "fill":
                history.draft = self._paint(base, shapes.flood(base, place))
            case "eyedropper" if base.holds(place):
                self.ink = base.ink_at(place)
            case "select":
                self.selection = _inside(base, start), _inside(base, place)
            case "move":
                put_down = self._mirrored(shapes.moved(self._lifted, dx, dy))
                history.draft = base.erased(self._mirrored(self._lifted)).painted(put_down) if dx or dy else base
                (left, top), (right, bottom) = min(self._lifted), max(self._lifted)
                self.selection = (left + dx, top + dy), (right + dx, bottom + dy)
            case "left" | "right" | "top" | "bottom" as edge:
                history.draft = base.resized(edge, {"left": -dx, "right": dx, "top": -dy, "bottom": dy}[edge])
                self.selection = None
        self._last = place

    def _paint(self, draft: Draft, places: list[Place]) -> Draft:
        return draft.painted(self._mirrored(dict.fromkeys(places, self.ink)))

    def release(self) -> None:
        if self.dragged == self.tool == "eyedropper":
            self.tool = "brush"
        self.dragged = None
        self.history.commit()

    def cancel(self) -> bool:
        """Drop a drag, a paste or the selection. Return False if there was none."""
        busy = self.dragging or self.pasting or self.selection is not None
        self.history.draft = self.history.base
        self.dragged = None
        self.pasting = False
        self.selection = None
        return busy

    def _selected(self) -> list[Place]:
        places = shapes.rectangle(*self.selection) if self.selection else []
        return [place for place in places if self.history.draft.holds(place)]

    def _copy(self) -> Patch:
        return {place: self.history.draft.ink_at(place) for place in self._selected()}

    def select_all(self) -> None:
        self.choose("select")
        self.selection = (0, 0), (self.history.draft.width - 1, self.history.draft.height - 1)

    def copy(self) -> None:
        if patch := self._copy():
            left, top = min(patch)
            self.clipboard = shapes.moved(patch, -left, -top)

    def delete(self) -> None:
        self.release()
        self.history.commit(self.history.draft.erased(self._mirrored(self._copy())))

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self) -> None:
        """Begin to paste: the clipboard follows the cursor until a click puts it down."""
        self.release()
        self.pasting, self.selection = bool(self.clipboard), None


def _inside(draft: Draft, place: Place) -> Place:
    return min(max(place[0], 0), draft.width - 1), min(max(place[1], 0), draft.height - 1)


def _near(draft: Draft, place: Place) -> Place:
    """Clamp a place to at most one tile outside the kitchen, however far the mouse has gone."""
    return min(max(place[0], -1), draft.width), min(max(place[1], -1), draft.height)
