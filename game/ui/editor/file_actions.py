"""Carries out New, Open, Save and Close, with every question that keeps work from being lost."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.loading.loader import Content
from game.errors import GameError
from game.studio.editor.document import ChangedOutside, Document, built_in_replaced, levels_folder, path_for
from game.studio.editor.draft import Draft
from game.studio.editor.recovery import EVERY_SECONDS, Recovery
from game.ui.editor.dialogs import SaveAsCard
from game.ui.screens.dialog import Dialog
from game.ui.screens.level_picker import LevelPicker
from game.ui.screens.screen import Window

Then = Callable[[], object] | None


class FileActions:
    def __init__(self, window: Window, document: Document, opened: Callable[[], None]) -> None:
        """Look after a document's file, and call `opened` whenever another document takes its place."""
        self._window, self.document, self._opened = window, document, opened
        self._recovery = Recovery()
        self._since_kept = 0.0
        self._trouble = ""
        """This says why the unsaved work is not on disk, if it is not."""
        self._knows_of_change = False
        self._discarded: Draft | None = None

    def _ask(self, heading: str, message: str, answers: dict[str, Then] | None = None) -> None:
        self._window.open(Dialog(self._window, heading, message, answers))

    def _take(self, document: Document) -> None:
        self.document, self._knows_of_change = document, False
        self._opened()
        self.keep()

    def offer_recovery(self) -> None:
        if not (found := Recovery.left_behind()):
            return
        recovery, document = found
        recovery.let_go()

        def restore() -> None:
            self._take(document)
            if not self._trouble:
                recovery.clear()

        message = f'The editor stopped before "{document.draft.keys.get("name", "a kitchen")}" was saved.'
        self._ask(
            "Unsaved work", message, {"Bring it back": restore, "Throw it away": recovery.clear, "Ask me later": None}
        )

    def update(self, seconds: float) -> None:
        if self.keep_if_due(seconds):
            self._notice_outside_change()

    def keep_if_due(self, seconds: float) -> bool:
        self._since_kept += seconds
        if due := self._since_kept > EVERY_SECONDS:
            self.keep()
        return due

    def keep(self) -> None:
        self._since_kept = 0
        try:
            self._recovery.keep(self.document)
            self._trouble = ""
        except GameError as error:
            if not self._trouble:
                self._window.notify(f"Unsaved work is not being kept. {error}")
            self._trouble = str(error)

    def _notice_outside_change(self) -> None:
        path, changed = self.document.path, self.document.changed_outside()
        if path and changed and not self._knows_of_change:
            lost = " Loading it drops your unsaved work." if self.document.unsaved else ""
            answers: dict[str, Then] = {"Keep mine": None, "Load it": partial(self._open, path)}
            self._ask("The file has changed", f"{path.name} was changed outside the editor.{lost}", answers)
        self._knows_of_change = changed

    def unless_unsaved(self, then: Callable[[], object]) -> None:
        """Do something that drops the document, asking first if that would lose work."""
        if not self.document.unsaved:
            then()
            return

        def discard() -> None:
            self._discarded = self.document.draft
            then()

        message = f'"{self.document.draft.keys.get("name", "This kitchen")}" has changes that are not saved.'
        self._ask("Save first?", message, {"Save": partial(self.save, then), "Discard": discard, "Cancel": None})

    def close(self) -> None:
        """Stop, and leave any work that was neither saved nor given up to be offered back."""
        if self.document.unsaved and self._discarded is not self.document.draft:
            self.keep()
            if self._trouble:
                self._window.profile.notices.append(f"The editor's unsaved work could not be kept. {self._trouble}")
            self._recovery.let_go()
        else:
            self._recovery.clear()

    def new(self) -> None:
        self.unless_unsaved(lambda: self._take(Document()))

    def choose(self) -> None:
        window = self._window
        self._refresh_levels()
        content, folder = window.content, levels_folder(window.content)
        ids = sorted(content.ids_in_mode("kitchen"), key=lambda name: content.paths[name].parent != folder)
        window.open(
            LevelPicker(
                window,
                ids,
                "",
                lambda file: self.unless_unsaved(partial(self._open, file.path)),
                heading="Open a kitchen",
                allow_broken=True,
            )
        )

    def _open(self, path: Path) -> None:
        try:
            self._take(Document.open(path))
        except GameError as error:
            self._ask("That cannot be opened", str(error))

    def save(self, then: Then = None) -> None:
        if self.document.path and not self.document.built_in:
            self._save_to(self.document.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then = None) -> None:
        folder = levels_folder(self._window.content)
        name = str(self.document.draft.keys.get("name", ""))

        def save_named(name: str) -> None:
            self.document.history.commit(self.document.draft.with_value(("name",), name))
            self._save_to(path_for(self._window.content, name), then)

        self._window.open(SaveAsCard(self._window, name, str(folder), save_named))

    def _save_to(self, path: Path, then: Then) -> None:
        content = self._window.content
        if replaced := built_in_replaced(content, path):
            message = (
                f'A built-in level, "{replaced.name}", has the file name {path.name} too. '
                f"In {content.pack_name}, this kitchen would take its place."
            )
            answers: dict[str, Then] = {
                "Another name": partial(self.save_as, then),
                "Replace it": partial(self._write, path, then),
                "Cancel": None,
            }
            self._ask("Replace a built-in level?", message, answers)
        else:
            self._write(path, then)

    def _write(self, path: Path, then: Then, overwrite: bool = False) -> None:
        try:
            self.document.save(path, overwrite=overwrite)
        except ChangedOutside as error:
            answers: dict[str, Then] = {
                "Cancel": None,
                "Save as...": partial(self.save_as, then),
                "Overwrite": partial(self._write, path, then, True),
            }
            self._ask("Overwrite it?", str(error), answers)
        except GameError as error:
            self._ask("Not saved", str(error), {"Save as...": partial(self.save_as, then), "Cancel": None})
        else:
            self.keep()
            self._refresh_levels()
            self._window.expect_change(path)
            self._window.notify(f"Saved {path}")
            if then:
                then()

    def _refresh_levels(self) -> None:
        with contextlib.suppress(GameError):  # A broken pack is live reload's to report.
            self._window.use_content(Content.load(self._window.content.pack))
