"""Live reload: a saved file is in the running game within a second, unless it is broken."""

from pathlib import Path

from game.content.loading.differences import differences
from game.content.loading.loader import Content
from game.content.loading.watching import Watcher
from game.content.problems import BadData, errors_in
from game.errors import GameError
from game.files import is_checkout
from game.ui.screens.screen import Window


class LiveReload:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._watcher, self._in_checkout = Watcher(), is_checkout()
        self._watched: set[Path] = set()
        self._waiting: set[Path] = set()
        """These saved files are not in the game yet, because something is broken."""
        self._expected: set[Path] = set()
        self.errors: list[str] = []

    def watch(self, target: Path) -> None:
        if target not in self._watched:
            self._watched.add(target)
            self._watcher.watch(target)

    def expect(self, path: Path) -> None:
        """Ignore the next change to a file, which the game has just saved itself."""
        self._expected = {path.resolve()}

    def update(self) -> None:
        folders = self._window.content.folders
        for folder in folders if self._in_checkout else folders[1:]:
            self.watch(folder)
        if saved := self._watcher.changes():
            news, self._expected = saved - self._expected, set()
            self._waiting |= news
            if self._waiting:
                self.reload()

    def reload(self) -> None:
        """Load the saved files into the game. On any error, the game goes on with the last good data."""
        window, old = self._window, self._window.content
        pictures = sorted(path.name for path in self._waiting if path.suffix.lower() != ".toml")
        try:
            new = Content.load(old.pack)
            if pictures and not old.pack and (broken := errors_in(new.check_pictures())):
                raise BadData(broken)
            if broken := [
                problem
                for name, path in new.paths.items()
                if path.resolve() in self._waiting
                for problem in new.level_file(name).errors
            ]:
                raise BadData(broken)
            changes = [change for screen in window.screens for change in screen.check_data(new)]
        except GameError as error:
            self.errors = str(error).splitlines()
            return
        changes += differences(old.catalog.model_dump(), new.catalog.model_dump())
        files = sorted(path.name for path in self._waiting if path.suffix.lower() == ".toml")
        self.errors, self._waiting = [], set()
        if pictures:
            window.ui_canvas.reload(new.folders)
        if files:
            window.use_content(new)
        told = [*(changes or files), *pictures]
        more = f" and {len(told) - 3} more" if len(told) > 3 else ""
        window.notify(f"Reloaded {', '.join(told[:3])}{more}")

    def close(self) -> None:
        self._watcher.close()
