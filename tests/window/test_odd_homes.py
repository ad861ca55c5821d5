"""Saved files that make no sense, and names in other alphabets, in the real window."""

import datetime
import multiprocessing
import shutil
import tomllib
from concurrent.futures import ProcessPoolExecutor

import pytest
import tomli_w
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.files import data_folder
from game.progress.settings import Lineup
from game.replay.file import load_replay
from game.replay.playback import Playback
from tests.support import designer, visits

NAMES = st.sampled_from(
    ["", "classic", "pizza", "(daily)", "broken", "..", "pad 9", "keys", "expert", "a\0\nb", "Ж" * 999]
)
WORDS = st.text(min_size=1, max_size=30)
NUMBERS = st.sampled_from([0, 1, 4, 2**31, 2**63 - 1])
LINEUPS = st.fixed_dictionaries(
    {
        "level": NAMES,
        "chefs": st.integers(1, 4),
        "seats": st.lists(st.fixed_dictionaries({"name": WORDS}), min_size=4, max_size=4),
        "devices": st.lists(NAMES | st.just("left keys"), min_size=4, max_size=4),
    }
)
KEYS = st.lists(st.fixed_dictionaries({"symbol": NUMBERS, "name": WORDS}), min_size=10, max_size=10)
SETTINGS = st.fixed_dictionaries(
    {"pack": NAMES, "assists": st.lists(NAMES), "lineup": LINEUPS, "career_lineup": LINEUPS, "keys": KEYS}
)
SCORES = st.lists(st.fixed_dictionaries({"name": NAMES, "score": NUMBERS, "date": st.dates()}), max_size=12)
PROGRESS = st.fixed_dictionaries(
    {
        "coins": NUMBERS,
        "charges": st.dictionaries(NAMES, NUMBERS),
        "stars": st.dictionaries(NAMES, NUMBERS),
        "skipped": st.lists(NAMES),
        "keepsakes": st.lists(NAMES),
        "hats": st.dictionaries(st.sampled_from("0129x"), NAMES),
        "scores": st.dictionaries(st.sampled_from(["classic/solo/1", "pizza/solo/1", "?"]), SCORES),
    }
)


@pytest.fixture(scope="module")
def visit(display):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield lambda function, *arguments: pool.submit(function, *arguments).result(60)


def write(path, **values):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(tomli_w.dumps({"format": 1, **values}), encoding="utf-8")


@settings(max_examples=3, phases=[Phase.generate])
@given(chosen=SETTINGS, progress=PROGRESS)
def test_senseless_settings_and_profiles_work(visit, tmp_path_factory, chosen, progress):
    home = tmp_path_factory.mktemp("home")
    write(home / "packs/broken/pack.toml", name=7)
    write(home / "settings.toml", **chosen)
    write(home / "profile.toml", packs={"builtin": progress})
    notices, presses = visit(visits.walk, home)
    assert len(notices) == (chosen["pack"] == "broken")
    assert len(set(presses)) == 12, "Keys that are bound twice must not leave a chef with no way to move."


def test_numbers_too_long_to_print_give_a_notice_and_an_overlong_pack_name_is_passed_over(visit, home):
    score = {"name": "", "score": 7777, "date": datetime.date.max}
    write(home / "profile.toml", packs={"builtin": {"coins": 7777, "scores": {"pizza/solo/1": [score]}}})
    (home / "profile.toml").write_text((home / "profile.toml").read_text().replace("7777", "0x" + "f" * 9999))
    write(home / "settings.toml", pack="x" * 999)
    [notice], _ = visit(visits.walk, home)
    assert "profile.toml was damaged" in notice


def test_folders_and_names_may_have_spaces_accents_and_cyrillic(visit, tmp_path):
    home, level = tmp_path / "Дом de José", "Кухня à deux"
    pack = home / "packs/Набор d'été"
    (pack / "levels").mkdir(parents=True)
    shutil.copy(data_folder() / "levels/classic.toml", pack / f"levels/{level}.toml")
    write(home / "settings.toml", pack=pack.name, lineup=Lineup(level=level, chefs=1).model_dump())

    assert visit(visits.cook_and_edit, home, "Zoë Жукова", "Мой café") == []

    profile = tomllib.loads((home / "profile.toml").read_text(encoding="utf-8"))
    assert profile["packs"][f"pack-{pack.name}"]["scores"][f"{level}/solo/1"][0]["name"] == "Zoë Жукова"
    [replay] = home.glob(f"replays/* {level} *.replay")
    Playback(load_replay(replay)).verify()
    assert (pack / "levels/мой-café.toml").is_file()


def test_pickers_read_only_the_levels_that_they_show(visit, home):
    (home / "levels").mkdir()
    for number in range(100):
        shutil.copy(data_folder() / "levels/classic.toml", home / f"levels/{number}.toml")
    assert visit(visits.levels_read_by_pickers, home) < 20


def test_the_picker_remarks_on_levels_that_are_not_listed(visit, home):
    def remarks():
        return [line for line in visit(visits.words_after, home, "Kitchen", "Choose another") if "not listed" in line]

    designer.write(home, {"levels/desktop.ini": "", "levels/nook.toml": designer.KITCHEN})
    assert remarks() == []
    designer.write(home, {"levels/hut.toml.txt": designer.KITCHEN, "shed.toml": designer.KITCHEN})
    assert remarks() == ['levels/hut.toml.txt: this is not listed as a level. Call it "levels/hut.toml". (And 1 more.)']


def test_the_packs_screen_offers_a_pack_that_was_unzipped_too_deep_and_no_litter(visit, home):
    write(home / "packs/download/huts/pack.toml", name="Beach Huts")
    designer.write(home / "packs", dict.fromkeys(["__MACOSX/huts/._pack.toml", "download/__MACOSX/pack.toml"], ""))
    words = visit(visits.words_after, home, "Packs")
    assert {"Lunch Rush", "Beach Huts"} <= set(words)
    assert not [line for line in words if "MACOSX" in line or "Broken" in line]
    assert "Beach Huts" in " ".join(visit(visits.words_after, home, "Packs", "Beach Huts"))
    assert tomllib.loads((home / "settings.toml").read_text())["pack"] == "download"


def test_changing_screens_leaks_nothing(visit, home):
    assert visit(visits.leaks, home) == {}


def test_input_that_arrives_after_quitting_is_ignored(visit, home):
    assert visit(visits.quit_with_more_input_to_come, home)
