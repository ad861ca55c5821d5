"""`lunchrush edit`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Pack, load
from game.files import require_writable


def edit(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help="A kitchen's file or id. A new name starts a new one.")] = None,
    pack: Pack = None,
) -> None:
    """Open the kitchen editor."""
    from game.studio.editor.document import Document
    from game.ui.launch import open_window, run

    content = load(context, pack)
    if file and not file.exists():
        file = content.paths.get(str(file)) or (file if file.suffix == ".toml" else file.with_name(f"{file.name}.toml"))
    if file and not file.exists():
        require_writable(file)
    document = Document.open(file) if file else Document()
    window = open_window(content)
    from game.ui.editor.screen import EditorScreen

    run(window, EditorScreen(window, document))
