"""Sound effects. With no sound device pyglet plays into nothing, and the game goes on."""

import time

import pyglet

from game.files import data_folder

VOICES = 12
"""OpenAL fails near 255 live players, so a few are reused."""
SAME_SOUND_SECONDS = 0.04


class Audio:
    def __init__(self) -> None:
        self.effects_volume = 0.8
        self._sources: dict[str, pyglet.media.Source] = {}
        self._started: dict[str, float] = {}
        self._players: list[pyglet.media.Player] = []

    def play(self, name: str) -> None:
        now = time.perf_counter()
        if not self.effects_volume or now - self._started.get(name, 0) < SAME_SOUND_SECONDS:
            return
        self._started[name] = now
        if name not in self._sources:
            self._sources[name] = pyglet.media.load(
                str(data_folder() / "sounds" / f"{name}.wav"), streaming=False
            )
        player = next((player for player in self._players if player.source is None), None)
        if player is None and len(self._players) < VOICES:
            self._players.append(player := pyglet.media.Player())
        if player:
            player.volume = self.effects_volume
            player.queue(self._sources[name])
            player.play()

    def close(self) -> None:
        for player in self._players:
            player.delete()
