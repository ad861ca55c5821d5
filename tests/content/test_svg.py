"""An SVG shows as it does in a browser, or `check` says why not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.art.colours import plain_colour
from game.content.art.pictures import rasterise
from game.content.loading.loader import Content
from game.files import data_folder
from tests.support.art import BLUE, CLEAR, GREEN, RED, assert_shows, assert_told, drawn, square, svg
from tests.support.designer import assert_reports

PURPLE = (102, 51, 153, 255)
GRADIENT = '<linearGradient id="{}"><stop stop-color="{}"/></linearGradient>'


@pytest.mark.parametrize(
    "colour",
    [
        "RebeccaPurple",
        "rgb(102 51 153 / 100%)",
        "rgba(40%, 20%, 60%, 100%)",
        "hsl(270deg 50% 40%)",
        "hsl(0.75turn, 50%, 40%)",
        "hwb(270 20% 40%)",
        "lab(32.39 38.43 -47.69)",
        "lch(32.39% 61.25 308.86)",
        "oklab(0.4403 0.0882 -0.1339)",
        "oklch(44.03% 0.1603 303.37)",
        "color(srgb 0.4 0.2 0.6)",
        "color(srgb-linear 0.1329 0.0331 0.3185)",
        "color(display-p3 0.3737 0.2103 0.5791)",
        "color(a98-rgb 0.3584 0.2123 0.5843)",
        "color(xyz 0.1241 0.0749 0.3093)",
        "#639 icc-color(press, 0.7, 0.9, 0, 0)",
        "light-dark(rgb(102, 51, 153), white)",
        "var(--unset, #639)",
    ],
)
def test_a_colour_is_the_same_however_it_is_written(tmp_path, colour):
    for body in (
        square(f'fill="{colour}"'),
        square(f'fill="red" style="fill: {colour}"'),
        f"<style>rect {{ fill: {colour} }}</style>{square()}",
        GRADIENT.format("g", colour) + square('fill="url(#g)"'),
    ):
        assert drawn(tmp_path, svg(body)).getpixel((9, 9)) == pytest.approx(PURPLE, abs=1)


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from(["rgb(", "hsl(", "hwb(", "lab(", "oklch(", "color(display-p3 ", "color(a98-rgb ", "what("]),
    st.lists(st.sampled_from(["0", "-7", "50%", "1e999", "1e200", "none", "2turn", "/", "x"]), max_size=5),
)
def test_any_colour_is_made_hex_or_is_refused(start, parts):
    plain = plain_colour(f"{start}{' '.join(parts)})")
    assert plain is None or len(bytes.fromhex(plain[1:])) == 4


STYLES = {
    "variable": "<style>:root { --leaf: var(--base); --base: green }</style>" + square('fill="var(--leaf)"'),
    "variable before": square('style="--a: 1; fill: green"'),
    "capitals": "<style>rect { FILL: GREEN }</style>" + square(),
    "specificity": "<style>#a { fill: green } .b, rect { fill: blue }</style>" + square('id="a" class="c b"'),
    "important": "<style>rect { fill: green !important }</style>" + square('style="fill: blue"'),
    "combinators": '<style>svg g > * ~ [x^="0"] { fill: green }</style><g><g/><g/>' + square('x="0"') + "</g>",
    "no match": "<style>svg > rect, g + rect, rect:hover { fill: red }</style><g fill='green'>" + square("") + "</g>",
    "comment": "<style><![CDATA[/* } */ rect { /* ; */ fill: green }]]></style>" + square(),
    "dark": "<style>@media (prefers-color-scheme: dark) { rect { fill: red } }</style>" + square('fill="green"'),
    "units": square('fill="green" x="20" style="transform: translate(-20px, 0) rotate(0deg)"'),
    "own colour": '<g color="green">' + square('fill="currentcolor"') + "</g>",
    "first of an id": GRADIENT.format("a b", "green") + GRADIENT.format("a b", "red") + square('fill="url(#a%20b)"'),
    "hyperlink": '<a xlink:href="page.html">' + square('fill="green"') + "</a>",
    "hidden text": '<g style="display:none"><text>A</text></g><text> </text>' + square('fill="green"'),
    "editor's notes": '<e:page xmlns:e="urn:e" e:href="x"><text>A</text></e:page>' + square('fill="green"'),
}


@pytest.mark.parametrize("style", STYLES)
def test_styles_are_settled_as_a_browser_settles_them(tmp_path, style):
    assert_shows(tmp_path, svg(STYLES[style]), GREEN)


def test_the_colour_that_the_game_asks_for_beats_a_pictures_own(tmp_path):
    assert drawn(tmp_path, svg(STYLES["own colour"]), colour="#0000ff").getpixel((9, 9)) == BLUE


def test_plain_art_is_drawn_just_as_resvg_draws_it(tmp_path):
    for path in sorted(data_folder().glob("art/*/*.svg"))[::5]:
        text = path.read_text(encoding="utf-8")
        expected = rasterise(text.replace("currentColor", "#3b2a2f"), 18, 18)
        assert drawn(tmp_path, text).tobytes() == expected.tobytes(), path


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (square('style="fill: red; fill: color-mix(in srgb, red, red)"'), "is not a colour"),
        ('<path fill="ff0000"/>', '"ff0000" is not a colour'),
        ('<path fill="var(--a)" style="--a: var(--a) var(--a)"/>', "CSS variable"),
        ('<text y="5">Hi</text>', "text is not drawn"),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "text is not drawn"),
        ("<foreignObject/>", "HTML"),
        ('<animate attributeName="x"/>', "pictures are still"),
        (square('fill="url(#gone)"'), "names nothing"),
        (square('fill="url(other.svg#a)"'), "names nothing"),
        (square('fill="red" filter="url(#gone)"'), "names nothing"),
        ('<use xlink:href="#gone"/>', "names nothing"),
        ('<meshgradient id="a"/>' + square('fill="url(#a)"'), "<meshgradient>, which is not drawn"),
        ('<path clip-path="circle(40%)"/>', "<clipPath>"),
        ('<path vector-effect="non-scaling-stroke"/>', "is not drawn"),
        ('<path style="transform: translate(50%)"/>', "is not understood"),
        ('<style>@import "other.css";</style>', "is not followed"),
        ('<?xml-stylesheet href="other.css"?>', "another file"),
        ("<style>rect:nth-child(9) { fill: blue }</style>", "is not understood"),
    ],
    ids=range(18),
)
def test_what_is_not_drawn_is_warned_of_on_its_line_and_the_pack_still_loads(tmp_path, line, cause):
    assert_shows(tmp_path, svg(f"{square()}\n{line}"), RED, ("art/m.svg:3: warning: ", cause))
    Content.load(tmp_path)


def test_a_fault_in_a_style_sheet_is_blamed_once_on_its_own_line(tmp_path):
    sheet = "<style>\n/* One\ntwo */ g { fill: red }\nrect {\nstroke: none;\nfill: bleu;\n}</style>"
    assert_shows(tmp_path, svg(sheet + square() * 3), RED, ("art/m.svg:7: warning: ", '"bleu"'))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("<g></rect>", "mismatched tag"),
        ('<image href="../other.png"/>', "links to"),
        ('<use href="b.svg#a"/>', "links"),
    ],
    ids=range(3),
)
def test_what_stops_a_picture_is_blamed_on_its_line(tmp_path, line, cause):
    assert_told(tmp_path, svg(f"\n{line}"), ("art/m.svg:3: this SVG", cause))


@pytest.mark.parametrize("body", ["", square('x="20"'), square('fill="none"'), square('opacity="0"')], ids=range(4))
def test_a_picture_in_which_nothing_shows_is_warned_of(tmp_path, body):
    assert_shows(tmp_path, svg(body), CLEAR, ("art/m.svg:1: warning: ", "nothing shows"))


def test_a_drawing_on_a_big_page_is_warned_of(tmp_path):
    page = 'width="8.5in" height="11in" viewBox="0 0 85 110"'
    assert_told(tmp_path, svg(square(), page), ("art/m.svg:1: warning: ", "only 8% of its page"))


def test_a_hat_or_a_face_may_fill_little_of_its_frame(tmp_path):
    small = svg(square(), 'viewBox="0 0 36 56"')
    files = dict.fromkeys(["art/hats/party.svg", "art/customers/face_sad.svg", "art/stations/bin.svg"], small)
    assert_reports(tmp_path, files, ("art/stations/bin.svg:1: warning: ", "speck"))
