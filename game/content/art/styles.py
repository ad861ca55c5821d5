"""Settles every element's style as a browser would, and writes it as plain attributes that resvg knows."""

import re
from functools import lru_cache
from urllib.parse import unquote

from game.content.art.colours import plain_colour
from game.content.art.css import Declaration, declarations_by_element
from game.content.art.document import Document, Element
from game.content.problems import quoted

PAINTS = "fill", "stroke"
MARKERS = "marker-start", "marker-mid", "marker-end"
EFFECTS = "clip-path", "mask", "filter"
MAX_VARIABLE_LETTERS = 1000

_COLOURS = "color", "stop-color", "flood-color", "lighting-color", "background-color"
_KINDS_LINKED = {
    **dict.fromkeys(PAINTS, ("linearGradient", "radialGradient", "pattern")),
    **dict.fromkeys(MARKERS, ("marker",)),
    "clip-path": ("clipPath",),
    "mask": ("mask",),
    "filter": ("filter",),
}
_READ_ONLY_AS_STYLE = "mix-blend-mode", "isolation"
_NOT_DRAWN = {("vector-effect", "non-scaling-stroke"), ("transform-box", "fill-box"), ("transform-box", "stroke-box")}
_CHECKED = {*_KINDS_LINKED, *_COLOURS, *(name for name, _ in _NOT_DRAWN)}
_PROPERTY = re.compile(
    r"(fill|stroke|stop|flood|clip|color-interpolation|transform)(-[a-z]+)?|(shape|image)-rendering"
    r"|opacity|display|visibility|overflow|paint-order|mask-type|font-size|c[xy]|r[xy]?"
)
_URL = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^()]*))\s*\)""", re.IGNORECASE)
_COLOUR_FUNCTION = re.compile(r"\b(rgba?|hsla?|hwb|(ok)?(lab|lch)|color)\([^()]*\)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\((?:[^()]|\([^()]*\))*\))*))?\)")
_SVG_TRANSFORM = re.compile(r"((matrix|translate|scale|rotate|skew[XY])\s*\([-+\d.eE,\s]*\)[\s,]*)*")


class _Unusable(Exception):
    """A value is passed over, and a weaker one stands. The text ends a sentence that starts with the value."""


def settle_styles(document: Document) -> dict[str, Element]:
    """Write each element's style as attributes, and return the elements by id.

    Ids are assigned anew, so that resvg cannot take a link to mean anything else.
    """
    return _StyleResolver(document).settle()


class _StyleResolver:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._declared = declarations_by_element(document)
        self._by_old_id: dict[str, Element] = {}
        for number, element in enumerate(document.elements):
            if (old := element.attributes.pop("id", None)) and old not in self._by_old_id:
                self._by_old_id[old], element.attributes["id"] = element, f"n{number}"

    def settle(self) -> dict[str, Element]:
        variables: dict[Element | None, dict[str, str]] = {None: {}}
        for element in self._document.elements:
            declared = self._declared.get(element, [])
            variables[element] = _with_variables(variables[element.parent], declared)
            names = [name for name, value in element.attributes.items() if name in _CHECKED or "var(" in value]
            own = [Declaration(name, element.attributes.pop(name).strip(), element.line) for name in names]
            for declaration in own + [one for one in declared if _is_drawn(one.name)]:
                self._apply(element, declaration, variables[element])
            if "href" in element.attributes:
                self._settle_href(element)
        return {element.attributes["id"]: element for element in self._by_old_id.values()}

    def _apply(self, element: Element, declaration: Declaration, variables: dict[str, str]) -> None:
        name, value, line, _ = declaration
        for longhand in MARKERS if name == "marker" else (name,):
            try:
                plain = self._plain(element, longhand, _substituted(value, variables))
            except _Unusable as cause:
                self._document.note(f"{name} {quoted(value)} {cause}", line)
                continue
            if name not in _READ_ONLY_AS_STYLE:
                element.attributes[longhand] = plain
            elif re.fullmatch("[a-z-]+", plain):
                element.attributes["style"] = f"{element.attributes.get('style', '')}{name}:{plain};"

    def _plain(self, element: Element, name: str, value: str) -> str:
        if "var(" in value:
            raise _Unusable("uses a CSS variable that this file does not set. Write the value itself.")
        if (name, value) in _NOT_DRAWN:
            raise _Unusable("is not drawn. Turn the shape into a plain path.")
        if name in PAINTS:
            return self._paint(name, value, element)
        if name in _KINDS_LINKED:
            return self._effect(name, value, element)
        if name in _COLOURS:
            return _colour(value)
        return _transform(value) if name == "transform" else value

    def _paint(self, name: str, value: str, element: Element) -> str:
        if value.lower() in ("none", "context-fill", "context-stroke", "inherit"):
            return value.lower()
        if not (url := _URL.match(value)):
            return _colour(value)
        spare = plain_colour(value[url.end() :])
        try:
            return f"{self._link(name, url)} {spare or 'none'}"
        except _Unusable as cause:
            if not spare:
                self._document.note(f"{name} {quoted(value)} {cause}", element.line)
            return spare or "none"

    def _effect(self, name: str, value: str, element: Element) -> str:
        if value == "inherit" and name in EFFECTS:
            return element.parent.attributes.get(name, "none") if element.parent else "none"
        if name != "filter" and value not in ("none", "inherit") and not _URL.fullmatch(value):
            raise _Unusable(f"is not drawn. Use a <{_KINDS_LINKED[name][0]}> element.")
        value = _COLOUR_FUNCTION.sub(lambda call: _colour(call[0]), value)  # A drop-shadow filter has a colour.
        return _URL.sub(lambda url: self._link(name, url), value)

    def _link(self, name: str, url: re.Match[str]) -> str:
        target = self._target(url[1] or url[2] or url[3] or "")
        if target.tag not in _KINDS_LINKED[name]:
            raise _Unusable(f"names a <{target.tag}>, which is not drawn. Use a <{_KINDS_LINKED[name][0]}>.")
        return f"url(#{target.attributes['id']})"

    def _target(self, link: str) -> Element:
        file, _, name = link.strip().partition("#")
        if file or not (target := self._by_old_id.get(name) or self._by_old_id.get(unquote(name))):
            raise _Unusable("names nothing in this file. Correct the name, or remove it.")
        return target

    def _settle_href(self, element: Element) -> None:
        link = element.attributes.pop("href")
        try:
            if element.tag != "a":
                element.attributes["href"] = f"#{self._target(link).attributes['id']}"
        except _Unusable as cause:
            self._document.note(f"href {quoted(link)} {cause}", element.line)


@lru_cache(maxsize=256)
def _is_drawn(name: str) -> bool:
    return name in _CHECKED or name in ("marker", *_READ_ONLY_AS_STYLE) or bool(_PROPERTY.fullmatch(name))


def _with_variables(inherited: dict[str, str], declared: list[Declaration]) -> dict[str, str]:
    own = {name: value for name, value, *_ in declared if name.startswith("--") and len(value) <= MAX_VARIABLE_LETTERS}
    return inherited | own if own else inherited


def _substituted(value: str, variables: dict[str, str]) -> str:
    """Replace CSS variables, which may hold others.

    Any that are unset or lead back to themselves stay in the result.
    """
    for _ in range(8):
        if "var(" not in value or len(value) > MAX_VARIABLE_LETTERS:
            break
        value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or use[0]).strip(), value)
    return value


def _colour(value: str) -> str:
    if colour := plain_colour(value):
        return colour
    raise _Unusable('is not a colour that the game knows. Write it like "#f6d9ae".')


def _transform(css: str) -> str:
    """Rewrite a transform without CSS's units, which resvg cannot read."""
    svg = "" if css == "none" else re.sub(r"(?<=\d)(px|deg)", "", css)
    if not _SVG_TRANSFORM.fullmatch(svg):
        raise _Unusable("is not understood. Use translate, rotate, scale or matrix, in px and deg.")
    return svg
