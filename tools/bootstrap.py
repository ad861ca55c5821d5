"""The work behind run.py: keep the checkout's .venv up to date, and start a program from it."""

import hashlib
import json
import os
import signal
import subprocess
import sys
import sysconfig
import venv
from dataclasses import asdict, dataclass
from pathlib import Path

import system_packages

CHECKOUT = Path(__file__).resolve().parent.parent
INTERRUPTED = 128 + signal.SIGINT
# Each worker draws in software on a screen of its own, so more than a few only compete.
IN_PARALLEL = ["-n", "auto", "--maxprocesses", "4"]


class SetupFailed(Exception):
    """Set-up cannot go on. The message says what to do about it."""


@dataclass(frozen=True)
class Stamp:
    """What a finished install was made from, and what it left in site-packages."""

    python: str
    checkout: str
    requirements: str
    dev: bool
    contents: list[str]


class Environment:
    """A checkout's virtual environment."""

    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.folder = checkout / ".venv"
        self.stamp_file = self.folder / "stamp.json"
        paths = sysconfig.get_paths("venv", vars={"base": str(self.folder), "platbase": str(self.folder)})
        self.scripts = Path(paths["scripts"])
        self.site_packages = Path(paths["purelib"])

    def program(self, name: str) -> Path:
        """Where the environment keeps a command."""
        return self.scripts / (f"{name}.exe" if sys.platform == "win32" else name)

    def prepare(self, *, dev: bool) -> None:
        """Do the least work that leaves the project installed, with the development tools if `dev`."""
        wanted = self._describe(dev=dev)
        found = self._read_stamp()
        if found is None or not self._is_reusable(found, wanted):
            self._create()
        elif found.requirements == wanted.requirements and (found.dev or not dev):
            return
        else:
            dev = dev or found.dev
        # With no stamp, an install that is cut short is started afresh the next time.
        self.stamp_file.unlink(missing_ok=True)
        self._install(dev=dev)
        self.stamp_file.write_text(json.dumps(asdict(self._describe(dev=dev))), encoding="utf-8")

    def _describe(self, *, dev: bool) -> Stamp:
        files = [self.checkout / "pyproject.toml", self.checkout / "constraints.txt"]
        return Stamp(
            python=f"{sys.version} in {sys.base_prefix}",
            checkout=str(self.checkout),
            requirements=hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest(),
            dev=dev,
            contents=sorted(path.name for path in self.site_packages.glob("*") if path.name != "__pycache__"),
        )

    def _read_stamp(self) -> Stamp | None:
        try:
            return Stamp(**json.loads(self.stamp_file.read_bytes()))
        except (OSError, TypeError, ValueError):
            return None

    def _is_reusable(self, found: Stamp, wanted: Stamp) -> bool:
        """An environment survives neither a move, nor a change of Python, nor the loss of its parts."""
        parts = [self.folder / "pyvenv.cfg", self.program("python"), self.program("lunchrush")]
        return (
            (found.python, found.checkout) == (wanted.python, wanted.checkout)
            and set(found.contents) <= set(wanted.contents)
            and all(part.exists() for part in parts)
        )

    def _create(self) -> None:
        require(system_packages.missing_to_set_up())
        print(f"Making a virtual environment in {self.folder}", file=sys.stderr)
        try:
            venv.create(self.folder, clear=True, symlinks=sys.platform != "win32", with_pip=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            raise SetupFailed(
                f"Cannot make {self.folder} ({error}). "
                "Delete it, check that you may write to the checkout, and try again."
            ) from error

    def _install(self, *, dev: bool) -> None:
        print("Installing Lunch Rush and its libraries. This can take a minute or two.", file=sys.stderr)
        pip = [str(self.program("python")), "-m", "pip", "--disable-pip-version-check", "--quiet"]
        install = ["install", "--constraint", "constraints.txt", "--editable", ".[dev]" if dev else "."]
        result = subprocess.run(pip + install, cwd=self.checkout, stdin=subprocess.DEVNULL, stdout=sys.stderr)
        if result.returncode != 0:
            raise SetupFailed(
                "pip could not install the libraries; its reason is above. "
                "Check your internet connection and free disk space, then run the same command again."
            )
        # The link to the checkout is written as UTF-8, but older Pythons read it in the locale's
        # encoding, which garbles accents on Windows. A relative path is only dots and slashes.
        for link in self.site_packages.glob("*lunchrush*.pth"):
            link.write_text(os.path.relpath(self.checkout, self.site_packages) + "\n", encoding="ascii")


def provide(packages: list[str]) -> bool:
    """Install missing system packages where that is allowed, and say whether they are there now."""
    return not packages or (system_packages.can_install() and system_packages.install(packages))


def require(packages: list[str]) -> None:
    """Stop unless these missing system packages can be installed."""
    if not provide(packages):
        raise SetupFailed(system_packages.advice(packages))


def hand_over(program: Path, arguments: list[str]) -> int:
    """Run a program in place of this one: Ctrl-C is its to handle, and its exit status is ours."""
    command = [str(program), *arguments]
    if sys.platform != "win32":
        os.execv(program, command)
    # On Windows, exec would return to the prompt while the program still runs.
    signal.signal(signal.SIGINT, lambda _signal, _frame: None)
    return subprocess.run(command).returncode


def play(environment: Environment, arguments: list[str]) -> int:
    """Start the game in the caller's folder."""
    packages = system_packages.missing_to_play()
    if not provide(packages):  # Only a hint: the commands that open no window work without them.
        print(system_packages.advice(packages), file=sys.stderr)
    environment.prepare(dev=False)
    return hand_over(environment.program("lunchrush"), arguments)


def run_tests(environment: Environment, arguments: list[str]) -> int:
    """Start pytest in the checkout. With no arguments, the whole suite runs in parallel."""
    require(system_packages.missing_to_test())
    environment.prepare(dev=True)
    os.chdir(environment.checkout)
    return hand_over(environment.program("python"), ["-m", "pytest", *(arguments or IN_PARALLEL)])


def main(arguments: list[str]) -> int:
    """Set up, then play or test. Returns the exit status."""
    environment = Environment(CHECKOUT)
    try:
        if arguments[:1] == ["test"]:
            return run_tests(environment, arguments[1:])
        return play(environment, arguments)
    except SetupFailed as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"Set-up failed ({error}). Delete {environment.folder} and try again.", file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1
