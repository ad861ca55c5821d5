"""Pictures, the stated limits, and a pack's confinement to its folder."""

import contextlib
import io

import pytest
from PIL import Image

from tests.support.designer import KITCHEN, MANGO, assert_reports, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'


def png(width, height):
    Image.new("1", (width, height)).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def with_icon(name):
    return {"ingredients.toml": f'{MANGO}icon = "{name}"'}


def test_sound_pictures_pass(tmp_path):
    assert_reports(tmp_path, with_icon("art/m.png") | {"art/m.png": png(4096, 2), "art/ui/icon.svg": SVG})


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("art/m.svg", '<?xml version="1.0" encoding="nonsense"?>' + SVG, "is broken"),
        ("art/m.png", SVG, "is broken"),
        ("art/m.png", png(64, 64)[:45], "is broken"),
        ("art/m.jpg", "", "neither an .svg nor a .png"),
    ],
    ids=range(4),
)
def test_a_broken_picture(tmp_path, name, content, cause):
    assert_reports(tmp_path, with_icon(name) | {name: content}, ("ingredients.toml:6: mango.icon: ", cause))


def test_a_misspelt_picture(tmp_path):
    files = with_icon("art/mangoo.svg") | {"art/mango.svg": SVG}
    assert_reports(tmp_path, files, ("ingredients.toml:6: mango.icon: ", 'Did you mean "art/mango.svg"?'))


def test_a_broken_replacement_for_built_in_art(tmp_path):
    assert_reports(tmp_path, {"art/ui/icon.svg": "<svg"}, ("art/ui/icon.svg:1: ", "is broken"))


@pytest.mark.parametrize(
    ("files", "start", "cause"),
    [
        ({"levels/x.toml": KITCHEN + "#" * 1_000_000}, "levels/x.toml:1: ", "1 MB"),
        ({"levels/x.toml": KITCHEN.replace("L.1.T", "." * 65)}, "levels/x.toml:5: layout: ", "1 to 64"),
        ({"levels/x.toml": KITCHEN.replace("L.1.T", "L.1.T\n" * 63)}, "levels/x.toml:5: layout: ", "1 to 64"),
        (
            {"ingredients.toml": "".join(MANGO.replace("mango", f"m{n}") for n in range(501))},
            "ingredients.toml:",
            "the limit is 500",
        ),
        ({f"levels/{n:04}.toml": "" for n in range(2001)}, "levels/2000.toml:1: ", "limit of 2000"),
        (with_icon("m.png") | {"m.png": png(4097, 1)}, "ingredients.toml:6: ", "4096 pixels"),
        (with_icon("m.svg") | {"m.svg": SVG.replace(" v", ' width="5000" v')}, "ingredients.toml:6: ", "4096"),
    ],
    ids=["file", "width", "height", "ingredients", "levels", "png", "svg"],
)
def test_input_past_a_limit_is_refused(tmp_path, files, start, cause):
    assert_reports(tmp_path, files, (start, cause))


def test_a_picture_outside_the_pack_is_refused(tmp_path):
    write(tmp_path, {"other.svg": SVG})
    for name in ("../other.svg", (tmp_path / "other.svg").as_posix()):
        assert_reports(tmp_path / "pack", with_icon(name), ("ingredients.toml:6: ", "outside the pack"))


@pytest.mark.parametrize("name", ["pack.toml", "shop.toml", "levels/x.toml", "art/ui/icon.svg"])
@pytest.mark.parametrize("target", ["outside", "itself"])
def test_a_link_that_leaves_the_pack_or_leads_nowhere_is_refused(tmp_path, name, target):
    link = write(tmp_path, {"other": ""}) / "pack" / name
    link.parent.mkdir(parents=True)
    with contextlib.suppress(OSError):
        link.symlink_to(tmp_path / "other" if target == "outside" else link)
    if not link.is_symlink():  # Wine reports success, and makes nothing.
        pytest.skip("Links cannot be made here.")
    cause = "outside the pack" if target == "outside" else "there is no"
    assert_reports(tmp_path / "pack", {}, (f"{name}:1: ", cause))
