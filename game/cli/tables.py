"""Tables in the terminal, in which users' text stays text."""

from collections.abc import Sequence

from game.errors import printable


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    from rich.cells import cell_len

    table = [[printable(str(value)) for value in row] for row in (headings, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for row in table:
        print(
            "  ".join(text + " " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True)).rstrip()
        )
