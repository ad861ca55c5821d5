"""Every order stays readable."""

import itertools

from hypothesis import given, settings
from hypothesis import strategies as st

# The narrowest and lowest stage, and those of a wide and a tall window.
STAGES = [(0, 0, 1280, 632), (-351, 0, 1980.5, 632), (0, -226, 1280, 1082.3)]
ORDERS = st.lists(st.tuples(st.integers(1, 6), st.integers(-500, 1800), st.integers(-300, 1000)), max_size=12)


def arranged(orders, stage=STAGES[0]):
    """Orders are (ingredients, left, top). Gives the boxes wanted and those placed."""
    from game.ui.draw.geometry import Box
    from game.ui.scenes.kitchen.arranging import arrange
    from game.ui.scenes.kitchen.bubbles import GAP, HEIGHT, RIBBON, bubble_width

    wanted = [Box(x, y, bubble_width(size) + GAP, HEIGHT + RIBBON + GAP) for size, x, y in orders]
    return wanted, arrange(wanted, Box(*stage))


def is_readable(orders, stage):
    wanted, placed = arranged(orders, stage)
    left, top, width, height = stage
    return (
        [box[2:] for box in placed] == [box[2:] for box in wanted]
        and not any(a.overlaps(b) for a, b in itertools.combinations(placed, 2))
        and all(left <= box.left and box.right <= left + width for box in placed)
        and all(top <= box.top and box.bottom <= top + height for box in placed)
    )


@settings(max_examples=200)
@given(orders=ORDERS, stage=st.sampled_from(STAGES))
def test_bubbles_never_overlap_or_leave_the_stage(orders, stage):
    assert is_readable(orders, stage)


@given(places=st.lists(st.tuples(st.integers(0, 982), st.integers(0, 544)), min_size=12, max_size=12))
def test_twelve_of_the_largest_orders_fit(places):
    assert is_readable([(6, x, y) for x, y in places], STAGES[0])


def test_they_fit_even_when_the_first_leave_only_gaps_too_small_to_use():
    wasteful = [(6, x, y) for y in (87, 262, 437) for x in (290, 800)]
    squeezed_between = [(6, 290, 544)] * 6
    assert is_readable(wasteful + squeezed_between, STAGES[0])


def test_bubbles_with_room_stay_where_they_are_wanted():
    wanted, placed = arranged([(1, 10, 10), (6, 400, 10), (3, 10, 300)])
    assert placed == wanted


def test_two_bubbles_that_would_overlap_each_give_way_by_half_and_stay_in_their_row():
    _, (older, newer) = arranged([(2, 400, 100), (2, 450, 100)])
    assert (older[:2], newer[:2]) == ((366, 100), (484, 100))
    assert newer.left == older.right


def test_a_bubble_off_screen_is_pinned_to_the_nearest_edge():
    _, (west, south) = arranged([(1, -900, 200), (1, 500, 4000)])
    assert (west.left, west.top, south.left, south.bottom) == (0, 200, 500, 632)
