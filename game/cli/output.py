"""Prints for commands: results on standard output, the rest on standard error. Users' text stays text."""

import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.errors import printable

T = TypeVar("T")


def say(text: str) -> None:
    print(printable(text))


def remark(text: object) -> None:
    print(printable(str(text)), file=sys.stderr)


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    from rich.cells import cell_len, set_cell_size

    table = [[printable(str(value)) for value in row] for row in (headings, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for row in table:
        print("  ".join(map(set_cell_size, row, widths)).rstrip())


def with_progress(items: Iterable[T], total: int, what: str) -> Iterable[T]:
    """Show a progress bar while items are taken, but only in a terminal."""
    if total < 2 or not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, what, total, console=Console(stderr=True), transient=True)
