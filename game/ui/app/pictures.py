"""Pictures of the game that are saved rather than shown."""

from collections.abc import Callable

from arcade.types import Color
from PIL import Image

from game.session.loop import Session
from game.sim.ecs.ticks import to_seconds, to_ticks
from game.sim.shared.setup import Setup
from game.ui.app.window import GameWindow
from game.ui.scenes.choose import scene_for
from game.ui.scenes.kitchen.scene import KitchenScene
from game.ui.screens.staging import staging_for

ANIMATED_SECONDS = 2
"""Only so much of a round is animated before its picture: anything older has faded."""


def picture_of(
    window: GameWindow, paint: Callable[[], None], background: str, size: tuple[int, int] = (1280, 720)
) -> Image.Image:
    target = window.ctx.framebuffer(color_attachments=[window.ctx.texture(size)])
    window.ui_canvas.resize(*size)
    with target.activate():
        target.clear(color=Color.from_hex_string(background))
        window.ui_canvas.frame(paint)
    return (
        Image.frombytes("RGBA", size, target.read(components=4))
        .convert("RGB")
        .transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    )


def picture_of_round(window: GameWindow, setup: Setup, seconds: float) -> Image.Image:
    session = Session(setup)
    session.run_to(to_ticks(seconds - ANIMATED_SECONDS))
    scene = scene_for(session.state, staging_for(window, setup, bots=session.bots, quiet=True))
    while session.state.now < max(1, to_ticks(seconds)) and not session.state.ending:
        scene.play_tick(session.step)
        scene.update(to_seconds(1))
    if not seconds:
        scene.update(1)
    if isinstance(scene, KitchenScene):
        scene.camera.may_follow = False
    window.ui_canvas.forget_sprites()
    return picture_of(window, lambda: scene.draw(window.ui_canvas), scene.staging.palette.ground)
