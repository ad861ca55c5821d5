"""Reads an SVG's style sheets, and finds which declarations reach each element."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.content.art.document import Document, Element
from game.content.problems import quoted

_COMMENT = re.compile(r"/\*.*?(\*/|\Z)", re.DOTALL)
_DECLARATION = re.compile(r"""(?:"[^"]*"|'[^']*'|[^;])+""")
_SELECTOR_PART = re.compile(
    r"""\s*(?P<combinator>[>+~]|\s)\s*|(?P<name>[.#:]?[\w-]+|\*)"""
    r"""|\[\s*(?P<attribute>[\w-]+)\s*(?:(?P<test>[~|^$*]?=)\s*["']?(?P<value>[^\]"']*)["']?\s*)?\]"""
)
_ATTRIBUTE_TESTS: dict[str | None, Callable[[str, str], bool]] = {
    None: lambda has, wanted: True,
    "=": str.__eq__,
    "~=": lambda has, wanted: wanted in has.split(),
    "|=": lambda has, wanted: f"{has}-".startswith(f"{wanted}-"),
    "^=": str.startswith,
    "$=": str.endswith,
    "*=": str.__contains__,
}
_NOT_IN_A_STILL_PICTURE = (":hover", ":active", ":focus", ":visited", ":link", ":target")
_HARMLESS_AT_RULE = re.compile(r"@(charset|namespace|font-face|media\s.*(print|dark))", re.DOTALL)

Specificity = tuple[int, int, int]


class Declaration(NamedTuple):
    name: str
    value: str
    line: int
    important: bool = False


def declarations_by_element(document: Document) -> dict[Element, list[Declaration]]:
    """Return what style sheets and `style` attributes say of each element, the weakest first."""
    found: dict[Element, list[Declaration]] = defaultdict(list)
    sheets = [element for element in document.elements if element.tag == "style"]
    if sheets:
        for _, elements, declarations in sorted(_rules(document, sheets), key=lambda rule: rule[0]):
            for element in elements:
                found[element] += declarations
    for element in document.elements:
        if style := element.attributes.pop("style", None):
            found[element] += _declarations(_without_comments(style), element.line)
    return {element: sorted(said, key=lambda one: one.important) for element, said in found.items()}


def _rules(document: Document, sheets: list[Element]) -> Iterator[tuple[Specificity, set[Element], list[Declaration]]]:
    named = _elements_by_name(document)
    for sheet in sheets:
        for heading, body, line in _blocks(_without_comments(sheet.text), sheet.line):
            if heading.startswith("@"):
                if not _HARMLESS_AT_RULE.match(heading):
                    document.note(f"the CSS rule {quoted(heading)} is not followed. Use plain rules.", line)
                continue
            declarations = list(_declarations(body, line))
            for selector in map(str.strip, heading.split(",")):
                if selection := _select(selector, named):
                    yield *selection, declarations
                else:
                    document.note(f"the CSS selector {quoted(selector)} is not understood. Use a class.", line)


def _without_comments(css: str) -> str:
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), css)


def _blocks(css: str, line: int) -> Iterator[tuple[str, str, int]]:
    """Yield each outermost rule's heading, what is between its braces, and the line on which they open."""
    depth = start = opening = counted = 0
    for mark in re.finditer(r""""[^"\n]*"|'[^'\n]*'|[{};]""", css):
        if depth == 0 and mark[0] in "{;":
            opening = mark.start()
        depth = max(0, depth + (mark[0] == "{") - (mark[0] == "}"))
        if depth == 0 and mark[0] in "};":
            line, counted = line + css.count("\n", counted, opening), opening
            if heading := css[start:opening].strip():
                yield heading, css[opening + 1 : mark.start()], line
            start = mark.end()


def _declarations(css: str, line: int) -> Iterator[Declaration]:
    for text in _DECLARATION.findall(css):
        name, _, rest = text.partition(":")
        value, _, priority = rest.partition("!")
        if value.strip():
            name, own_line = name.strip(), line + name.count("\n")
            yield Declaration(name if name.startswith("--") else name.lower(), value.strip(), own_line, bool(priority))
        line += text.count("\n")


def _elements_by_name(document: Document) -> dict[str, set[Element]]:
    """Return the elements that each simple selector picks, such as "rect", ".leaf" or ":root"."""
    named: dict[str, set[Element]] = defaultdict(set, {name: set() for name in _NOT_IN_A_STILL_PICTURE})
    named[":root"].add(document.root)
    for element in document.elements:
        classes = (f".{name}" for name in element.attributes.get("class", "").split())
        for name in ("*", element.tag, f"#{element.attributes.get('id', '')}", *classes):
            named[name].add(element)
        named[":first-child"].update(element.children[:1])
        named[":last-child"].update(element.children[-1:])
    return named


def _select(selector: str, named: dict[str, set[Element]]) -> tuple[Specificity, set[Element]] | None:
    """Return a selector's specificity and the elements that it picks, or None if it is not understood."""
    parts = list(_SELECTOR_PART.finditer(selector))
    names = [part["name"] or "." for part in parts if not part["combinator"]]
    if "".join(part[0] for part in parts) != selector or any(name[0] == ":" and name not in named for name in names):
        return None
    chosen = named["*"]
    for part in parts:
        if part["combinator"]:
            chosen = _reached(chosen, part["combinator"], named["*"])
        elif part["name"]:
            chosen = chosen & named.get(part["name"], set())
        else:
            key, test = part["attribute"], _ATTRIBUTE_TESTS[part["test"]]
            chosen = {one for one in chosen if key in one.attributes and test(one.attributes[key], part["value"])}
    marks = [name[0] for name in names if name != "*"]
    ids, classes = marks.count("#"), marks.count(".") + marks.count(":")
    return (ids, classes, len(marks) - ids - classes), chosen if names else set()


def _reached(chosen: set[Element], combinator: str, everything: set[Element]) -> set[Element]:
    """Return the children (>), descendants (space), next siblings (+) or later siblings (~) of the chosen."""
    following = {element.previous: element for element in everything} if combinator in "+~" else None
    reached: set[Element] = set()
    waiting = list(chosen)
    while waiting:
        element = waiting.pop()
        steps = element.children if following is None else [following[element]] if element in following else []
        if combinator not in ">+":
            waiting += [step for step in steps if step not in reached]
        reached.update(steps)
    return reached
