"""The window as the desktop sees it: its size, its place and its frame rate."""

import arcade


class DesktopWindow(arcade.Window):
    def __init__(self, size: tuple[int, int], *, visible: bool) -> None:
        # Arcade skips a draw when an update comes a moment early, unless drawing is allowed to be quicker.
        super().__init__(
            *size, "Lunch Rush", resizable=True, antialiasing=False, vsync=True, visible=visible,
            update_rate=1 / 240, draw_rate=1 / 240, enable_polling=False, fixed_frame_cap=1,
        )  # fmt: skip
        self.set_update_rate(1 / 60)
        self.set_minimum_size(640, 360)

    def use_full_screen(self, wanted: bool) -> None:
        self.set_fullscreen(wanted)
