"""Everything that the editor can be told to do. The toolbar, the keys and the help sheet all read this list."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from arcade import key

from game.studio.editor.tools import Tool, Toolbox
from game.ui.editor.dialogs import COMMAND
from game.ui.editor.file_actions import FileActions
from game.ui.editor.findings import Findings
from game.ui.editor.viewport import Viewport
from game.ui.input.places import key_name

TOOL_KEYS: dict[Tool, int] = {
    "brush": key.B,
    "line": key.L,
    "rectangle": key.R,
    "fill": key.F,
    "eraser": key.E,
    "eyedropper": key.I,
    "select": key.S,
}


class EditorCommand(NamedTuple):
    name: str
    action: Callable[[], object]
    symbol: int
    control: bool = False
    """If this is true, the shortcut needs Ctrl or, on macOS, Cmd."""
    shift: bool = False
    picture: str = ""
    """A command that has a picture is shown in the toolbar."""
    lit: Callable[[], bool] = bool

    @property
    def keys(self) -> str:
        return " + ".join([COMMAND] * self.control + ["Shift"] * self.shift + [key_name(self.symbol)])


class Editor(Protocol):
    """Describes the parts and actions of the editor's screen that commands use."""

    files: FileActions
    toolbox: Toolbox
    viewport: Viewport
    findings: Findings

    def back(self) -> None: ...
    def undo(self) -> None: ...
    def redo(self) -> None: ...
    def fit(self) -> None: ...
    def turn_mirror(self) -> None: ...
    def toggle_reach(self) -> None: ...
    def open_properties(self) -> None: ...
    def open_dishes(self) -> None: ...
    def open_help(self) -> None: ...
    def surprise(self) -> None: ...
    def play(self) -> None: ...


def command_groups(editor: Editor) -> list[list[EditorCommand]]:
    files = editor.files
    tools = editor.toolbox
    viewport = editor.viewport
    make = EditorCommand

    def is_chosen(tool: Tool) -> bool:
        return tools.tool == tool

    return [
        [
            make("Leave the editor", editor.back, key.ESCAPE, picture="ui/door"),
            make("New", files.new, key.N, True, picture="tools/new"),
            make("Open", files.choose, key.O, True, picture="tools/open"),
            make("Save", files.save, key.S, True, picture="tools/save"),
            make("Save as", files.save_as, key.S, True, True, picture="ui/editor"),
        ],
        [
            make("Undo", editor.undo, key.Z, True, picture="tools/undo"),
            make("Redo", editor.redo, key.Y, True, picture="tools/redo"),
            make("Redo", editor.redo, key.Z, True, True),
        ],
        [
            *(
                make(
                    tool.title(),
                    partial(tools.choose, tool),
                    symbol,
                    picture=f"tools/{tool}",
                    lit=partial(is_chosen, tool),
                )
                for tool, symbol in TOOL_KEYS.items()
            ),
            make("Mirror", editor.turn_mirror, key.M, picture="tools/mirror", lit=lambda: bool(tools.mirror)),
            make("Select all", tools.select_all, key.A, True),
            make("Copy", tools.copy, key.C, True),
            make("Cut", tools.cut, key.X, True),
            make("Paste", tools.paste, key.V, True),
            make("Clear the selection", tools.delete, key.DELETE),
            make("Fit the view", editor.fit, key.HOME),
        ],
        [
            make("Properties", editor.open_properties, key.P, picture="tools/properties"),
            make("Dishes", editor.open_dishes, key.D),
            make("Surprise me", editor.surprise, key.G, picture="ui/dice"),
            make("Show reach", editor.toggle_reach, key.O, picture="tools/reach", lit=lambda: viewport.show_reach),
            make(
                "Have bots try it",
                editor.findings.toggle,
                key.F6,
                picture="tools/heat",
                lit=lambda: editor.findings.running,
            ),
            make("Help", editor.open_help, key.F1, picture="tools/help"),
            make("Play it", editor.play, key.F5, picture="ui/play"),
        ],
    ]
