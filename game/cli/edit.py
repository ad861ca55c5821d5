"""Defines the command `lunchrush edit`."""

from typing import Annotated

import typer

from game.cli.options import Pack, load
from game.files import require_writable


def edit(
    context: typer.Context,
    file: Annotated[
        str | None, typer.Argument(help="A kitchen's file or id. A new name starts a new one, in the pack if given.")
    ] = None,
    pack: Pack = None,
) -> None:
    """Open the kitchen editor."""
    from game.studio.editor.document import Document, path_to_edit
    from game.ui.app.launch import open_window, run

    content = load(context, pack, *[file] if file else [])
    path = path_to_edit(content, file) if file else None
    if path and not path.exists():
        require_writable(path)
    document = Document.open(path) if path else Document()
    window = open_window(content)
    from game.ui.editor.screen import EditorScreen

    run(window, EditorScreen(window, document))
