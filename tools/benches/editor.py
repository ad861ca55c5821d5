"""A brush stroke in the editor, with its live checks, on the largest kitchen."""

import statistics
import time
from collections.abc import Iterator

from benches import Figure, percentile
from game.content.loading.loader import Content
from game.generator import generate_kitchen
from game.studio.editor.document import Document
from game.ui.app.launch import open_window


def measure() -> Iterator[Figure]:
    content = Content.load()
    window = open_window(content)
    from game.ui.editor.screen import EditorScreen

    for size in ((15, 8), (64, 64)):
        document = Document()
        document.history.commit(document.draft.replaced_by(generate_kitchen(content, 3, 4, size)))
        window.show(editor := EditorScreen(window, document), wipe=False)
        window.on_draw()
        floor = editor.review.map.cells("floor")
        times = []
        for number in range(120):
            editor.toolbox.ink = "~#"[number % 2]
            start = time.perf_counter()
            editor.toolbox.press(editor.review.map.place(floor[number * 37 % len(floor)]))
            window.on_draw()
            times.append((time.perf_counter() - start) * 1000)
            window.flip()
            editor.undo()
            window.on_draw()
            window.flip()
        case = f"{size[0]} x {size[1]}: stroke, checks and drawing"
        yield Figure(f"{case}, median", statistics.median(times), "ms", at_most=16)
        yield Figure(f"{case}, 95th percentile", percentile(times, 95), "ms", at_most=16)
