"""The set-up script's decisions, with stand-ins for venv, pip, apt-get and the started program."""

import runpy
import shutil
import subprocess
import sys
import venv
from dataclasses import dataclass, field
from pathlib import Path

import pytest

import bootstrap
import system_packages
from bootstrap import Environment, main

GAME_STATUS = 7


@dataclass
class Machine:
    """Does a token version of each slow step, and notes that it was asked to."""

    environment: Environment
    steps: list[str] = field(default_factory=list)
    started: list[str] = field(default_factory=list)
    pip_status: int = 0

    def create(self, folder: Path, **_options: bool) -> None:
        self.steps.append("create")
        shutil.rmtree(folder, ignore_errors=True)
        self.environment.site_packages.mkdir(parents=True)
        self.environment.scripts.mkdir()
        self.environment.program("python").touch()
        (folder / "pyvenv.cfg").touch()

    def pip(self, command: list[str], **_options: object) -> subprocess.CompletedProcess[str]:
        self.steps.append(f"install {command[-1]}")
        self.environment.program("lunchrush").touch()
        link = self.environment.site_packages / "_lunchrush.pth"
        link.write_text(str(self.environment.checkout), encoding="utf-8")
        return subprocess.CompletedProcess(command, self.pip_status)

    def apt_get(self, packages: list[str]) -> bool:
        self.steps.append(f"apt-get {' '.join(packages)}")
        return True

    def start(self, program: Path, arguments: list[str]) -> int:
        self.started = [program.stem, *arguments]
        return GAME_STATUS

    def steps_of(self, *arguments: str) -> list[str]:
        """The set-up steps that one run takes."""
        self.steps = []
        main(list(arguments))
        return self.steps


@pytest.fixture
def machine(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Machine:
    checkout = tmp_path / "my café"
    checkout.mkdir()
    (checkout / "pyproject.toml").touch()
    (checkout / "constraints.txt").touch()
    machine = Machine(Environment(checkout))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(bootstrap, "CHECKOUT", checkout)
    monkeypatch.setattr(bootstrap, "hand_over", machine.start)
    monkeypatch.setattr(venv, "create", machine.create)
    monkeypatch.setattr(subprocess, "run", machine.pip)
    monkeypatch.setattr(system_packages, "install", machine.apt_get)
    monkeypatch.setattr(system_packages, "can_install", lambda: False)
    for check in ("missing_to_set_up", "missing_to_play", "missing_to_test"):
        monkeypatch.setattr(system_packages, check, list)
    return machine


@pytest.mark.parametrize("version", [(3, 10, 0), (3, 14, 0)])
def test_an_unsupported_python_is_refused(version: tuple[int, ...], monkeypatch: pytest.MonkeyPatch) -> None:
    script = bootstrap.CHECKOUT / "tools" / "run.py"
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        patch.setattr(sys, "version_info", version)
        runpy.run_path(str(script), run_name="__main__")


def test_the_game_starts_in_the_callers_folder(
    machine: Machine, tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    assert main(["check", "my level.toml"]) == GAME_STATUS
    assert machine.started == ["lunchrush", "check", "my level.toml"]
    assert Path.cwd() == tmp_path
    assert capsys.readouterr().out == ""


def test_only_the_whole_suite_runs_in_parallel(machine: Machine) -> None:
    main(["test"])
    assert "-n" in machine.started
    assert Path.cwd() == machine.environment.checkout
    main(["test", "-k", "stove"])
    assert machine.started == ["python", "-m", "pytest", "-k", "stove"]


def test_nothing_is_installed_twice(machine: Machine) -> None:
    assert machine.steps_of() == ["create", "install ."]
    assert machine.steps_of() == []
    assert machine.steps_of("test") == ["install .[dev]"]
    assert machine.steps_of() == []
    assert machine.steps_of("test") == []


@pytest.mark.parametrize("name", ["pyproject.toml", "constraints.txt"])
def test_new_requirements_update_the_environment_in_place(machine: Machine, name: str) -> None:
    main(["test"])
    (machine.environment.checkout / name).write_text("# changed")
    assert machine.steps_of() == ["install .[dev]"]


def test_another_python_starts_afresh(machine: Machine, monkeypatch: pytest.MonkeyPatch) -> None:
    main([])
    monkeypatch.setattr(sys, "base_prefix", "elsewhere")
    assert machine.steps_of() == ["create", "install ."]


def test_a_moved_checkout_starts_afresh(machine: Machine, monkeypatch: pytest.MonkeyPatch) -> None:
    main([])
    moved = machine.environment.checkout.rename(Path.cwd() / "moved")
    machine.environment = Environment(moved)
    monkeypatch.setattr(bootstrap, "CHECKOUT", moved)
    assert machine.steps_of() == ["create", "install ."]


@pytest.mark.parametrize("part", ["stamp.json", "pyvenv.cfg", "*/python*", "*/lunchrush*", "**/*.pth"])
def test_an_environment_that_lost_a_part_is_remade(machine: Machine, part: str) -> None:
    main([])
    next(path for path in machine.environment.folder.glob(part) if path.is_file()).unlink()
    assert machine.steps_of() == ["create", "install ."]


def test_the_link_to_the_checkout_reads_the_same_in_any_encoding(machine: Machine) -> None:
    main([])
    site_packages = machine.environment.site_packages
    link = (site_packages / "_lunchrush.pth").read_text(encoding="ascii").strip()
    assert (site_packages / link).resolve() == machine.environment.checkout


def test_a_failed_install_is_explained_and_retried(machine: Machine, capsys: pytest.CaptureFixture[str]) -> None:
    machine.pip_status = 1
    assert main([]) == 1
    assert "run the same command again" in capsys.readouterr().err
    machine.pip_status = 0
    assert machine.steps_of() == ["create", "install ."]


@pytest.mark.usefixtures("machine")
def test_ctrl_c_during_set_up_ends_quietly(monkeypatch: pytest.MonkeyPatch) -> None:
    def interrupt(*_arguments: object, **_options: object) -> None:
        raise KeyboardInterrupt

    monkeypatch.setattr(subprocess, "run", interrupt)
    assert main([]) == 130


@pytest.mark.usefixtures("machine")
@pytest.mark.parametrize(
    ("check", "arguments", "status"),
    [("missing_to_play", [], GAME_STATUS), ("missing_to_test", ["test"], 1), ("missing_to_set_up", [], 1)],
)
def test_missing_packages_are_named_and_stop_all_but_playing(
    check: str, arguments: list[str], status: int, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr(system_packages, check, lambda: ["one", "two"])
    assert main(arguments) == status
    assert "sudo apt-get install one two\n" in capsys.readouterr().err


def test_root_on_debian_installs_missing_packages(machine: Machine, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(system_packages, "missing_to_test", lambda: ["xvfb"])
    monkeypatch.setattr(system_packages, "can_install", lambda: True)
    assert machine.steps_of("test") == ["apt-get xvfb", "create", "install .[dev]"]
