"""An SVG file as a tree whose elements know their lines. Nothing here recurses, so any depth is safe."""

from dataclasses import dataclass, field
from xml.parsers import expat

from game.content.art.flaws import BadPicture, Flaw

MAX_NESTING = 1000
"""Deeper nesting is refused, since resvg itself stops at 1,024."""

_SVG, _XLINK_HREF = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink href"
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", '"': "&quot;"})


@dataclass(eq=False, slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    parent: "Element | None" = field(repr=False)
    previous: "Element | None" = field(repr=False)
    """This is the element before it that has the same parent."""
    children: list["Element"] = field(default_factory=list, repr=False)
    text: str = ""
    """These are the characters directly inside the element."""


class Document:
    """Holds an SVG's tree, without editors' private elements and attributes, which are in other namespaces."""

    def __init__(self, content: bytes) -> None:
        self.elements: list[Element] = []
        """The elements are in the order of the file, so each comes after its parent."""
        self.flaws: list[Flaw] = []
        self.nesting = 0
        self._open: list[Element | None] = []
        self._parser = parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        parser.StartElementHandler, parser.CharacterDataHandler = self._start, self._add_text
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.ProcessingInstructionHandler = self._note_instruction
        try:
            parser.Parse(content, True)
        except expat.ExpatError as error:
            cause = f"{expat.ErrorString(error.code)}, at column {error.offset + 1}"
            raise BadPicture(f"this SVG is broken ({cause}). Mend it, or export it again.", error.lineno) from error
        if not self.elements or self.elements[0].tag != "svg":
            raise BadPicture("this file is not an SVG. Export it again.")
        self.root = self.elements[0]

    def note(self, message: str, line: int) -> None:
        self.flaws.append(Flaw(message, line))

    def markup(self) -> str:
        """Write out the elements and their attributes, without any text."""
        self.root.attributes["xmlns"] = _SVG
        parts: list[str] = []
        unclosed: list[Element] = []
        for element in self.elements:
            while unclosed and unclosed[-1] is not element.parent:
                parts.append(f"</{unclosed.pop().tag}>")
            pairs = [f'{name}="{_escaped(value)}"' for name, value in element.attributes.items()]
            parts.append(f"<{element.tag} {' '.join(pairs)}>")
            unclosed.append(element)
        return "".join(parts + [f"</{element.tag}>" for element in reversed(unclosed)])

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        parent, line = self._open[-1] if self._open else None, self._parser.CurrentLineNumber
        if namespace not in ("", _SVG) or (self._open and not parent):
            self._open.append(None)
            return
        own = {key: value for key, value in attributes.items() if " " not in key}
        if _XLINK_HREF in attributes:
            own.setdefault("href", attributes[_XLINK_HREF])
        element = Element(tag, own, line, parent, parent.children[-1] if parent and parent.children else None)
        if parent:
            parent.children.append(element)
        self.elements.append(element)
        self._open.append(element)
        self.nesting = max(self.nesting, len(self._open))
        if self.nesting > MAX_NESTING:
            raise BadPicture(f"groups are nested past the limit of {MAX_NESTING} deep here. Ungroup them.", line)

    def _add_text(self, text: str) -> None:
        if element := self._open[-1]:
            element.text += text

    def _note_instruction(self, target: str, _: str) -> None:
        if target == "xml-stylesheet":
            message = "a style sheet in another file is not read. Copy its rules into a <style> element."
            self.note(message, self._parser.CurrentLineNumber)


def _escaped(value: str) -> str:
    return value.translate(_ESCAPES) if "&" in value or "<" in value or '"' in value else value
