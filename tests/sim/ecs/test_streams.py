from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from game.sim.ecs.streams import Stream


def first_draws(stream):
    return [stream.fraction() for _ in range(5)]


def test_a_seed_and_a_name_decide_what_a_stream_gives():
    draws = first_draws(Stream(1, "orders"))
    assert draws == first_draws(Stream(1, "orders"))
    assert all(draws != first_draws(Stream(*other)) for other in [(2, "orders"), (-1, "orders"), (1, "seats")])


def test_a_stream_gives_the_same_numbers_on_every_machine():
    stream = Stream(1, "orders")
    assert [stream.between(0, 999) for _ in range(5)] == [821, 9, 746, 644, 96]


def test_drawing_from_one_stream_leaves_another_alone():
    orders, seats = Stream(1, "orders"), Stream(1, "seats")
    first_draws(seats)
    assert first_draws(orders) == first_draws(Stream(1, "orders"))


def test_a_range_includes_both_ends_evenly():
    stream = Stream(1, "dice")
    counts = Counter(stream.between(-1, 2) for _ in range(4000))
    assert set(counts) == {-1, 0, 1, 2}
    assert all(900 < count < 1100 for count in counts.values())


def test_a_chance_of_zero_never_comes_and_one_always_does():
    stream = Stream(1, "luck")
    assert all(stream.chance(1) and not stream.chance(0) for _ in range(500))


def test_options_come_in_proportion_to_their_weights():
    stream = Stream(1, "weights")
    counts = Counter(stream.weighted({"common": 3, "rare": 1, "never": 0}) for _ in range(4000))
    assert 2850 < counts["common"] < 3150 and not counts["never"]


@settings(max_examples=30)
@given(st.integers(), st.integers(0, 8))
def test_a_sample_is_drawn_without_replacement_and_leaves_its_source_alone(seed, count):
    options = list(range(8))
    drawn = Stream(seed, "sample").sample(options, count)
    assert len(set(drawn) & set(options)) == len(drawn) == count
    assert options == list(range(8))


def test_a_shuffle_favours_no_order():
    stream = Stream(1, "ties")
    counts = Counter(tuple(stream.shuffled("abc")) for _ in range(3000))
    assert len(counts) == 6 and all(430 < count < 570 for count in counts.values())
