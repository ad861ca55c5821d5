"""Packs and levels load from folders as real computers leave them."""

import errno
import os
from pathlib import Path

import pytest

from game.content.loading.loader import Content
from game.content.loading.packs import pack_around
from game.errors import GameError
from tests.support.command import lunchrush
from tests.support.designer import KITCHEN, MANGO, PIZZA, assert_reports, problems_in, write

PACK = {"pack.toml": 'name = "Hut"', "ingredients.toml": MANGO, "levels/nook.toml": PIZZA.replace("ham", "mango")}
LITTER = [
    "desktop.ini", "Desktop.ini", "Thumbs.db", ".DS_Store", "._shop.toml", "shop.toml~", "#shop.toml#", "~$shop.toml",
    ".shop.toml.swp", "shop.toml.bak", "shop.toml.orig", "shop.tmp", "__MACOSX/shop.toml", "@eaDir/x.toml",
]  # fmt: skip
COPIES = [
    "{} - Copy.toml", "{} - Kopie (2).toml", "{} (1).toml", "{} 2.toml", "{} copy.toml", "Copy of {}.toml",
    "{} (Ann's conflicted copy 2026-01-02).toml", "{}.sync-conflict-20260102-1-AB.toml", "{}-LAPTOP.toml",
    "{}.bak.toml",
]  # fmt: skip


def assert_is_the_hut(folder):
    content = Content.load(folder)
    assert (content.pack_name, content.catalog.ingredients["mango"].points) == ("Hut", 25)
    assert "mango" in content.level_file("nook").level.toppings


def within(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


@pytest.mark.parametrize("folder", [".", "levels", "art", "sounds"])
def test_litter_is_passed_over_in_silence(tmp_path, folder):
    assert_reports(tmp_path, PACK | within(folder, dict.fromkeys(LITTER, b"\xff\0")))
    assert_is_the_hut(tmp_path)


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize(("stem", "fix"), [("ingredients", 'into "ingredients.toml"'), ("shop", 'mean "shop.toml"?')])
def test_a_copy_of_a_data_file_is_a_warning_and_is_not_read(tmp_path, copy, stem, fix):
    name = copy.format(stem)
    assert_reports(tmp_path, PACK | {name: MANGO.replace("25", "99")}, (f"{name}:1: warning: ", fix))
    assert_is_the_hut(tmp_path)


@pytest.mark.parametrize("name", ["taplo.toml", "old/shop.toml", "levels/New Text Document.txt", "levels/old/a.toml"])
def test_no_other_stray_file_stops_a_pack(tmp_path, name):
    assert_reports(tmp_path, PACK | {name: "?"}, (f"{name}:1: warning: ", ""))
    assert_is_the_hut(tmp_path)


@pytest.mark.parametrize("name", ["ingredient.toml", "shop.toml.txt", "recipies.toml"])
def test_a_data_file_held_only_under_a_mistyped_name_stops_the_pack(tmp_path, name):
    with pytest.raises(GameError, match="Did you mean"):
        Content.load(write(tmp_path, {name: ""}))


def test_a_copy_of_a_level_is_a_level_and_a_conflicted_one_is_remarked_on(tmp_path):
    files = {f"levels/{name}.toml": KITCHEN for name in ("a", "a (1)", "a (conflicted copy)")}
    assert_reports(tmp_path, files, ("levels/a (conflicted copy).toml:1: warning: ", "sync tool"))
    assert {"a", "a (1)", "a (conflicted copy)"} <= Content.load(tmp_path).paths.keys()


def test_a_level_beside_the_data_files_is_not_taken_for_one_of_them(tmp_path):
    assert_reports(tmp_path, {"pizzas.toml": PIZZA}, ("pizzas.toml:1: warning: ", 'Call it "levels/pizzas.toml"'))


def test_a_name_that_is_taken_is_not_offered(tmp_path):
    files = {"levels/nook.toml": KITCHEN, "levels/nook.txt": KITCHEN}
    assert_reports(tmp_path, files, ("levels/nook.txt:1: warning: ", "is taken"))


@pytest.mark.parametrize("name", ["levels/nook.toml.txt", "levels/nook", "levels/a/nook.toml", "nook.toml"])
def test_a_level_of_ones_own_that_is_not_listed_is_remarked_on(home, name):
    write(home, {name: KITCHEN} | within("levels", {"desktop.ini": "", "README.txt": "", "listed.toml": KITCHEN}))
    content = Content.load()
    [remark] = content.unlisted
    assert (remark.file, content.own_ids) == (home / name, ["listed"])
    assert str(remark).endswith('warning: this is not listed as a level. Call it "levels/nook.toml".')


def test_check_remarks_on_a_level_of_ones_own_that_is_not_listed(home):
    write(home, {"levels/nook.toml.txt": KITCHEN})
    done = lunchrush("check")
    assert (done.returncode, done.stdout) == (0, "0 errors, 1 warning.\n")
    assert "nook.toml.txt:1: warning" in done.stderr


@pytest.mark.parametrize("inner", ["hut", "hut-1.0/hut"])
def test_a_pack_that_was_unzipped_too_deep_plays(tmp_path, inner):
    assert_reports(tmp_path, within(inner, PACK) | within(f"__MACOSX/{inner}", PACK) | {"README.txt": ""})
    assert_is_the_hut(tmp_path)


def test_a_folder_of_packs_is_one_error(tmp_path):
    [problem] = problems_in(write(tmp_path, within("a", PACK) | within("b", PACK)))
    assert "a folder of packs: a, b." in str(problem)


def test_a_pack_inside_a_pack_is_one_warning(tmp_path):
    assert_reports(tmp_path, PACK | within("backup", PACK), ("backup:1: warning: ", "a pack inside a pack"))


def test_the_letter_case_of_data_files_and_folders_does_not_count(tmp_path):
    names = ("Pack.toml", "INGREDIENTS.TOML", "Levels/nook.TOML")
    assert_reports(tmp_path, dict(zip(names, PACK.values(), strict=True)))
    assert_is_the_hut(tmp_path)
    assert [pack_around(tmp_path / name) for name in names] == [tmp_path] * 3


def test_the_letter_case_of_ones_own_levels_folder_does_not_count(home):
    write(home, {"Levels/Nook.TOML": KITCHEN})
    assert Content.load().own_ids == ["Nook"]


def test_names_that_differ_only_in_case_are_warned_of_where_a_disk_can_hold_both(tmp_path):
    write(tmp_path, PACK)
    twins = {"Ingredients.toml": MANGO, "levels/Nook.toml": PACK["levels/nook.toml"]}
    expected = [("Ingredients.toml:1: warning: ", '"ingredients.toml"'), ("levels/nook.toml:1: warning: ", "both")]
    assert_reports(tmp_path, twins, *([] if (tmp_path / "PACK.toml").exists() else expected))
    assert_is_the_hut(tmp_path)


@pytest.mark.parametrize("ending", ["", ".toml", "/levels/a.toml", "/shop.toml"])
def test_a_path_too_long_for_the_disk_is_refused_in_words(ending):
    name = "x" * 300 + ending
    assert pack_around(Path(name)) is None
    with pytest.raises(GameError, match="no such folder"):
        Content.load(Path(name))
    with pytest.raises(GameError, match="xxx"):
        _ = Content.load().find_level(name).level


@pytest.mark.parametrize("command", ["check", "sim"])
def test_commands_refuse_a_path_too_long_for_the_disk_in_one_line(command):
    done = lunchrush(command, "x" * 300)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr


@pytest.fixture
def forbid(monkeypatch):
    """Denies a path as its permissions would, which bind neither root nor Windows."""

    def deny(forbidden):
        def guarded(real):
            def call(path, *arguments, **options):
                if not isinstance(path, int) and Path(path) == forbidden:
                    raise PermissionError(errno.EACCES, "Permission denied", str(path))
                return real(path, *arguments, **options)

            return call

        monkeypatch.setattr(os, "scandir", guarded(os.scandir))
        monkeypatch.setattr(Path, "open", guarded(Path.open))

    return deny


@pytest.mark.parametrize("name", [".", "levels", "pack.toml", "levels/nook.toml"])
def test_what_cannot_be_read_is_one_error(tmp_path, forbid, name):
    forbid(write(tmp_path, PACK) / name)
    [problem] = problems_in(tmp_path)
    assert (problem.file, problem.fault.warning) == (tmp_path / name, False)
    assert problem.fault.message.endswith("cannot be read: Permission denied.")


def test_an_unreadable_folder_that_a_pack_does_not_need_is_a_warning(tmp_path, forbid):
    forbid(tmp_path / "private")
    assert_reports(tmp_path, PACK | {"private/x": ""}, ("private:1: warning: ", "cannot be read"))


def test_an_unreadable_folder_of_ones_own_levels_is_remarked_on_and_stops_nothing(home, forbid):
    forbid(write(home, {"levels/nook.toml": KITCHEN}) / "levels")
    [remark] = Content.load().unlisted
    assert "warning: this folder cannot be read" in str(remark)
