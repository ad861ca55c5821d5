"""Makes a new, playable kitchen from a seed."""

from game.content.loader import Content
from game.content.source import Table
from game.ecs.streams import Stream


def generate_kitchen(
    content: Content, seed: int, chefs: int = 2, size: tuple[int, int] | None = None
) -> Table:
    """The values of a level file."""
    stream = Stream(seed, "kitchen")
    width, height = size or (stream.between(11, 17), stream.between(7, 9))
    rows = [["#"] * width, *(["#", *"." * (width - 2), "#"] for _ in range(height - 2)), ["#"] * width]
    rows[0][2] = rows[0][-3] = "@"
    rows[-1][width // 2] = "X"
    for chef, column in enumerate((1, -2, 3, -4)[:chefs]):
        rows[-2][column], rows[-1][column] = "1234"[chef], "ABCD"[chef]
    rows[1][0], rows[1][-1], rows[3][0], rows[3][-1] = "LTKO"
    crates = stream.sample(list(content.catalog.ingredients)[:10], 4)
    return {
        "format": 1,
        "mode": "kitchen",
        "name": "Surprise Kitchen",
        "about": "",
        "theme": stream.pick(sorted(content.catalog.themes)),
        "recipes": [],
        "layout": "".join("".join(row) + "\n" for row in rows),
        "legend": {letter: {"crate": crate} for letter, crate in zip("LTKO", crates, strict=True)},
    }
