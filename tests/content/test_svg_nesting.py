"""No way of nesting or looping an SVG's parts ends the process or hangs it."""

import re

import pytest

from tests.support.art import GREEN, RED, assert_shows, assert_told, square, svg

WHITE_SQUARE = square('fill="white"')
ROUTES = {
    "use": ('<use id="{id}" href="#{next}"/>', '<use href="#{next}"/>', f'<g id="{{id}}">{square()}</g>'),
    "pattern": (
        '<pattern id="{id}" width="1" height="1">' + square('fill="url(#{next})"') + "</pattern>",
        square('fill="url(#{next})"'),
        f'<pattern id="{{id}}" width="1" height="1">{square()}</pattern>',
    ),
    "mask": (
        '<mask id="{id}">' + square('fill="white" style="mask: url(#{next})"') + "</mask>",
        square('fill="red" mask="url(#{next})"'),
        f'<mask id="{{id}}">{WHITE_SQUARE}</mask>',
    ),
    "clip": (
        f'<clipPath id="{{id}}" clip-path="url(#{{next}})">{square()}</clipPath>',
        square('fill="red" clip-path="url(#{next})"'),
        f'<clipPath id="{{id}}">{square()}</clipPath>',
    ),
    "gradient": (
        '<linearGradient id="{id}" xlink:href="#{next}"/>',
        square('fill="url(#{next})"'),
        '<linearGradient id="{id}"><stop stop-color="red"/></linearGradient>',
    ),
    "filter": (
        '<filter id="{id}" href="#{next}"/>',
        square('filter="url(#{next})"'),
        '<filter id="{id}"><feFlood flood-color="red"/></filter>',
    ),
}
"""For each: a link of a chain, what draws the chain, and the chain's end."""


def chain(route, length, *, loop_to=None):
    link, start, end = ROUTES[route]
    links = "".join(link.format(id=f"a{n}", next=f"a{n + 1}") for n in range(length))
    last = (end if loop_to is None else link).format(id=f"a{length}", next=f"a{loop_to}")
    return f"<defs>{links}{last}</defs>{start.format(next='a0')}"


def groups(depth):
    return svg("<g>" * depth + square() + "</g>" * depth)


def test_groups_are_drawn_as_deep_as_the_limit_and_refused_past_it(tmp_path):
    assert_shows(tmp_path, groups(998), RED)
    assert_told(tmp_path, groups(999), ("art/m.svg:2: ", "limit of 1000 deep"))


@pytest.mark.parametrize("route", ROUTES)
def test_a_long_chain_is_drawn(tmp_path, route):
    assert_shows(tmp_path, svg(chain(route, 400)), RED)


@pytest.mark.parametrize("route", ROUTES)
def test_a_chain_past_the_limit_is_refused(tmp_path, route):
    assert_told(tmp_path, svg(chain(route, 2600)), ("art/m.svg:2: ", "limit of 2500 deep"))


@pytest.mark.parametrize("route", ROUTES)
def test_a_loop_is_cut_and_warned_of(tmp_path, route):
    picture = svg(chain(route, 3, loop_to=1) + square('fill="green"'))
    assert_shows(tmp_path, picture, GREEN, ("art/m.svg:2: warning: ", "leads back to itself"))


@pytest.mark.parametrize("paint", ['<g fill="url(#a)">', "<style>pattern { fill: url(#a) }</style><g>"], ids=range(2))
def test_a_loop_through_an_inherited_paint_is_cut(tmp_path, paint):
    body = f'{paint}<pattern id="a" width="1" height="1">{square("")}</pattern></g>' + square('fill="url(#a)"')
    assert_shows(tmp_path, svg(square() + body), RED, ("art/m.svg:2: warning: ", "leads back to itself"))


def test_a_shape_may_be_filled_with_a_pattern_of_itself(tmp_path):
    shape, pattern = square('id="s"'), '<pattern id="p" width="1" height="1"><use href="#s" fill="green"/></pattern>'
    assert_shows(tmp_path, svg(f'<defs>{shape}</defs><use href="#s" fill="url(#p)"/>{pattern}'), GREEN)


def test_a_chain_that_doubles_at_each_step_is_refused(tmp_path):
    doubling = re.sub("<rect [^>]*>", lambda shape: shape[0] * 2, chain("pattern", 30))
    assert_told(tmp_path, svg(doubling), ("art/m.svg:2: ", "1,000,000 shapes"))


def test_a_tile_that_would_fill_the_memory_is_refused(tmp_path):
    pattern = f'<pattern id="a" width="9e5" height="9e5" patternUnits="userSpaceOnUse">{square()}</pattern>'
    assert_told(tmp_path, svg(pattern + square('fill="url(#a)"')), ("art/m.svg:2: ", "tile is too large"))


def test_a_picture_on_which_resvg_panics_is_refused(tmp_path):
    vast = '<filter id="a" width="1e38"><feFlood/></filter>' + square('filter="url(#a)"')
    assert_told(tmp_path, svg(vast), ("ingredients.toml:6: ", "cannot be drawn"))
