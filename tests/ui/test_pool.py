from dataclasses import dataclass, field

from game.ui.scenes.pool import Pool


@dataclass(slots=True)
class Note:
    text: str = ""
    marks: list[int] = field(default_factory=list)


def test_a_pool_hands_out_only_the_members_that_it_began_with():
    pool = Pool(Note, 3)
    members = {id(member) for member in pool.members}
    for _ in range(10):
        note = pool.take()
        assert id(note) in members
        pool.release(note)


def test_a_reused_member_carries_nothing_over():
    pool = Pool(Note, 1)
    first = pool.take("old")
    first.marks.append(1)
    pool.release(first)
    assert pool.take() is first
    assert first == Note()


def test_members_in_use_are_listed_oldest_first():
    pool = Pool(Note, 3)
    first, _, _ = (pool.take(text) for text in "abc")
    pool.release(first)
    pool.take(text="d")
    assert [note.text for note in pool.live] == ["b", "c", "d"]


def test_the_oldest_makes_way_when_all_are_in_use():
    pool = Pool(Note, 2)
    pool.take("a")
    assert not pool.exhausted
    pool.take("b")
    assert pool.exhausted
    pool.take("c")
    assert [note.text for note in pool.live] == ["b", "c"]


def test_releasing_a_member_leaves_its_equal_in_use():
    pool = Pool(Note, 2)
    first, second = pool.take("same"), pool.take("same")
    pool.release(second)
    assert len(pool.live) == 1 and pool.live[0] is first


def test_a_loop_over_the_members_in_use_may_release_them():
    pool = Pool(Note, 4)
    for text in "abcd":
        pool.take(text)
    for note in pool.live:
        pool.release(note)
    assert pool.live == ()
