"""What every test shares: a throwaway home folder, repeatable property tests and a private screen."""

import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import system_packages
from tests.support.screens import virtual_screen

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """An empty per-user folder, so that no test touches the developer's own profile."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LUNCHRUSH_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def display() -> Iterator[str]:
    """The name of this worker's own virtual screen, which is also put in DISPLAY.

    The desktop is never used, even where there is one: real key presses must not land on it.
    """
    if sys.platform != "linux":
        pytest.skip("THE WINDOW WAS NOT TESTED: that takes Xvfb and xdotool, which only Linux has.")
    if missing := system_packages.missing_to_test():
        pytest.fail(system_packages.advice(missing), pytrace=False)

    with virtual_screen(1920, 1080) as (name, _), pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", name)
        yield name
