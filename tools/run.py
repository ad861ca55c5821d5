"""Set Lunch Rush up in .venv, then play or test it. Needs nothing but Python.

    python tools/run.py [ARGS]               start `lunchrush ARGS`
    python tools/run.py test [PYTEST ARGS]   run the tests

This file keeps to syntax that every Python can parse, so that the wrong one gets a clear message.
"""

import platform
import sys

if __name__ == "__main__":
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        sys.exit("Lunch Rush needs Python 3.11, 3.12 or 3.13, but this is " + platform.python_version() + ".")

    from bootstrap import main

    sys.exit(main(sys.argv[1:]))
