"""Keeps a running round on disk, so that even a kill loses only its last few seconds."""

from concurrent.futures import ThreadPoolExecutor

from game.errors import GameError
from game.replay.file import Replay
from game.replay.journal import Stretch, append_stretches
from game.replay.recorder import Recorder
from game.session.kept_files import KeptFiles


class Autosave:
    """Saves a round on a thread of its own, since the disk can take longer than a frame."""

    def __init__(self, files: KeptFiles, recorder: Recorder, so_far: Replay) -> None:
        self._files, self._recorder = files, recorder
        self._mark = recorder.mark()
        self._writer = ThreadPoolExecutor(1)
        self._unwritten_start: Replay | None = so_far
        self._unwritten: list[Stretch] = []
        self.trouble = ""
        """This says why the latest save failed, if it did. What that save held is tried again with the next."""
        self.save(wait=True)  # Another copy of the game must see at once which items it has taken.

    def save(self, *, wait: bool = False) -> None:
        stretch = self._recorder.stretch_since(self._mark)
        self._mark = self._recorder.mark()
        written = self._writer.submit(self._write, stretch)
        if wait:
            written.result()

    def _write(self, stretch: Stretch) -> None:
        if stretch.result.ticks > stretch.since or stretch.result.reason:
            self._unwritten.append(stretch)
        try:
            if self._unwritten_start:
                self._files.write(self._unwritten_start)
                self._unwritten_start = None
            if self._unwritten:
                append_stretches(self._files.journal, self._unwritten)
            self._unwritten, self.trouble = [], ""
        except GameError as error:
            self.trouble = str(error)

    def stop(self) -> None:
        """Wait for any save that is under way."""
        self._writer.shutdown()
