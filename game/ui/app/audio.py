"""Sound effects and music. With no sound device pyglet plays into nothing, and the game goes on."""

import time
from functools import cache

import pyglet

from game.files import data_folder

VOICES = 12
"""OpenAL fails near 255 live players, so a few are reused."""
SAME_SOUND_SECONDS = 0.04
DRONES = dict.fromkeys(("sizzle", "boil", "whirr", "splash", "fire"), 0.4)
"""These are asked for twice in each game second. A replay at speed would pile them up, so each has a longer gap."""
FADE_SECONDS = 0.25


@cache
def _source(name: str) -> pyglet.media.Source:
    return pyglet.media.load(str(data_folder() / "sounds" / f"{name}.wav"), streaming=False)


class Audio:
    def __init__(self) -> None:
        self.effects_volume = self.music_volume = 0.0
        self.tune = ""
        self._started: dict[str, float] = {}
        self._players: list[pyglet.media.Player] = []
        self._music_player: pyglet.media.Player | None = None
        self._loudness = 0.0

    @property
    def players(self) -> int:
        return len(self._players) + bool(self._music_player)

    def prepare(self, tune: str) -> None:
        """Read every effect, and a tune in both its speeds, before a round needs them."""
        effects = [path.stem for path in (data_folder() / "sounds").glob("*.wav")]
        for name in effects + [f"music/{tune}{speed}" for speed in ("", "_hurry")]:
            _source(name)

    def play(self, name: str) -> None:
        now = time.perf_counter()
        if not self.effects_volume or now - self._started.get(name, 0) < DRONES.get(name, SAME_SOUND_SECONDS):
            return
        self._started[name] = now
        player = next((player for player in self._players if player.source is None), None)
        if player is None and len(self._players) < VOICES:
            self._players.append(player := pyglet.media.Player())
        if player:
            player.volume = self.effects_volume
            player.queue(_source(name))
            player.play()

    def play_music(self, tune: str, seconds: float) -> None:
        """Play the tune that is wanted on this frame, or none for an empty name. The old tune fades out first."""
        tune = tune if self.music_volume else ""
        if tune != self.tune:
            self._loudness -= seconds / FADE_SECONDS
            if self._loudness <= 0:
                self._start(tune)
        else:
            self._loudness = 1
        if self._music_player and self._music_player.volume != (volume := self._loudness * self.music_volume):
            self._music_player.volume = volume

    def _start(self, tune: str) -> None:
        if self._music_player:
            self._music_player.delete()
        self.tune, self._music_player, self._loudness = tune, None, float(bool(tune))
        if tune:
            self._music_player = pyglet.media.Player()
            self._music_player.loop, self._music_player.volume = True, self.music_volume
            self._music_player.queue(_source(f"music/{tune}"))
            self._music_player.play()

    def close(self) -> None:
        self._start("")
        for player in self._players:
            player.delete()
