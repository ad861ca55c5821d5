"""The profile survives crashes, full disks, damage and a second copy of the game."""

import contextlib
import datetime
import os
import random
import signal
import sys
import time
import tomllib
import traceback
from pathlib import Path

import filelock
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.loading.loader import Content
from game.progress import store as store_module
from game.progress.profile import Profile, Progress, Score, open_profile
from game.progress.scores import top_ten
from game.progress.settings import open_settings
from game.progress.store import Store
from tests.support.disks import full_disk

forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="It takes fork.")
pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


@pytest.fixture
def path(home):
    return home / "profile.toml"


@pytest.fixture
def backup(home):
    return home / "profile.backup.toml"


def earn(store, amount):
    def edit(profile):
        profile.packs.setdefault("builtin", Progress(coins=0)).coins += amount
        return coins(profile)

    return store.change(edit)


def coins(profile):
    return profile.packs["builtin"].coins


def coins_in(path):
    return tomllib.loads(path.read_text("utf-8"))["packs"]["builtin"]["coins"]


def saved(*amounts):
    store = open_profile()
    for amount in amounts:
        earn(store, amount)
    return store


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def fork(work):
    """Do something in another process. Gives its id."""
    if pid := os.fork():
        return pid
    try:
        work()
        os._exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


@contextlib.contextmanager
def read_only(folder):
    """Permissions do not bind root, so root acts as nobody meanwhile, from inside the folder."""
    if sys.platform == "win32":
        pytest.skip("Windows ignores a folder's mode.")
    root = os.geteuid() == 0
    for path in folder.iterdir():
        path.chmod(0o444)
    folder.chmod(0o555)
    real_resolve = Path.resolve
    with contextlib.chdir(folder), pytest.MonkeyPatch.context() as patch:
        patch.setenv("LUNCHRUSH_HOME", ".")
        patch.setattr(Path, "resolve", lambda path: real_resolve(path) if path.is_absolute() else path)
        if root:
            os.seteuid(65534)
        try:
            yield
        finally:
            if root:
                os.seteuid(0)
            folder.chmod(0o755)


# --- Saving


def test_opening_a_new_profile_writes_nothing(home):
    store = open_profile()
    assert (store.value, store.notices, files_in(home)) == (Profile(), [], {})


def test_the_first_save_makes_the_folder(tmp_path):
    earn(Store(tmp_path / "a/b/profile.toml", Profile), 5)
    assert coins_in(tmp_path / "a/b/profile.toml") == 5


def test_each_save_keeps_the_one_before_as_the_only_backup(home, path, backup):
    assert earn(saved(1, 10), 100) == 111
    assert set(files_in(home)) == {path.name, backup.name}
    assert (coins_in(path), coins_in(backup)) == (111, 11)
    assert path.read_text().startswith("format = 2\n")


def test_levels_items_and_packs_that_no_longer_exist_are_kept(path):
    path.write_text("""
        format = 1
        [packs.pack-gone]
        coins = 7
        [packs.builtin]
        coins = 1
        charges = { ladle = 2 }
        stars = { demolished = 3 }
        scores."demolished/solo/1" = [{ name = "Ada", score = 9, date = 2020-02-29 }]
    """)
    saved(1)
    packs = open_profile().value.packs
    kept = packs["builtin"]
    assert (kept.coins, kept.charges, kept.stars) == (2, {"ladle": 2}, {"demolished": 3})
    assert kept.scores["demolished/solo/1"][0].name == "Ada"
    assert packs["pack-gone"].coins == 7


def test_a_profile_saved_by_notepad_opens(path):
    saved(5)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    store = saved(1)
    assert (coins_in(path), store.notices) == (6, [])


def test_settings_are_kept_too():
    open_settings().change(lambda values: setattr(values.lineup, "level", "split"))
    assert open_settings().value.lineup.level == "split"


WORDS, COUNTS = st.text(max_size=8), st.integers(0, 2**63 - 1)
SCORES = st.builds(
    Score,
    name=WORDS,
    score=st.integers(-(2**63), 2**63 - 1),
    date=st.dates(),
    with_bot=st.booleans(),
    assisted=st.booleans(),
)
PROGRESS = st.builds(
    Progress,
    coins=COUNTS,
    charges=st.dictionaries(WORDS, COUNTS, max_size=2),
    stars=st.dictionaries(WORDS, st.integers(0, 3), max_size=2),
    scores=st.dictionaries(WORDS, st.lists(SCORES, max_size=3), max_size=2),
)


@settings(max_examples=60)
@given(packs=st.dictionaries(WORDS, PROGRESS, max_size=2))
def test_any_profile_comes_back_as_it_was_saved(packs):
    open_profile().change(lambda profile: setattr(profile, "packs", packs))
    store = open_profile()
    assert (store.value.packs, store.notices) == (packs, [])


@pytest.mark.parametrize(
    "edit",
    [
        lambda profile: profile.settled.append("caf\udce9"),
        lambda profile: setattr(profile.packs["builtin"], "coins", -1),
    ],
    ids=["not Unicode", "out of range"],
)
def test_what_could_not_be_read_back_is_never_written(home, edit):
    store = saved(1, 10)
    before = files_in(home)
    store.change(edit)
    assert files_in(home) == before and len(store.notices) == 1
    assert earn(store, 100) == coins_in(home / "profile.toml") == 111


# --- Two copies of the game


def test_each_copy_builds_on_what_the_other_saved():
    first, second = open_profile(), open_profile()
    earn(first, 1)
    assert earn(second, 10) == 11
    first.refresh()
    assert coins(first.value) == 11


@forks
def test_two_processes_saving_at_once_lose_nothing(monkeypatch):
    monkeypatch.setattr(store_module, "LOCK_SECONDS", 60)
    wanted = [[f"{copy}{number}" for number in range(40)] for copy in "ab"]

    def save_all(names):
        store = open_profile()
        for name in names:
            store.change(lambda profile, name=name: profile.settled.append(name))

    children = [fork(lambda names=names: save_all(names)) for names in wanted]
    assert [os.waitpid(child, 0)[1] for child in children] == [0, 0]
    assert sorted(open_profile().value.settled) == sorted(wanted[0] + wanted[1])


def test_a_copy_that_hangs_with_the_lock_only_puts_a_save_off(path, monkeypatch):
    monkeypatch.setattr(store_module, "LOCK_SECONDS", 0.01)
    store = saved(1)
    with filelock.FileLock(path.with_suffix(".lock")):
        assert earn(store, 10) == 11
    assert "another copy" in store.notices[0]
    earn(store, 100)
    assert coins_in(path) == 111


@forks
def test_a_process_killed_while_it_saves_leaves_the_old_profile_or_the_new(home, backup):
    scores = [Score(name="Ada", score=n, date=datetime.date(2020, 1, 1)) for n in range(10)]
    store = saved(0)
    store.change(lambda profile: profile.packs["builtin"].scores.update(classic=scores))
    chance, outcomes, longest = random.Random(1), [], 0.005

    def save_once():
        os.write(ready, b"!")
        earn(store, 1)
        signal.pause()

    for _ in range(200):
        old = store.value
        new = old.model_copy(deep=True)
        new.packs["builtin"].coins += 1
        begun, ready = os.pipe()
        child = fork(save_once)
        os.close(ready)
        os.read(begun, 1)
        os.close(begun)
        time.sleep(chance.uniform(0, longest))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)

        store = open_profile()
        assert store.value in (old, new) and not store.notices
        assert coins_in(backup) in (coins(old), coins(old) - 1)
        outcomes.append(store.value == new)
        longest *= 0.8 if outcomes[-1] else 1.1  # The kills follow the save, however fast the machine is.

    assert 20 < sum(outcomes) < 180
    earn(store, 0)
    assert set(files_in(home)) == {"profile.toml", backup.name}


# --- Nowhere to write


@pytest.mark.parametrize("name", ["profile.backup.toml", "profile.toml"])
def test_a_full_disk_leaves_the_old_profile_whole_and_says_so_once(home, path, backup, name):
    store = saved(1, 10)
    before = path.read_bytes()
    with full_disk(name):
        assert [earn(store, 100), earn(store, 100)] == [111, 211]
    assert path.read_bytes() == before and coins_in(backup) in (1, 11)
    assert set(files_in(home)) == {path.name, backup.name}
    [notice] = store.notices
    assert "No space left" in notice


def test_what_could_not_be_saved_goes_in_once_with_the_next_save(path):
    store = saved(1)
    with full_disk():
        earn(store, 10)
    saved(100)
    store.refresh()
    assert coins(store.value) == 111
    assert [earn(store, 1000), earn(store, 0), coins_in(path)] == [1111] * 3


def test_a_read_only_folder_leaves_the_old_profile_whole_and_says_so(home):
    saved(1, 10)
    before = files_in(home)
    with read_only(home):
        store = open_profile()
        assert (coins(store.value), store.notices) == (11, [])
        assert earn(store, 100) == 111
    [notice] = store.notices
    assert "Permission denied" in notice and files_in(home) == before


def test_a_file_in_place_of_the_folder_does_not_stop_the_game(path):
    path.write_text("in the way")
    store = Store(path / "profile.toml", Profile)
    assert earn(store, 5) == 5 and store.notices
    assert path.read_text() == "in the way"


# --- Damage and newer versions


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\0" * 64,
        b"\xff\xfe",
        b"format = 1\n[packs.buil",
        b'format = "one"',
        b"format = 1\npacks.builtin.coins = -5",
        b"format = 1\npakcs.builtin.coins = 5",
        pytest.param(b"format = " + b"[" * 5000, id="deep"),
    ],
)
def test_a_damaged_profile_is_set_aside_and_the_backup_used(home, path, backup, damage):
    saved(1, 10)
    path.write_bytes(damage)
    store = open_profile()
    assert coins(store.value) == coins_in(path) == coins_in(backup) == 1
    assert (home / "profile.damaged-1.toml").read_bytes() == damage
    [notice] = store.notices
    assert "backup" in notice and "profile.damaged-1.toml" in notice
    assert open_profile().notices == []


def test_later_damage_does_not_overwrite_what_was_set_aside(home, path):
    for damage in (b"first", b"second"):
        path.write_bytes(damage)
        open_profile()
    assert [files_in(home)[f"profile.damaged-{n}.toml"] for n in (1, 2)] == [b"first", b"second"]


def test_with_the_backup_damaged_too_both_are_kept_and_a_new_profile_starts(home, path, backup):
    path.write_bytes(b"first")
    backup.write_bytes(b"second")
    store = saved(1, 10)
    assert coins_in(path) == 11 and "a new one was started" in store.notices[0]
    assert {b"first", b"second"} <= set(files_in(home).values())


@pytest.mark.parametrize("trouble", [lambda _: full_disk(), read_only], ids=["full disk", "read-only"])
def test_the_backup_is_used_even_where_nothing_can_be_written(home, path, trouble):
    saved(1, 10)
    path.write_bytes(b"damaged")
    before = files_in(home)
    with trouble(home):
        store = open_profile()
        assert coins(store.value) == 1
        assert [earn(store, 100), earn(store, 100)] == [101, 201]
    assert any("damaged" in notice.replace("profile.damaged", "") for notice in store.notices)
    assert files_in(home) == before


def test_a_profile_from_a_newer_version_is_left_untouched(home, path):
    saved(1, 10)
    path.write_text("format = 99\nspaceships = 3\n")
    before = files_in(home)
    store = open_profile()
    assert "newer version" in store.notices[0]
    assert [earn(store, 5), earn(store, 5)] == [5, 10]
    assert files_in(home) == before


def test_a_file_is_parsed_again_only_when_another_copy_has_changed_it(monkeypatch):
    store, other = open_profile(), open_profile()
    store.change(lambda profile: profile.settled.append("first"))
    with monkeypatch.context() as patch:
        patch.delattr(tomllib, "loads")
        store.value.settled.append("never saved")
        store.refresh()
    assert store.value.settled == ["first"]
    other.change(lambda profile: profile.settled.append("second"))
    store.refresh()
    assert store.value.settled == ["first", "second"]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("music_volume = 11", "music_volume"),
        ('music_volume = "loud"', "music_volume"),
        ("music_volume = loud", "music_volume"),
        ("music_volume = 5,5", "music_volume"),
        ("music_volum = 3", "music_volume"),
        ("lineup.chefs = 9", "lineup.chefs"),
    ],
)
def test_a_mistyped_setting_costs_only_itself_and_is_named(home, line, named):
    typed = f'format = 1\nlabels = true\n{line}\neffects_volume = 2\nlineup.level = "split"\n'
    (home / "settings.toml").write_text(typed)
    store = open_settings()
    for values in (store.value, open_settings().value):
        assert (values.labels, values.effects_volume, values.lineup.level) == (True, 2, "split")
    [notice] = store.notices
    assert "settings.toml:3: " in notice and named in notice
    assert (home / "settings.damaged-1.toml").read_text() == typed


def test_a_damaged_profile_has_its_faulty_line_named(path):
    saved(1, 10)
    path.write_text("format = 1\n[packs.builtin]\ncoins = -5\n")
    assert "profile.toml:3: packs.builtin.coins" in open_profile().notices[0]


def test_a_retry_saves_what_failed_or_gives_the_cause(path):
    store = saved(1)
    with full_disk():
        earn(store, 10)
        assert "No space left" in store.retry()
    assert (store.retry(), coins_in(path)) == ("", 11)


def test_scores_from_format_1_stay_with_an_own_kitchen_whose_name_now_ships(home):
    (home / "levels").mkdir()
    (home / "levels" / "bakery.toml").write_bytes(Content().paths["classic"].read_bytes())
    entry = '[{ name = "Jo", score = 900, date = 2026-12-01 }]'
    (home / "profile.toml").write_text(f'format = 1\n[packs.builtin]\ncoins = 5\nscores."bakery/solo/1" = {entry}\n')
    open_profile().change(lambda _: None)
    [own_id], progress = Content().own_ids, open_profile().value.packs["builtin"]
    assert [score.name for score in top_ten(progress, own_id, 1)] == ["Jo"]
    assert not top_ten(progress, "bakery", 1)
