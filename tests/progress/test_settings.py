"""Settings that the released game saved."""

import tomllib

import pytest
import tomli_w

from game.progress.settings import open_settings


@pytest.mark.parametrize("layout", ["qwerty", "azerty", "dvorak"])
def test_format_1_opens_whole_and_keeps_its_rebound_keys_through_a_save(home, layout):
    keys = [{"symbol": symbol, "name": chr(symbol).upper()} for symbol in b"esdfaijkl;"]
    released = {"format": 1, "music_volume": 2, "layout": layout, "keys": keys, "assists": ["slower"]}
    (home / "settings.toml").write_text(tomli_w.dumps(released))

    store = open_settings()
    store.change(lambda settings: setattr(settings, "labels", True))

    saved = tomllib.loads((home / "settings.toml").read_text())
    assert store.notices == []
    assert [saved[name] for name in ("format", "music_volume", "keys", "assists")] == [2, 2, keys, ["slower"]]
