"""Declares what the window provides for every screen: the game's data, the player's files, sound and input."""

from pathlib import Path
from typing import Protocol

from game.content.loading.loader import Content
from game.progress.profile import Profile, Progress
from game.progress.settings import Settings
from game.progress.store import Store
from game.session.saved_rounds import SavedRounds
from game.ui.draw.canvas import Canvas
from game.ui.input.bindings import Bindings
from game.ui.input.controls import Device, Press


class Speaker(Protocol):
    def play(self, name: str) -> None:
        """Play a sound effect."""

    def prepare(self, tune: str) -> None:
        """Load a tune and the sound effects before a round needs them."""


class Services(Protocol):
    content: Content
    profile: Store[Profile]
    settings: Store[Settings]
    ui_canvas: Canvas
    bindings: Bindings
    last_device: Device
    held: dict[int | Press, Press | None]
    """These keys (by place) and pad controls are down, each with the press that it stands for."""

    @property
    def audio(self) -> Speaker: ...

    @property
    def progress(self) -> Progress:
        """The player's progress in the pack that is being played."""

    @property
    def saved_rounds(self) -> SavedRounds: ...

    @property
    def devices(self) -> list[Device]:
        """Both halves of the keyboard, and the pads that are plugged in."""

    def change_setting(self, name: str, value: object) -> None:
        """Save a setting and put it into effect."""

    def use_content(self, content: Content) -> None:
        """Switch to newly loaded data, and tell every screen."""

    def expect_change(self, path: Path) -> None:
        """Keep live reload from reacting to a file that the game has just saved."""

    def notify(self, notice: str) -> None:
        """Show a line of text over every screen for a few seconds."""

    def get_clipboard_text(self) -> str: ...
