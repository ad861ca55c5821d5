"""Makes the pictures in docs/pictures, through the game's own drawing.

    python tools/screenshots.py              the pictures that the docs use
    python tools/screenshots.py --all DIR    every screen at three window sizes, to look over

Run it with the project's own Python. It needs a display, and touches no profile.
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from game.content.loading.loader import Content
from game.progress.profile import Profile
from game.sim.ecs.ticks import to_ticks
from game.sim.shared.setup import Player, Setup
from game.studio.editor.document import Document
from game.ui.app.launch import open_window

if TYPE_CHECKING:
    from game.ui.app.window import GameWindow
    from game.ui.screens.play import PlayScreen

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
IN_DOCS = ("cooking", "kitchen", "burger", "pizza", "map", "editor")
SIZES = (1024, 600), (1280, 720), (1920, 1080)


def run_for(window: "GameWindow", seconds: float) -> None:
    for _ in range(to_ticks(seconds)):
        window.on_update(1 / 60)


def play(
    window: "GameWindow", level_id: str, players: list[Player], seconds: float, versus: bool = False
) -> "PlayScreen":
    from game.session.match import Match
    from game.ui.screens.play import PlayScreen

    content = window.content
    setup = Setup.of(content, content.level_file(level_id), players, seed=8).changed(versus=versus)
    window.show(screen := PlayScreen(window, Match(setup, "career" if "human" in players else "none")), wipe=False)
    screen.countdown.skip()
    run_for(window, seconds)
    return screen


def part_way_through(profile: Profile, content: Content) -> None:
    progress = profile.of(content)
    progress.coins, progress.charges = 4350, {"knife": 2, "sauce": 1}
    progress.stars = {name: 3 - number % 3 for number, name in enumerate(content.career.levels[:7])}


def with_every_keepsake(profile: Profile, content: Content) -> None:
    progress = profile.of(content)
    progress.keepsakes = list(content.catalog.keepsakes)
    progress.hats = dict(zip("1234", progress.keepsakes[2:], strict=False))


def tour(window: "GameWindow") -> Iterator[str]:
    """Opens each screen in turn, and gives its name."""
    from game.ui.editor.screen import EditorScreen
    from game.ui.screens import career, how_to, keys, match, packs, settings, shop, title

    content = window.content
    window.profile.change(lambda profile: part_way_through(profile, content))
    window.show(title.TitleScreen(window))
    yield "title"
    for name, screen in (
        ("match", match.MatchScreen), ("how-to", how_to.HowToScreen), ("packs", packs.PacksScreen),
        ("settings", settings.SettingsScreen), ("keys", keys.KeysScreen), ("key-tester", keys.KeyTester),
        ("shop", shop.ShopScreen),
    ):  # fmt: skip
        window.open(screen(window))
        yield name
    window.open(road := career.CareerScreen(window))
    yield "map"
    road.brief(content.career.levels[3])
    yield "briefing"
    for level_id in (content.career.levels[0], "burger-1", "pizza-1"):
        play(window, level_id, ["human"], 4)
        yield f"lesson-{level_id}"
    play(window, "trattoria", ["expert"] * 3, 52)
    yield "cooking"
    round_ = play(window, "classic", ["expert", "regular"], 41, versus=True)
    yield "kitchen"
    round_.pause()
    yield "pause"
    play(window, "sprinklers", ["regular"] * 4, 400)
    yield "results"
    window.top.widgets[2].activate()
    run_for(window, 20)
    yield "replay"
    play(window, "burger-7", ["expert"], 14.2)
    yield "burger"
    play(window, "pizza", ["expert"], 46.3)
    yield "pizza"
    window.show(editor := EditorScreen(window, Document.open(content.paths["loading-dock"])))
    editor.toolbox.history.commit(editor.toolbox.history.draft.painted({(0, 0): {"crate": "corn"}}))
    editor.toggle_reach()
    yield "editor"
    editor.open_properties()
    yield "properties"
    window.profile.change(lambda profile: with_every_keepsake(profile, content))
    for setting in ("larger_text", "labels"):
        window.change_setting(setting, True)
    play(window, "rush-hour", ["regular"] * 4, 150)
    yield "accessibility"
    window.open(career.CareerScreen(window, content.career.levels[12]))
    yield "second-map"
    window.open(career.CareerScreen(window, content.career.levels[-1]))
    yield "last-map"


def photograph(window: "GameWindow", size: tuple[int, int]) -> Image.Image:
    from game.ui.app.pictures import picture_of

    return picture_of(window, window.paint, window.backdrop, size)


def film(window: "GameWindow", path: Path) -> None:
    play(window, "burger-joint", ["expert"] * 3, 30)
    frames = []
    for _ in range(150):
        run_for(window, 1 / 15)
        frames.append(photograph(window, (800, 450)))
    colours = frames[0].quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=67, loop=0, optimize=True)


def main(arguments: list[str]) -> None:
    everything = arguments[:1] == ["--all"] and len(arguments) == 2
    if arguments and not everything:
        sys.exit(__doc__)
    folder = Path(arguments[1]) if everything else PICTURES
    folder.mkdir(parents=True, exist_ok=True)
    window = open_window(Content.load(), visible=False)
    if not everything:
        film(window, folder / "play.gif")
    for name in tour(window):
        run_for(window, 2 if name == "results" else 0.3)
        for width, height in SIZES if everything else ():
            photograph(window, (width, height)).save(folder / f"{name}-{width}.png")
        if name in IN_DOCS and not everything:
            photograph(window, SIZES[1]).quantize(255, dither=Image.Dither.NONE).save(folder / f"{name}.png")
    window.shut()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["LUNCHRUSH_HOME"]:
        main(sys.argv[1:])
