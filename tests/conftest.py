"""What every test shares: a throwaway home folder, repeatable property tests and a private screen."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import system_packages

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
settings.load_profile("repeatable")

# Xvfb picks a free display number and prints it once it is ready. Without -noreset it would
# restart, and briefly refuse connections, whenever its last client left.
XVFB = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """An empty per-user folder, so that no test touches the developer's own profile."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LUNCHRUSH_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def display(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    """The name of this worker's own virtual screen, which is also put in DISPLAY.

    The desktop is never used, even where there is one: real key presses must not land on it.
    """
    if sys.platform != "linux":
        pytest.skip("THE WINDOW WAS NOT TESTED: that takes Xvfb and xdotool, which only Linux has.")
    if missing := system_packages.missing_to_test():
        pytest.fail(system_packages.advice(missing), pytrace=False)

    log = tmp_path_factory.mktemp("xvfb") / "log.txt"
    with (
        log.open("wb") as errors,
        subprocess.Popen(XVFB, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        try:
            assert server.stdout is not None
            number = server.stdout.readline().strip()
            if not number:
                pytest.fail(f"Xvfb did not start:\n{log.read_text(errors='replace')}", pytrace=False)
            patch.setenv("DISPLAY", f":{number}")
            yield f":{number}"
        finally:
            server.terminate()
