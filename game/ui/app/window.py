"""The one window: a stack of screens, and the input that reaches the top one."""

import math
import time
from collections.abc import Iterator
from pathlib import Path

import arcade
import pyglet

from game.content.art.pictures import find_picture, load_picture
from game.content.loading.loader import Content
from game.progress.profile import Progress, open_profile
from game.progress.settings import open_settings
from game.session.saved_rounds import SavedRounds
from game.ui.app.audio import Audio
from game.ui.app.desktop import DesktopWindow
from game.ui.app.live import LiveReload
from game.ui.app.navigation import ScreenNavigator
from game.ui.app.overlays import Overlays
from game.ui.app.router import InputRouter
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DEEP, NIGHT
from game.ui.draw.geometry import Box
from game.ui.input.bindings import Bindings
from game.ui.input.controls import KEYBOARDS, Device, Press
from game.ui.input.pads import Pads
from game.ui.screens.dialog import Dialog
from game.ui.screens.navigation import Navigator
from game.ui.screens.on_screen_keyboard import OnScreenKeyboard
from game.ui.screens.screen import Screen
from game.ui.widgets.controls import TextField

LONGEST_FRAME_SECONDS = 0.1
"""After a stall the lost time is dropped: nobody's clock is fast-forwarded."""
WIPE_SECONDS = 0.22
UNSAVED = "Your game is not saved"


class GameWindow(DesktopWindow):
    """Runs the stack of screens. They know it only by the protocol `Window`, which documents what they may call."""

    def __init__(self, content: Content, size: tuple[int, int], *, visible: bool = True) -> None:
        self.screens: list[Screen] = []
        self.parked: Screen | None = None
        self.closing, self.focused, self._blurred = False, True, False
        self.held: dict[int | Press, Press | None] = {}
        icon = load_picture(find_picture(content.folders[:1], "art/ui/icon.svg"), 64)
        super().__init__(size, icon, visible=visible)
        self.input = InputRouter(self)
        self.content = content
        self.ui_canvas = Canvas(self.ctx, content.folders)
        """Screens draw on this canvas. The name `canvas` is taken by pyglet."""
        self.audio = Audio()
        self.profile, self.settings = open_profile(), open_settings()
        self.pads = Pads(self.input.on_pad, self.input.on_plug, self.input.on_unknown_pad)
        self.last_device: Device = KEYBOARDS[0]
        self.live, self.overlays = LiveReload(self), Overlays()
        self.navigator: Navigator = ScreenNavigator(self)
        self._wipe = self._frame_seconds = self._frame_began = 0.0
        self._shown = visible
        self._apply_settings()
        self._follow_full_screen()
        if visible:
            # Finding them would delay the first frame.
            pyglet.clock.schedule_once(lambda _: self.pads.start(), 0.1)

    def change_setting(self, name: str, value: object) -> None:
        self.settings.change(lambda settings: setattr(settings, name, value))
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings.value
        self.bindings = Bindings(settings, self.input.keyboard)
        self.audio.music_volume = settings.music_volume / 10
        self.audio.effects_volume = settings.effects_volume / 10
        self.ui_canvas.set_accessibility(larger_text=settings.larger_text, still=settings.reduced_motion)

    def _follow_full_screen(self) -> None:
        """Enter or leave full screen, as the settings say.

        Call it between frames, never inside a key's handler: the window is made anew, and that key's release is lost.
        """
        wanted = self.settings.value.full_screen
        if self._shown and wanted != self.fullscreen:
            self.input.let_go(list(self.held))
            self.use_full_screen(wanted)

    @property
    def progress(self) -> Progress:
        return self.profile.value.of(self.content)

    @property
    def saved_rounds(self) -> SavedRounds:
        return SavedRounds(self.profile, self.content)

    @property
    def devices(self) -> list[Device]:
        return [*KEYBOARDS, *self.pads.devices]

    @property
    def top(self) -> Screen:
        """The screen on top of the stack. Once the window has shut, a blank one takes any input still on its way."""
        return self.screens[-1] if self.screens else Screen(self)

    def show(self, screen: Screen, *, wipe: bool = True) -> None:
        self._wipe = WIPE_SECONDS if wipe and self.screens and not self.ui_canvas.still else 0
        while self.screens:
            self.screens.pop().leave()
        self.ui_canvas.start_afresh()
        self.screens.append(screen)

    def open(self, screen: Screen) -> None:
        if self.screens:
            self.top.covered()
            self._wipe = 0 if screen.see_through or self.ui_canvas.still else WIPE_SECONDS
        self.screens.append(screen)

    def dismiss(self, screen: Screen) -> None:
        self.screens.remove(screen)
        screen.leave()
        self.top.uncovered()

    def park(self, screen: Screen) -> None:
        self.parked = self.screens.pop(0)
        self.show(screen)

    def unpark(self) -> None:
        if screen := self.parked:
            self.parked = None
            self.show(screen)
            screen.data_changed()

    def use_content(self, content: Content) -> None:
        self.content = content
        self.ui_canvas.forget_sprites()
        for screen in list(self.screens):
            if screen in self.screens:
                screen.data_changed()

    def expect_change(self, path: Path) -> None:
        self.live.expect(path)

    def notify(self, notice: str) -> None:
        self.overlays.notify(notice)

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, LONGEST_FRAME_SECONDS)
        self._wipe = max(0, self._wipe - seconds)
        if not self.screens:
            return
        self._frame_seconds, self._frame_began = delta_time, time.perf_counter()
        if self._blurred and not self.focused:  # X11 also reports a loss that it takes back at once.
            self.top.lost_focus()
        self._blurred = False
        self._follow_full_screen()
        self.live.update()
        self.overlays.update(seconds)
        for screen in self.screens[:-1]:
            screen.update_behind(seconds)
        self.top.age += seconds
        self.top.update(seconds)
        self.audio.play_music(
            next((screen.tune for screen in self.screens[::-1] if screen.tune is not None), "menu"), seconds
        )
        for store in (self.profile, self.settings):
            if store.notices:
                self.open(Dialog(self, "About your saved game", store.notices.pop(0)))

    @property
    def _in_sight(self) -> list[Screen]:
        first = max(index for index, screen in enumerate(self.screens) if not (index and screen.see_through))
        return self.screens[first:]

    @property
    def backdrop(self) -> str:
        return self._in_sight[0].background or DEEP

    def on_draw(self) -> None:
        if self.screens:
            self.ui_canvas.resize(*self.get_framebuffer_size())
            self.clear(color=arcade.types.Color.from_hex_string(self.backdrop))
            self.ui_canvas.frame(self.paint)
            self.overlays.frames.append((self._frame_seconds, time.perf_counter() - self._frame_began))

    def paint(self) -> None:
        for screen in self._in_sight:
            screen.draw(self.ui_canvas)
        self.overlays.draw(self.ui_canvas, self.top, self.live.errors)
        if self._wipe:  # Blinds that draw back.
            bounds = self.ui_canvas.bounds
            for slat in range(math.ceil(bounds.width / 80)):
                width = 80 * (self._wipe / WIPE_SECONDS) ** 2
                self.ui_canvas.fill(Box(bounds.left + slat * 80, bounds.top, width, bounds.height), NIGHT)

    def open_on_screen_keyboard(self, field: TextField) -> None:
        self.open(OnScreenKeyboard(self, field))

    def on_activate(self) -> None:
        self.focused = True

    def on_deactivate(self) -> None:
        """Release every key, since releases are lost while another window has the keyboard."""
        self.focused = False
        self.input.let_go(list(self.held))
        self._blurred = True

    def _on_canvas(self, x: float, y: float) -> tuple[float, float]:
        bounds = self.ui_canvas.bounds
        return bounds.left + x / self.width * bounds.width, bounds.bottom - y / self.height * bounds.height

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.top.point(*self._on_canvas(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.top.point(*self._on_canvas(x, y))
        screen = self.top
        if button == arcade.MOUSE_BUTTON_LEFT:
            screen.click(*self._on_canvas(x, y))
        if self.screens and screen is self.top:
            screen.mouse_button(button, True)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.top.mouse_button(button, False)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.top.scroll(scroll_y)

    def on_close(self) -> None:
        if not all(screen.may_close() for screen in [*self.screens, self.parked] if screen):
            return
        if trouble := self.save_again():
            self.warn_before_closing(trouble)
        else:
            self.shut()

    def save_again(self) -> str:
        """Retry the saves that have failed. Give the reasons if any still does, and otherwise nothing."""
        return "\n".join(filter(None, (store.retry() for store in (self.profile, self.settings))))

    def warn_before_closing(self, trouble: str) -> None:
        if isinstance(self.top, Dialog) and self.top.heading == UNSAVED:
            self.dismiss(self.top)
        message = f"{trouble}\nIf you quit now, what is new since the last save is lost."
        self.open(Dialog(self, UNSAVED, message, {"Try again": self.on_close, "Quit anyway": self.shut, "Stay": None}))

    def shut(self) -> None:
        self.leave_screens()
        self.audio.close()
        self.close()

    def leave_screens(self) -> None:
        """Leave every screen, so that each keeps its work. This needs no display."""
        for screen in self.take_screens():
            screen.leave()
        self.live.close()

    def take_screens(self) -> Iterator[Screen]:
        """Begin to close, and give up the screens one at a time, from the top."""
        if not self.closing:
            self.closing = True
            self.profile.notices.clear()  # Those that come after this are about what could not be kept.
        if self.parked:
            self.screens.insert(0, self.parked)
            self.parked = None
        while self.screens:
            yield self.screens.pop()

    def losses(self) -> str:
        """Retry the saves that have failed, and say what is still unsaved. Call it after `leave_screens`."""
        promise = self.profile.trouble  # A notice that starts with it promises another try, and this is the last.
        lines = [notice for notice in self.profile.notices if not (promise and notice.startswith(promise))]
        if self.save_again():
            stores = {"coins, stars and purchases": self.profile.trouble, "settings": self.settings.trouble}
            lines += [f"Your latest {what} are not saved. {why}" for what, why in stores.items() if why]
        return "\n".join(lines)
