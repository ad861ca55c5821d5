"""Changes a draft's properties, and knows the defaults of those that it does not set."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any

from game.content.levels import KitchenLevel
from game.content.loading.loader import Content
from game.content.problems import KeyPath
from game.studio.editor.draft import Draft
from game.studio.editor.history import History
from game.studio.editor.properties import Property
from game.studio.editor.review import Review
from game.studio.editor.wording import explain


class Form:
    """Edits a draft's properties. A change shows at once, and is one step of history once another key changes."""

    def __init__(self, history: History, review: Callable[[], Review]) -> None:
        self.history, self.review = history, review
        self.usual = _usual_values(review().content)
        self.opened = history.draft
        self._editing: KeyPath = ()

    def value(self, item: Property) -> Any:
        """Return the value in effect: the draft's, merged over the default."""
        usual, own = self.usual.value_at(item.path), self.history.draft.value_at(item.path)
        if isinstance(usual, dict) and isinstance(own, dict):
            return usual | own
        return usual if own is None else own

    def listed(self, item: Property) -> list[Any]:
        """Return the value of a property that should be a list, or an empty list if the file has anything else."""
        return value if isinstance(value := self.value(item), list) else []

    def ticked(self, item: Property) -> list[str]:
        return [str(name) for name in self.listed(item)]

    def set(self, path: KeyPath, value: Any) -> None:
        if path != self._editing:
            self.history.commit()
        self._editing = path
        draft, whole = self.history.draft, tuple(takewhile(lambda step: isinstance(step, str), path))
        if whole != path and draft.value_at(whole) is None:  # A list is replaced whole, so it begins as the usual one.
            draft = draft.with_value(whole, self.usual.value_at(whole))
        self.history.draft = draft.with_value(path, value)

    def pick(self, item: Property, value: Any) -> None:
        """Set a property. A value that equals the default is left out of the file."""
        self.set(item.path, None if value == self.usual.value_at(item.path) else value)

    def typed(self, item: Property, text: str) -> None:
        self.set(item.path, item.read(text))

    def undo(self) -> None:
        """Undo a step, but only one of the form's own, since the kitchen is out of sight."""
        if self.history.draft != self.opened:
            self.history.undo()

    def error_in(self, path: KeyPath) -> str:
        faults = (fault for fault in self.review().faults if fault.path[: len(path)] == path)
        return next((explain(fault, self.history.draft) for fault in faults), "")


def _usual_values(content: Content) -> Draft:
    """Return a draft that spells out the default of every key."""
    catalog, blank = content.catalog, Draft.blank()
    plain = Review(content, blank).level
    rules = {
        "customers": list(catalog.customers),
        "boosters": [name for name, booster in catalog.boosters.items() if booster.everywhere],
        **(plain.rules.model_dump(mode="json", exclude_none=True) if plain else {}),
    }
    theme = KitchenLevel.model_fields["theme"].default
    return Draft.of(blank.keys | {"name": "", "theme": theme, "recipes": [], "rules": rules})
