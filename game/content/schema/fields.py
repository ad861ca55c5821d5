"""Data files hold these kinds of value, each with its range and what it means in play."""

import re
import unicodedata
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    Strict,
    StringConstraints,
    TypeAdapter,
    ValidationError,
)

MAX_IDS = 500


class Def(BaseModel):
    """A definition never changes, and no key in it goes unread."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def changed(self, **fields: object) -> Self:
        """Give a copy with other values, which are not checked. What was worked out from the old ones is dropped."""
        copy = self.model_copy(update=fields)
        for cached in vars(copy).keys() - type(self).model_fields.keys():
            del vars(copy)[cached]
        return copy


def key(meaning: str, low: float | None = None, high: float | None = None, *, default: Any = ..., **more: Any) -> Any:
    """Declare a key. Its meaning and range also serve error messages, JSON Schemas and the reference."""
    return Field(default, description=meaning, ge=low, le=high, **more)


def _whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _one_line(text: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text):
        raise ValueError("this has a line break or a control character in it. Keep to plain text on one line")
    return text


def _colour(text: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise ValueError('this is not a colour. Write it like "#f6d9ae"')
    return text


def _format(value: object) -> object:
    """Python takes true for 1, and so it is made text, which no format is."""
    return "true" if value is True else _whole(value)


def _part_name(text: str) -> str:
    *states, name = text.split() or [""]
    if states not in ([], ["chopped"]) or not is_id(name):
        raise ValueError('this is not a part. Write an id such as "bun", or one that is chopped, as "chopped tomato"')
    return " ".join([*states, name])


def is_id(text: str) -> bool:
    """Say whether a text is an id as it stands, with no padding."""
    try:
        return _ID.validate_python(text) == text
    except ValidationError:
        return False


def distinct(values: tuple[str, ...]) -> tuple[str, ...]:
    if len(values) > MAX_IDS:
        raise ValueError(f"this is too long. Give it at most {MAX_IDS} items")
    for index, value in enumerate(values):
        if value in values[:index]:
            raise ValueError(f'"{value}" is listed twice. Remove one')
    return values


AS_WHOLE = BeforeValidator(_whole)
AS_FORMAT = BeforeValidator(_format)

Whole = Annotated[int, Strict(), AS_WHOLE]
Number = Annotated[float, Strict()]
Flag = Annotated[bool, Strict()]
Id = Annotated[str, StringConstraints(strict=True, strip_whitespace=True, pattern=r"^[\w-]+$", max_length=40)]
_ID: TypeAdapter[str] = TypeAdapter(Id)
PartName = Annotated[str, StringConstraints(strict=True, max_length=60), AfterValidator(_part_name)]
"""A part is named by an ingredient's id, "chopped" and an ingredient's id, or a recipe's id."""
Ids = Annotated[tuple[Id, ...], AfterValidator(distinct)]
Name = Annotated[
    str, StringConstraints(strict=True, strip_whitespace=True, min_length=1, max_length=40), AfterValidator(_one_line)
]
Sentence = Annotated[str, StringConstraints(strict=True, max_length=160), AfterValidator(_one_line)]
Colour = Annotated[str, Strict(), AfterValidator(_colour), Field(json_schema_extra={"format": "color-hex"})]
Picture = Annotated[str, StringConstraints(strict=True, min_length=1, max_length=200), AfterValidator(_one_line)]
"""A picture is the path of an SVG or PNG file, from the pack's folder or else from the built-in data."""
