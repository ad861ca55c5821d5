"""The files from which an unfinished round goes on, and the lock that gives it to one copy of the game at a time."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import filelock

from game.files import home_folder
from game.replay.file import Replay, load_replay, save_replay
from game.replay.journal import extended


class KeptFiles:
    def __init__(self, round_id: str) -> None:
        self.path = home_folder() / "kept" / f"{round_id}.replay"
        self.journal = self.path.with_suffix(".journal")
        self._lock = filelock.FileLock(self.path.with_suffix(".lock"))

    @classmethod
    def latest_first(cls) -> list["KeptFiles"]:
        found = [cls(path.stem) for path in (home_folder() / "kept").glob("*.replay")]
        return sorted(found, key=lambda files: -max(map(_changed_at, (files.path, files.journal))))

    def claim(self, wait_seconds: float = 0) -> bool:
        """Take the round, unless another copy has it. The system gives it up for a copy that is killed."""
        try:
            self._lock.acquire(wait_seconds)
        except filelock.Timeout:
            return False
        except OSError:
            pass  # Where no lock can be made, no copy can save the round either.
        return True

    def release(self) -> None:
        self._lock.release()
        with contextlib.suppress(OSError):
            if not self.path.exists():
                Path(self._lock.lock_file).unlink()

    @contextlib.contextmanager
    def borrowed(self) -> Iterator[bool]:
        """Lock the round for the length of a `with` block, and yield whether it was free."""
        free = self.claim()
        try:
            yield free
        finally:
            if free:
                self.release()

    def read(self) -> Replay:
        return extended(load_replay(self.path), self.journal)

    def write(self, replay: Replay) -> None:
        save_replay(self.path, replay)
        with contextlib.suppress(OSError):
            self.journal.unlink()

    def delete(self) -> None:
        for path in (self.path, self.journal):
            with contextlib.suppress(OSError):
                path.unlink()


def _changed_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
