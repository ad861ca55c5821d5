"""Follows an SVG's clones, patterns, masks, clips, filters and markers, as resvg will when it draws.

resvg recurses along them unchecked: a loop or a long chain ends the process, and one that doubles at each
step never returns.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.content.art.document import Document, Element
from game.content.art.flaws import BadPicture
from game.content.art.styles import EFFECTS, MARKERS, PAINTS

MAX_DEPTH = 2500
MAX_DRAWN = 1_000_000

_INHERITED = (*PAINTS, *MARKERS)
_SHAPES = "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"
_NOT_DRAWN_IN_PLACE = "pattern", "mask", "clipPath", "marker", "filter", "linearGradient", "radialGradient", "stop"
_LINK = re.compile(r"url\(#(\w+)\)")


class _Instance(NamedTuple):
    """Stands for an element as drawn in one place: a clone inherits from its <use>, not from its parent."""

    element: Element
    inherited: tuple[str, ...]


@dataclass(slots=True)
class _Visit:
    instance: _Instance
    steps: Iterator[tuple[_Instance, int]]
    times: int = 1
    depth: int = 1
    drawn: int = 1

    def include(self, inner: "_Visit", times: int) -> None:
        self.depth = max(self.depth, inner.depth + 1)
        self.drawn += inner.drawn * times


def drawing_depth(document: Document, by_id: dict[str, Element]) -> int:
    """Return how deep resvg will recurse. Loops are cut and noted; what is too deep or too much raises BadPicture."""
    return _Walk(document, by_id).depth() if by_id else document.nesting


class _Walk:
    def __init__(self, document: Document, by_id: dict[str, Element]) -> None:
        self._document, self._by_id = document, by_id
        self._in_place: dict[Element | None, tuple[str, ...]] = {None: ("",) * len(_INHERITED)}
        for element in document.elements:
            self._in_place[element] = _inherit(element, self._in_place[element.parent])
        self._entered: Counter[_Instance] = Counter()

    def depth(self) -> int:
        first = self._enter(_Instance(self._document.root, self._in_place[self._document.root]), 1)
        path, done = [first], dict[_Instance, _Visit]()
        while path:
            visit = path[-1]
            if len(path) + visit.depth - 1 > MAX_DEPTH:
                message = f"clones, patterns, masks or the like are nested past the limit of {MAX_DEPTH} deep here."
                raise BadPicture(f"{message} Flatten them.", visit.instance.element.line)
            if visit.drawn > MAX_DRAWN:
                message = f"with its clones, patterns and masks, this is over the limit of {MAX_DRAWN:,} shapes."
                raise BadPicture(f"{message} Simplify it.", visit.instance.element.line)
            if (step := next(visit.steps, None)) is None:
                done[visit.instance] = path.pop()
                self._entered[visit.instance] -= 1
                if path:
                    path[-1].include(visit, visit.times)
            elif step[0] in done:
                visit.include(done[step[0]], step[1])
            else:
                path.append(self._enter(*step))
        return first.depth

    def _enter(self, instance: _Instance, times: int) -> _Visit:
        self._entered[instance] += 1
        return _Visit(instance, self._steps(*instance), times)

    def _steps(self, element: Element, inherited: tuple[str, ...]) -> Iterator[tuple[_Instance, int]]:
        """Yield what is drawn in order to draw an element, and how many times."""
        for child in element.children:
            yield _Instance(child, _inherit(child, inherited)), int(child.tag not in _NOT_DRAWN_IN_PLACE)
        for name, target in self._links(element, inherited):
            is_clone = name == "href" and element.tag == "use"
            linked = _Instance(target, _inherit(target, inherited) if is_clone else self._in_place[target])
            if self._entered[linked]:
                element.attributes[name] = "none"
                self._document.note(f"this {name} leads back to itself, and is left out. Break the loop.", element.line)
            else:
                yield linked, _corners(element) if name == "marker-mid" else 1

    def _links(self, element: Element, inherited: tuple[str, ...]) -> Iterator[tuple[str, Element]]:
        values = [(name, element.attributes.get(name, "")) for name in EFFECTS]
        if element.tag in _SHAPES:
            values += zip(_INHERITED, inherited, strict=True)
        for name, value in values:
            if "url(" in value:
                yield from ((name, self._by_id[link]) for link in _LINK.findall(value) if link in self._by_id)
        if target := self._by_id.get(element.attributes.get("href", "")[1:]):
            yield "href", target


def _inherit(element: Element, outer: tuple[str, ...]) -> tuple[str, ...]:
    """Return the links among an element's paints and markers, given those of what holds it."""
    links = []
    for name, outer_link in zip(_INHERITED, outer, strict=True):
        value = element.attributes.get(name, "inherit")
        if value.startswith("context-") and name in PAINTS:
            value = outer[PAINTS.index(value.removeprefix("context-"))]
        links.append(outer_link if value == "inherit" else value if value.startswith("url(") else "")
    return tuple(links)


def _corners(shape: Element) -> int:
    """Estimate about how many corners a shape has."""
    outline = shape.attributes.get("d") or shape.attributes.get("points", "")
    return max(1, len(re.findall(r"[\d.]+", outline)) // 2)
