"""What becomes of a round that is over or is left: paid out, filed as a replay, or kept for "Continue"."""

import contextlib
import datetime
from pathlib import Path

from game.content.loader import Content
from game.errors import GameError
from game.files import home_folder
from game.progress.profile import Profile
from game.progress.settle import Outcome, Stakes, counts, refund, settle
from game.progress.store import Store
from game.replay.file import NewerReplay, Replay, load_replay, save_replay
from game.session import Session


def worth_keeping(session: Session, stakes: Stakes) -> bool:
    return counts(stakes, session.setup) and session.view.now > 0 and not session.view.ending


class Keeper:
    """Trouble with files never raises: it goes to the profile's notices."""

    def __init__(self, profile: Store[Profile], content: Content) -> None:
        self._profile, self._content = profile, content

    def finish(self, session: Session, stakes: Stakes) -> Outcome:
        """For a round that has ended or been abandoned."""
        session.recorder.stop()
        result = session.round.result()
        round_id = session.recorder.id
        outcome = Outcome()
        if counts(stakes, session.setup) and result.ticks:
            outcome = self._profile.change(
                lambda profile: settle(profile, self._content, round_id, stakes, session.setup, result)
            )
        if result.ticks:
            self.file(session)
        self._forget(round_id)
        return outcome

    def file(self, session: Session) -> Path | None:
        when, level = datetime.datetime.now(), session.setup.level_id[:60]
        name = f"{when:%Y-%m-%d %H.%M.%S} {level} {session.recorder.id[:4]}.replay"
        return self._save(home_folder() / "replays" / name, session.recorder.replay())

    def keep(self, session: Session, stakes: Stakes) -> None:
        """For "Continue". A round that cannot be kept is paid out as it stands."""
        replay = session.recorder.replay().changed(pack=self._content.pack_id, stakes=stakes)
        if not (worth_keeping(session, stakes) and self._save(_kept_path(replay.id), replay)):
            self.finish(session, stakes)

    def kept(self) -> Replay | None:
        """The latest kept round of this pack that can go on. One from an older simulation is refunded."""
        with contextlib.suppress(OSError):
            for path in sorted(_kept_path("").parent.glob("*.replay"), key=lambda path: -path.stat().st_mtime):
                replay = self._load(path)
                if not replay or replay.pack != self._content.pack_id:
                    continue
                if replay.id in self._profile.value.settled:
                    self._forget(replay.id)
                elif replay.plays:
                    return replay
                else:
                    self._refund(path, replay)
        return None

    def discard(self, replay: Replay) -> None:
        """Pay a kept round out as it stands."""
        try:
            setup = replay.read_setup()
        except GameError:
            self._refund(_kept_path(replay.id), replay)
            return
        self._profile.change(
            lambda profile: settle(profile, self._content, replay.id, replay.stakes, setup, replay.result)
        )
        self._shelve(_kept_path(replay.id))

    def _refund(self, path: Path, replay: Replay) -> None:
        coins = replay.result.coins if replay.stakes == "career" else 0
        self._profile.change(lambda profile: refund(profile, self._content, replay.id, coins))
        self._shelve(path)
        self._profile.tell(
            f"Your unfinished round of {replay.level_name} is from another version of the game, and cannot go "
            "on. You keep its coins, and its items' charges are yours again."
        )

    def _load(self, path: Path) -> Replay | None:
        try:
            return load_replay(path)
        except NewerReplay:
            return None
        except GameError as error:
            path.replace(path.with_suffix(".damaged"))
            self._profile.tell(f"Your unfinished round cannot go on, and has been set aside. {error}")
            return None

    def _save(self, path: Path, replay: Replay) -> Path | None:
        try:
            save_replay(path, replay)
        except GameError as error:
            self._profile.tell(f"The round's replay was not saved. {error}", topic="replay")
            return None
        return path

    def _shelve(self, path: Path) -> None:
        """Move a kept round in among the replays."""
        with contextlib.suppress(OSError):
            (home_folder() / "replays").mkdir(exist_ok=True)
            path.replace(home_folder() / "replays" / f"unfinished {path.name}")

    def _forget(self, round_id: str) -> None:
        if not self._profile.has_unsaved:  # Else the kept round is all that is on disk of what it earned.
            with contextlib.suppress(OSError):
                _kept_path(round_id).unlink()


def _kept_path(round_id: str) -> Path:
    return home_folder() / "kept" / f"{round_id}.replay"
