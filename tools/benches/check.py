"""`lunchrush check`: the built-in data, packs of many levels, and input past each limit."""

import io
import itertools
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from benches import Figure, seconds_to_run
from game.content.reading.source import MAX_FILE_BYTES
from game.files import data_folder

Files = dict[str, bytes]

GROWN_LEVELS, GROWN_PICTURES = 45, 250
INGREDIENT = b'[i%d]\nname = "I"\npoints = 1\ntrash_cost = 1\nchop_seconds = 1\n'


def measure() -> Iterator[Figure]:
    built_in = seconds_to_run("-m", "game", "check")
    yield Figure("the built-in data", built_in, "s", at_most=0.5)
    grown = _seconds(_levels(GROWN_LEVELS - len(_shipped("levels/*.toml"))) | _pictures(), repeats=5)
    yield Figure(f"{GROWN_LEVELS} levels and {GROWN_PICTURES} pictures", grown, "s", at_most=0.5)
    start, half, whole = (_seconds(_levels(count), repeats=5) for count in (0, 500, 1000))
    yield Figure("a pack of 500 kitchens", half, "s")
    yield Figure("a pack of 1,000 kitchens", whole, "s")
    yield Figure("1,000 / 500, less start-up (2 is linear)", (whole - start) / (half - start), "x", at_most=3)
    for what, files in _past_limits():
        yield Figure(f"refusing {what}", _seconds(files, status=1), "s", at_most=1)


def _seconds(files: Files, repeats: int = 3, status: int = 0) -> float:
    with tempfile.TemporaryDirectory() as pack:
        for name, content in files.items():
            Path(pack, name).parent.mkdir(parents=True, exist_ok=True)
            Path(pack, name).write_bytes(content)
        return seconds_to_run("-m", "game", "check", pack, repeats=repeats, status=status)


def _shipped(pattern: str) -> Files:
    paths = sorted(data_folder().glob(pattern))
    return {path.relative_to(data_folder()).as_posix(): path.read_bytes() for path in paths}


def _levels(count: int) -> Files:
    kitchens = itertools.cycle(text for text in _shipped("levels/*.toml").values() if b"layout" in text)
    return {f"levels/extra-{number}.toml": next(kitchens) for number in range(count)}


def _pictures() -> Files:
    """Shipped art, and ingredients that name more of it if that is too little."""
    art = dict(itertools.islice(_shipped("art/**/*.svg").items(), GROWN_PICTURES))
    more = list(art.values())[: GROWN_PICTURES - len(art)]
    entries = b"".join(INGREDIENT % n + b'icon = "art/%d.svg"\n' % n for n in range(len(more)))
    return art | {f"art/{n}.svg": svg for n, svg in enumerate(more)} | {"ingredients.toml": entries}


def _past_limits() -> Iterator[tuple[str, Files]]:
    head = b'format = 1\nmode = "kitchen"\nname = "Vast"\nlegend = {}\nlayout = """\n'
    yield "a file over 1 MB", {"shop.toml": b"#" * (MAX_FILE_BYTES + 1)}
    for side in (65, 990):
        yield (f"a layout of {side} x {side}", {"levels/vast.toml": head + (b"." * side + b"\n") * side + b'"""'})
    for count in (501, 15_000):
        yield f"{count:,} ingredients", {"ingredients.toml": b"".join(INGREDIENT % n for n in range(count))}
    yield "2,001 levels", _levels(2001)
    Image.new("1", (4097, 4097)).save(png := io.BytesIO(), "PNG")
    icon = b'[tomato]\nicon = "art/vast.png"'
    yield "a picture of 4,097 pixels a side", {"ingredients.toml": icon, "art/vast.png": png.getvalue()}
