"""What the Wine script decides before it starts anything."""

import pytest

import wine


def test_options_that_are_not_its_own_go_to_python_in_order():
    options, rest = wine.read_options(["--scaling", "150", "-m", "pytest", "-s", "--sc", "tests/windows"])
    assert (options.scaling, rest) == (150, ["-m", "pytest", "-s", "--sc", "tests/windows"])


def test_missing_packages_are_named_and_nothing_is_made(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="apt-get install wine wine64 "):
        wine.main(["--folder", str(tmp_path / "wine"), "-m", "game"])
    assert not any(tmp_path.iterdir())
