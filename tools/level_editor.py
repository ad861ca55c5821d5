"""Opens the kitchen editor, setting the project up first if need be: `python tools/level_editor.py [FILE]`."""

import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.argv[1:1] = ["edit"]
    runpy.run_path(str(Path(__file__).with_name("run.py")), run_name="__main__")
