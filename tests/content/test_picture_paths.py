"""A picture's path means the same on every system."""

import pytest

from game.content.art.paths import PictureFinder
from game.content.art.pictures import find_picture, load_picture
from game.content.loading.loader import Content
from tests.support.art import RED, square, svg
from tests.support.designer import MANGO, assert_reports, problems_in, write

PICTURE = svg(square())


def naming(name):
    return {"ingredients.toml": f"{MANGO}icon = '{name}'"}


def shown(pack, name):
    return load_picture(find_picture(Content.load(pack).folders, name), 9).getpixel((4, 4))


@pytest.mark.parametrize(
    "name", ["art/mango.svg", "ART/Mango.SVG", "art\\Mango.svg", ".\\art.\\Mango.svg"], ids=range(4)
)
def test_a_path_that_only_windows_would_take_is_found_and_its_true_spelling_given(tmp_path, name):
    files = naming(name) | {"art/Mango.svg": PICTURE}
    assert_reports(tmp_path, files, ("ingredients.toml:6: mango.icon: warning: ", 'Write "art/Mango.svg".'))
    assert shown(tmp_path, name) == RED


def test_a_misspelt_path_to_built_in_art_is_found_too(tmp_path):
    cause = 'Write "art/ingredients/tomato.svg".'
    assert_reports(tmp_path, naming("art\\Ingredients\\Tomato.svg"), ("ingredients.toml:6: mango.icon: warning", cause))


@pytest.mark.parametrize("name", ["art/ingredients/tomato.svg", "art/stations/bin.svg"])
def test_a_replacement_for_built_in_art_may_be_in_either_case(tmp_path, name):
    assert_reports(tmp_path, {name.title(): PICTURE})
    assert shown(tmp_path, name) == RED


@pytest.mark.parametrize("name", ["./art//caf\u00e9.svg", "art/../art/caf\u00e9.svg"], ids=range(2))
def test_dots_and_the_form_of_an_accent_make_no_difference(tmp_path, name):
    assert_reports(tmp_path, naming(name) | {"art/cafe\u0301.svg": PICTURE})
    assert shown(tmp_path, name) == RED


def test_a_full_path_into_the_pack_is_warned_of(tmp_path):
    files = naming(tmp_path / "art" / "m.svg") | {"art/m.svg": PICTURE}
    assert_reports(tmp_path, files, ("ingredients.toml:6: mango.icon: warning: ", 'Write "art/m.svg".'))


@pytest.mark.parametrize("name", ["..\\other.svg", "C:\\art\\m.svg", "C:/m.svg", "C:m.svg", "\\m.svg"], ids=range(5))
def test_a_windows_path_out_of_the_pack_is_refused_alike_everywhere(tmp_path, name):
    write(tmp_path, {"other.svg": PICTURE})
    assert_reports(tmp_path / "pack", naming(name), ("ingredients.toml:6: mango.icon: ", "outside the pack"))


def test_two_pictures_that_differ_only_in_case_are_warned_of_where_there_can_be_two(tmp_path):
    write(tmp_path, naming("art/m.svg") | {"art/m.svg": PICTURE, "art/M.svg": PICTURE})
    others = len(list((tmp_path / "art").iterdir())) - 1
    assert PictureFinder([tmp_path]).find("art/m.svg").name == "art/m.svg"
    assert ["for one file" in str(problem) for problem in problems_in(tmp_path)] == [True] * others


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows cannot make such a file.")
@pytest.mark.parametrize("name", ["art/why?.svg", "art/aux.svg"], ids=range(2))
def test_a_name_that_windows_forbids_is_warned_of(tmp_path, name):
    assert_reports(tmp_path, naming(name) | {name: PICTURE}, (f"{name}:1: warning: ", "Windows"))
