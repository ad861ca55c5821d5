"""Decides what becomes of a round that is running, over or left: kept for "Continue", paid out, or filed as a replay.

Trouble with files never raises here: it goes to the profile's notices.
"""

import contextlib
import datetime
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.content.loading.loader import Content
from game.errors import GameError
from game.files import home_folder
from game.progress.profile import Profile
from game.progress.settle import Outcome, Stakes, counts, refund, settle
from game.progress.store import Store
from game.replay.file import NewerReplay, Replay, save_replay
from game.session.autosave import Autosave
from game.session.kept_files import KeptFiles
from game.session.loop import Session
from game.sim.round import Result
from game.sim.shared.setup import Setup

AUTOSAVE_SECONDS = 5
CLAIM_SECONDS = 0.5
"""A claim waits this long, since another copy of the game may be looking at the round just then."""


class RoundTaken(GameError):
    def __init__(self) -> None:
        super().__init__("Another copy of the game is playing that round, or has finished it.")


class SavedRounds:
    """Saves, lists and pays out the unfinished rounds of one pack."""

    def __init__(self, profile: Store[Profile], content: Content) -> None:
        self.profile, self.content = profile, content

    def kept(self) -> Replay | None:
        """Give the latest round that can go on, leaving out any that is being played."""
        return next(filter(None, map(self._ready, KeptFiles.latest_first())), None)

    def read_again(self, replay: Replay) -> Replay:
        """Give a kept round as it is on disk now. Raises RoundTaken if another copy has had it meanwhile."""
        if latest := self._ready(KeptFiles(replay.id)):
            return latest
        raise RoundTaken

    def items_in_use(self) -> Counter[str]:
        """Count the charges that unfinished rounds have yet to pay for, in this copy of the game or another."""
        used = Counter[str]()
        for files in KeptFiles.latest_first():
            with contextlib.suppress(GameError, OSError):
                replay = files.read()
                if replay.pack == self.content.pack_id and replay.id not in self.profile.value.settled:
                    used.update(replay.read_setup().items)
        return used

    def discard(self, replay: Replay) -> None:
        """Pay a kept round out as it stands, unless another copy of the game has taken it up."""
        files = KeptFiles(replay.id)
        with files.borrowed() as free:
            if free and (latest := self._load(files)):
                self._pay_as_it_stands(files, latest)

    def pay(self, round_id: str, stakes: Stakes, setup: Setup, result: Result) -> Outcome:
        """Pay a round into the profile and return the gain, which is nothing if it was paid before or was refused."""
        outcome = self.profile.change(lambda profile: settle(profile, self.content, round_id, stakes, setup, result))
        return outcome if round_id in self.profile.value.settled else Outcome()

    def file(self, session: Session) -> Path | None:
        """Save a round among the replays, and give its path."""
        when, level = datetime.datetime.now(), session.setup.level_id[:60]
        return self._file(f"{when:%Y-%m-%d %H.%M.%S} {level} {session.recorder.id[:4]}", session.recorder.replay())

    def _ready(self, files: KeptFiles) -> Replay | None:
        """Give a kept round if it can go on. One that cannot, such as one that ended on a full disk, is paid."""
        with files.borrowed() as free:
            replay = self._load(files) if free else None
            if not replay or replay.pack != self.content.pack_id:
                return None
            self.profile.refresh()
            if replay.id in self.profile.value.settled or not replay.result.ticks:
                self.forget(files)
            elif replay.plays and not replay.result.reason:
                return replay
            else:
                self._pay_as_it_stands(files, replay)
        return None

    def _pay_as_it_stands(self, files: KeptFiles, replay: Replay) -> None:
        try:
            self.pay(replay.id, replay.stakes, replay.read_setup(), replay.result)
        except GameError:
            self._refund(replay)
        if not replay.result.reason:
            self._file(f"unfinished {replay.id}", replay)
        self.forget(files)

    def _refund(self, replay: Replay) -> None:
        coins = replay.result.coins if replay.stakes == "career" else 0
        self.profile.change(lambda profile: refund(profile, self.content, replay.id, coins))
        self.profile.tell(
            f"Your unfinished round of {replay.level_name} is from another version of the game, and cannot go "
            "on. You keep its coins, and its items' charges are yours again."
        )

    def _load(self, files: KeptFiles) -> Replay | None:
        with contextlib.suppress(OSError):
            try:
                return files.read() if files.path.exists() else None
            except NewerReplay:
                return None
            except GameError as error:
                files.path.replace(files.path.with_suffix(".damaged"))
                self.profile.tell(f"Your unfinished round cannot go on, and has been set aside. {error}")
        return None

    def _file(self, name: str, replay: Replay) -> Path | None:
        path = home_folder() / "replays" / f"{name}.replay"
        try:
            save_replay(path, replay)
        except GameError as error:
            self.profile.tell(f"The round's replay was not saved. {error}", topic="replay")
            return None
        return path

    def forget(self, files: KeptFiles) -> None:
        """Delete a round that has been paid, unless it is all that the disk has of what it earned."""
        if not self.profile.trouble:
            files.delete()


class RunningRound:
    """Locks a round against other copies of the game, and autosaves it until it is kept or finished."""

    def __init__(
        self, saved_rounds: SavedRounds, session: Session, stakes: Stakes, devices: Sequence[str] = ()
    ) -> None:
        """Lock a round and begin to save it.

        Raises RoundTaken if another copy is playing it. `devices` are those of the human chefs, in order.
        """
        self._saved_rounds, self._session, self._stakes, self._devices = saved_rounds, session, stakes, tuple(devices)
        self._files = KeptFiles(session.recorder.id)
        self._autosave: Autosave | None = None
        self._unsaved_seconds = 0.0
        self.outcome: Outcome | None = None
        """This is what the round paid, once it has been finished or kept."""
        if counts(stakes, session.setup):
            if not self._files.claim(CLAIM_SECONDS):
                raise RoundTaken
            self._autosave = Autosave(self._files, session.recorder, self._replay())

    def _replay(self) -> Replay:
        replay = self._session.recorder.replay()
        return replay.changed(pack=self._saved_rounds.content.pack_id, stakes=self._stakes, devices=self._devices)

    @property
    def can_be_kept(self) -> bool:
        state = self._session.state
        return bool(self._autosave) and state.now > 0 and not state.ending

    def pass_time(self, seconds: float) -> None:
        """Count the time of a frame, paused or not, and save when that is due."""
        self._unsaved_seconds += seconds
        if self._autosave and self._unsaved_seconds >= AUTOSAVE_SECONDS:
            self._unsaved_seconds = 0
            self._autosave.save()

    def save_now(self) -> str:
        """Save the round at once. Return the reason if that fails, and otherwise an empty string."""
        if not (self._autosave and self.can_be_kept):
            return ""
        self._autosave.save(wait=True)
        return self._autosave.trouble

    def keep(self) -> None:
        """Leave the round for "Continue". One that cannot be kept is paid out as it stands."""
        if not self.can_be_kept:
            self.finish()
        elif trouble := self.save_now():
            self._saved_rounds.profile.tell(f"The round could not be kept, so it ended as it stood. {trouble}")
            self.finish()
        else:
            self._let_go(Outcome())

    def finish(self) -> Outcome:
        """Pay for a round that has ended or been abandoned, and file its replay. A second call pays nothing more."""
        if self.outcome is not None:
            return self.outcome
        saved_rounds, session, outcome = self._saved_rounds, self._session, Outcome()
        session.recorder.stop()
        result = session.round.result()
        if self._autosave:
            if result.ticks:
                outcome = saved_rounds.pay(session.recorder.id, self._stakes, session.setup, result)
            if saved_rounds.profile.trouble:
                self._autosave.save()
            self._autosave.stop()
            saved_rounds.forget(self._files)
        if result.ticks:
            saved_rounds.file(session)
        self._let_go(outcome)
        return outcome

    def _let_go(self, outcome: Outcome) -> None:
        if self._autosave:
            self._autosave.stop()
            self._files.release()
        self._autosave, self.outcome = None, outcome
