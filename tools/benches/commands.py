"""Each command from a fresh process, at the usual size and at ten times it. A window counts up to its first frame."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benches import Figure, seconds_to_run
from benches.screens import add_levels
from benches.start import ONE_FRAME
from game.content.loading.loader import Content

Command = tuple[object, ...]

USUAL_SIZE, LARGE_SIZE = "15x9", "48x28"
"""Ten times the tiles."""
ROUND_SECONDS = 180


def seconds(command: Command) -> float:
    opens_window = command[0] in ("play", "edit") or (command[0] == "replay" and "--verify" not in command)
    return seconds_to_run(*(("-c", ONE_FRAME) if opens_window else ("-m", "game")), *command, repeats=3)


def compared(what: str, usual: float, large: float) -> Iterator[Figure]:
    yield Figure(what, usual, "s")
    yield Figure("  at ten times the size", large, "s", at_most=round(10 * usual, 2))


def cases(folder: Path) -> Iterator[tuple[str, Command, Command]]:
    """Each may use the files that those before it wrote."""
    small, large, endless = (folder / f"{name}.toml" for name in ("small", "large", "endless"))
    short, long, picture = folder / "short.replay", folder / "long.replay", ("-o", folder / "picture.png")
    make = "generate", "--seed", 11, "--chefs", 4
    yield "generate, by tiles", (*make, "--size", USUAL_SIZE, "-o", small), (*make, "--size", LARGE_SIZE, "-o", large)
    for command, *options in (("sim",), ("preview", *picture), ("balance", "--runs", 5), ("play",), ("edit",)):
        yield f"{command}, by tiles", (command, small, *options), (command, large, *options)
    yield "sim, 10 runs", ("sim", "classic", "--runs", 10), ("sim", "classic", "--runs", 100)
    yield (
        "sim --events, 10 runs",
        ("sim", "classic", "--events", "--runs", 10),
        ("sim", "classic", "--events", "--runs", 100),
    )

    endless.write_text(Content.load().paths["classic"].read_text() + "\n[rules]\nchef_seconds = 3600\n")
    record = "sim", endless, "--record"
    yield (
        f"sim --record, {ROUND_SECONDS} s",
        (*record, short, "--max-seconds", ROUND_SECONDS),
        (*record, long, "--max-seconds", 10 * ROUND_SECONDS),
    )
    yield "replay --verify", ("replay", short, "--verify"), ("replay", long, "--verify")
    yield "replay", ("replay", short), ("replay", long)
    at = "preview", endless, *picture, "--at"
    yield f"preview --at {ROUND_SECONDS}", (*at, ROUND_SECONDS), (*at, 10 * ROUND_SECONDS)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        for what, usual, large in cases(Path(folder)):
            yield from compared(what, seconds(usual), seconds(large))
        yield Figure("new-pack", seconds_to_run("-m", "game", "new-pack", Path(folder, "pack"), repeats=1), "s")
    built_in = seconds(("levels",))
    add_levels(Content.load())
    yield from compared("levels", built_in, seconds(("levels",)))
