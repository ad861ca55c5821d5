"""Notices when a designer saves a file."""

import queue
import threading
from pathlib import Path

from game.files import real_path

WATCHED = (".toml", ".svg", ".png")


class Watcher:
    """Watches folders rather than files, since many editors save by replacing the file."""

    def __init__(self) -> None:
        self._changes: queue.SimpleQueue[set[Path]] = queue.SimpleQueue()
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []

    def watch(self, target: Path) -> None:
        """Watch a folder with all that is under it, or one file."""
        thread = threading.Thread(target=self._run, args=(real_path(target),), daemon=True)
        self._threads.append(thread)
        thread.start()

    def _run(self, target: Path) -> None:
        import watchfiles

        whole = target.is_dir()

        def matters(_: object, name: str) -> bool:
            path = Path(name)
            return path.suffix.lower() in WATCHED and path.name[0] != "." if whole else path == target

        try:
            for batch in watchfiles.watch(
                target if whole else target.parent, watch_filter=matters, debounce=400, step=60, recursive=whole,
                stop_event=self._stop, raise_interrupt=False, ignore_permission_denied=True,
            ):  # fmt: skip
                self._changes.put({Path(name) for _, name in batch})
        except FileNotFoundError:  # The folder has gone, and so nothing more will be saved in it.
            return

    def changes(self) -> set[Path]:
        """Return the files saved since the last call."""
        changed: set[Path] = set()
        while not self._changes.empty():
            changed |= self._changes.get()
        return changed

    def close(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join(timeout=2)
