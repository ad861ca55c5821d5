import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.loading.loader import Content
from game.progress.profile import open_profile
from game.progress.settle import Outcome
from game.progress.shop import active_items, buy, offered
from game.replay.file import load_replay, save_replay
from game.session.loop import Session
from game.session.saved_rounds import RoundTaken, RunningRound, SavedRounds
from game.sim.shared.setup import ChefSetup, Setup
from tests.support.designer import write_pack
from tests.support.disks import full_disk
from tests.support.stand_in import StandIn


@pytest.fixture
def content():
    return Content.load()


@pytest.fixture
def store(content):
    store = open_profile()
    assert store.change(lambda profile: buy(profile.of(content), "sauce", 40))
    return store


@pytest.fixture
def half_played(content, store):
    """A career round with the last charge of sauce, kept after ten seconds."""
    level = content.level_file("burger-1").level
    items = active_items(store.value.of(content), content.catalog, level, {"sauce", "knife"})
    setup = Setup(level_id="burger-1", level=level, catalog=content.catalog, seed=1, chefs=(ChefSetup(),), items=items)
    session = StandIn.session(setup)
    session.run_to(600)
    RunningRound(SavedRounds(store, content), session, "career").keep()
    assert items == ("sauce",) and session.state.ledger.coins > 0
    return session.round.result()


def wallet(content):
    progress = open_profile().value.of(content)
    return progress.coins, progress.charges["sauce"]


def test_a_kept_round_is_paid_once_when_it_is_finished(content, store, half_played):
    saved_rounds = SavedRounds(store, content)
    assert wallet(content) == (110, 1)
    kept = saved_rounds.kept()
    session = StandIn.session(kept)
    assert session.round.result() == half_played
    session.run_to(100_000)
    RunningRound(saved_rounds, session, "career").finish()
    saved_rounds.discard(kept)
    paid = [event.coins // event.combo for _, event in session.recorder.log if hasattr(event, "combo")]
    assert set(paid) == {35}, "The last charge of sauce pays all round."
    assert wallet(content) == (110 + session.state.ledger.coins, 0)
    assert saved_rounds.kept() is None


def test_a_discarded_round_pays_its_coins_and_uses_its_charges(content, store, half_played):
    saved_rounds = SavedRounds(store, content)
    saved_rounds.discard(saved_rounds.kept())
    assert wallet(content) == (110 + half_played.coins, 0)
    assert saved_rounds.kept() is None


def test_a_kept_round_of_an_older_simulation_gives_its_charges_back(content, store, half_played, home):
    [path] = home.glob("kept/*.replay")
    save_replay(path, load_replay(path).model_copy(update={"simulation": 0, "setup": {}}))
    assert SavedRounds(store, content).kept() is None
    assert wallet(content) == (110 + half_played.coins, 1)
    assert "charges are yours again" in store.notices[0]


def test_a_damaged_kept_round_is_set_aside(content, store, half_played, home):
    [path] = home.glob("kept/*.replay")
    path.write_bytes(cut := path.read_bytes()[:200])
    assert SavedRounds(store, content).kept() is None
    assert path.with_suffix(".damaged").read_bytes() == cut
    assert "cut short" in store.notices[0]


def test_a_kept_round_belongs_to_its_pack(store, half_played, tmp_path):
    assert SavedRounds(store, Content.load(write_pack(tmp_path / "other"))).kept() is None


def test_nothing_is_bought_without_the_coins(content):
    progress = open_profile().value.of(content)
    prices = {name: content.catalog.shop[name].price for name in ("oven", "knife", "sauce")}
    assert (progress.coins, prices) == (150, {"oven": 50, "knife": 30, "sauce": 40})
    assert [buy(progress, "oven", 50) for _ in range(4)] == [True, True, True, False]
    assert (progress.coins, progress.charges) == (0, {"oven": 3})


def test_only_items_that_do_something_are_offered(content):
    assert "oven" in offered(content.catalog, content.level_file("classic").level)
    assert {"oven", "knife"} & offered(content.catalog, content.level_file("pizza").level).keys() == {"knife"}


def test_sauce_in_the_cupboard_does_nothing_unless_it_is_active_when_owned(content, store, tmp_path):
    owned = Content.load(write_pack(tmp_path / "pack", shop={"sauce": {"active": "owned"}}))
    progress, level = store.value.of(content), content.level_file("burger-1").level
    assert active_items(progress, content.catalog, level, ()) == ()
    assert active_items(progress, owned.catalog, level, ()) == ("sauce",)


def test_a_round_of_bots_leaves_the_profile_alone(content, home):
    level = content.level_file("burger-1").level
    session = Session(
        Setup(level_id="x", level=level, catalog=content.catalog, seed=1, chefs=(ChefSetup(player="expert"),))
    )
    session.run_to(100_000)
    RunningRound(SavedRounds(open_profile(), content), session, "career").finish()
    assert sorted(path.name for path in home.iterdir()) == ["replays"]


# --- While a round runs


@contextlib.contextmanager
def running(content, level="burger-1", items=()):
    """A career round in a copy of the game of its own, which is killed on leaving."""
    session = StandIn.session(Setup.of(content, content.level_file(level), ["human"], 1).changed(items=items))
    round_ = RunningRound(SavedRounds(open_profile(), content), session, "career")
    yield session, round_
    round_._let_go(None)


def play_for(session, round_, seconds):
    for _ in range(seconds * 60):
        session.step()
        round_.pass_time(1 / 59.9)


@pytest.mark.parametrize("level", ["classic", "burger-4", "pizza"])
def test_a_kill_loses_five_seconds_at_most(content, level):
    with running(content, level) as (session, round_):
        play_for(session, round_, 38)
    kept = SavedRounds(open_profile(), content).kept()
    assert kept.result.ticks == 35 * 60
    assert StandIn.session(kept).round.result() == kept.result


def test_an_autosave_writes_only_what_is_new(content, home):
    with running(content, "classic") as (session, round_):
        sizes = []
        for _ in range(20):
            play_for(session, round_, 4)
            round_.save_now()
            sizes.append(sum(path.stat().st_size for path in home.glob("kept/*")))
        assert load_replay(next(home.glob("kept/*.replay"))).result.ticks == 0
    assert sizes[-1] - sizes[-2] < sizes[-1] / 10


@settings(max_examples=10)
@given(st.data())
def test_a_journal_cut_anywhere_still_gives_a_round_that_goes_on(content, home, data):
    with running(content) as (session, round_):
        play_for(session, round_, 16)
    [journal] = home.glob("kept/*.journal")
    lines = journal.read_bytes()
    journal.write_bytes(lines[: data.draw(st.integers(lines.index(b"\n", 1), len(lines)))])
    saved_rounds = SavedRounds(open_profile(), content)
    kept = saved_rounds.kept()
    assert kept.result.ticks in (300, 600, 900) and StandIn.session(kept).round.result() == kept.result
    saved_rounds.discard(kept)


def test_what_a_full_disk_refused_goes_in_with_the_next_autosave(content):
    with running(content) as (session, round_):
        with full_disk():
            play_for(session, round_, 11)
            assert "No space left" in round_.save_now()
        play_for(session, round_, 1)
        assert round_.save_now() == ""
    assert SavedRounds(open_profile(), content).kept().result == session.round.result()


def test_a_round_that_ended_while_the_profile_could_not_be_saved_is_paid_at_the_next_start(content, store, home):
    with running(content) as (session, round_):
        session.run_to(100_000)
        with full_disk("profile"):
            outcome = round_.finish()
    assert wallet(content) == (110, 1)
    assert SavedRounds(open_profile(), content).kept() is None
    assert wallet(content) == (110 + outcome.coins, 1) and outcome.coins
    assert open_profile().value.of(content).stars == {"burger-1": outcome.stars}
    assert not list(home.glob("kept/*"))


def test_a_round_killed_in_its_countdown_leaves_nothing(content, home):
    with running(content):
        pass
    assert SavedRounds(open_profile(), content).kept() is None
    assert not list(home.glob("kept/*"))


# --- Two copies of the game


def test_a_round_that_is_being_played_is_not_offered_to_another_copy(content, half_played):
    first, second = SavedRounds(open_profile(), content), SavedRounds(open_profile(), content)
    seen_by_both = first.kept()
    session = StandIn.session(seen_by_both)
    round_ = RunningRound(first, session, "career")
    assert second.kept() is None
    with pytest.raises(RoundTaken):
        second.read_again(seen_by_both)
    with pytest.raises(RoundTaken):
        RunningRound(second, StandIn.session(seen_by_both), "career")
    second.discard(seen_by_both)
    assert wallet(content) == (110, 1)

    session.run_to(900)
    round_.keep()
    assert second.read_again(seen_by_both).result.ticks == 900


def test_a_round_that_another_copy_has_paid_shows_no_winnings(content, half_played):
    saved_rounds = SavedRounds(open_profile(), content)
    session = StandIn.session(kept := saved_rounds.kept())
    SavedRounds(open_profile(), content).discard(kept)
    session.run_to(100_000)
    assert RunningRound(saved_rounds, session, "career").finish() == Outcome()


def test_two_copies_cannot_spend_one_charge(content, store):
    def at_work():
        other = SavedRounds(open_profile(), content)
        level = content.level_file("burger-1").level
        return active_items(other.profile.value.of(content), content.catalog, level, {"sauce"}, other.items_in_use())

    with running(content, items=("sauce",)) as (session, round_):
        play_for(session, round_, 6)
        assert at_work() == ()
        store.change(lambda profile: buy(profile.of(content), "sauce", 40))
        assert at_work() == ("sauce",)
