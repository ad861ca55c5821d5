"""A draft, its history, and the file that it belongs to."""

import re
from pathlib import Path

from game.content.kitchen.map import MAX_SIDE
from game.content.loading.loader import Content, LevelFile
from game.content.loading.packs import is_toml
from game.content.problems import BadData, Fault
from game.content.reading.folders import child, is_file, is_folder
from game.content.reading.source import Source, Table, decode, locate, read_bytes
from game.errors import GameError
from game.files import home_folder, is_built_in, real_path, write_atomically
from game.studio.editor.draft import Draft
from game.studio.editor.history import History
from game.studio.level_text import level_text
from game.studio.toml_edit import update_toml


class ChangedOutside(GameError):
    pass


def levels_folder(content: Content) -> Path:
    """Return the folder in which new kitchens are saved."""
    return child(content.pack or home_folder(), "levels")


def path_to_edit(content: Content, name: str) -> Path:
    """Return the file that an id or a path stands for.

    With a pack, a new name that gives no folder is a file in the pack.
    """
    path = Path(name)
    if is_file(path):
        return path
    if name in content.paths:
        return content.paths[name]
    if content.pack and name == path.name:
        return path_for(content, path.stem if is_toml(path) else name)
    return path if is_toml(path) or is_folder(path) else path.with_name(f"{path.name}.toml")


def path_for(content: Content, name: str) -> Path:
    """Return the path at which a kitchen of this name is saved."""
    return child(levels_folder(content), f"{file_name_for(name)}.toml")


def built_in_replaced(content: Content, path: Path) -> LevelFile | None:
    """Return the built-in level whose place in the pack would be taken by a new file at this path."""
    in_pack = content.pack and real_path(path.parent) == real_path(levels_folder(content))
    holder = content.paths.get(path.stem)
    return content.level_file(path.stem) if in_pack and holder and is_built_in(holder) and not is_file(path) else None


def file_name_for(name: str) -> str:
    """Make a level's id from its name, avoiding the names that Windows keeps for devices."""
    stem = re.sub(r"[^\w-]+", "-", name.lower()).strip("-")[:40] or "kitchen"
    return f"{stem}-kitchen" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem


def read_kitchen(path: Path, text: str) -> Draft:
    """Read a kitchen's text into a draft. Raises BadData unless the editor could save it again with nothing lost."""
    source = Source(path, text.removeprefix("\ufeff"))
    values, fault = source.values, None
    if source.problems:
        raise BadData(source.problems)
    if values.get("mode", "kitchen") != "kitchen":
        fault = Fault(("mode",), "the editor is for kitchens only. Change this level in a text editor.")
    elif not isinstance(values.get("layout"), str):
        fault = Fault(("layout",), "the editor needs a layout, as text in quotes. Mend it in a text editor.")
    elif not isinstance(values.get("legend", {}), dict):
        fault = Fault(("legend",), "the editor needs this to be a table. Mend it in a text editor.")
    elif max((draft := Draft.of(values)).width, draft.height) > MAX_SIDE:
        fault = Fault(("layout",), f"this is over the limit of {MAX_SIDE} tiles each way. Make it smaller.")
    if fault:
        raise BadData(locate([fault], [source]))
    return draft


class Document:
    def __init__(self, path: Path | None = None, text: str | None = None) -> None:
        """Open `text`, which is what the file at `path` holds. Without it, start a new kitchen."""
        self.path, self.text = path, text
        self.built_in = path is not None and is_built_in(path)
        self.history = History(Draft.blank() if path is None or text is None else read_kitchen(path, text))
        self._saved: Table = self.draft.values()

    @classmethod
    def open(cls, path: Path) -> "Document":
        """Open a kitchen's file. A path with no file yet gives a new kitchen, which will be saved there."""
        return cls(path, _text_at(path) if path.exists() else None)

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def unsaved(self) -> bool:
        return self.draft.values() != self._saved

    def changed_outside(self) -> bool:
        """Say whether saving would overwrite something that was not opened or saved here."""
        try:
            return bool(self.path and self.path.exists() and _text_at(self.path) != self.text)
        except BadData:
            return True

    def as_text(self) -> str:
        values = self.draft.values()
        return level_text(values) if self.text is None else update_toml(self.text, values)

    def save(self, path: Path, *, overwrite: bool = False) -> None:
        """Save the draft.

        Unless told to `overwrite`, it raises ChangedOutside rather than replace text that it has not seen. A file that
        the editor cannot read is never replaced.
        """
        if is_built_in(path):
            raise GameError("Built-in kitchens are saved as a copy. Choose another name.")
        if path.exists() and not (path == self.path and not self.changed_outside()):
            read_kitchen(path, _text_at(path))
            if not overwrite:
                cause = "has been changed outside the editor" if path == self.path else "exists already"
                raise ChangedOutside(f"{path} {cause}.")
        self.history.commit()
        text = self.as_text()
        write_atomically(path, text.encode())
        self.path, self.text, self.built_in = path, text, False
        self._saved = self.draft.values()


def _text_at(path: Path) -> str:
    """Read a file's text with its byte order mark, which saving keeps."""
    content = read_bytes(path)
    decode(path, content)
    return content.decode()
