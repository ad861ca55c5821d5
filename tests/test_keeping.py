import pytest

from game.content.loader import Content
from game.keeping import Keeper
from game.progress.profile import open_profile
from game.progress.shop import buy, items_at_work, offered
from game.replay.file import load_replay, save_replay
from game.rules.setup import ChefSetup, Setup
from game.session import Session
from tests.support.designer import write_pack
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
    items = items_at_work(store.value.of(content), content.catalog, level, {"sauce", "knife"})
    setup = Setup(level_id="burger-1", level=level, catalog=content.catalog, seed=1, chefs=(ChefSetup(),), items=items)
    session = StandIn.session(setup)
    session.run_to(600)
    Keeper(store, content).keep(session, "career")
    session.close()
    assert items == ("sauce",) and session.view.ledger.coins > 0
    return session.round.result()


def wallet(content):
    progress = open_profile().value.of(content)
    return progress.coins, progress.charges["sauce"]


def test_a_kept_round_is_paid_once_when_it_is_finished(content, store, half_played):
    keeper = Keeper(store, content)
    assert wallet(content) == (110, 1)
    kept = keeper.kept()
    session = StandIn.session(kept)
    assert session.round.result() == half_played
    session.run_to(100_000)
    keeper.finish(session, "career")
    keeper.discard(kept)
    paid = [event.coins // event.combo for _, event in session.recorder.log if hasattr(event, "combo")]
    assert set(paid) == {35}, "The last charge of sauce pays all round."
    assert wallet(content) == (110 + session.view.ledger.coins, 0)
    assert keeper.kept() is None


def test_a_discarded_round_pays_its_coins_and_uses_its_charges(content, store, half_played):
    keeper = Keeper(store, content)
    keeper.discard(keeper.kept())
    assert wallet(content) == (110 + half_played.coins, 0)
    assert keeper.kept() is None


def test_a_kept_round_of_an_older_simulation_gives_its_charges_back(content, store, half_played, home):
    [path] = (home / "kept").iterdir()
    save_replay(path, load_replay(path).model_copy(update={"simulation": 0, "setup": {}}))
    assert Keeper(store, content).kept() is None
    assert wallet(content) == (110 + half_played.coins, 1)
    assert "charges are yours again" in store.notices[0]


def test_a_damaged_kept_round_is_set_aside(content, store, half_played, home):
    [path] = (home / "kept").iterdir()
    path.write_bytes(cut := path.read_bytes()[:200])
    assert Keeper(store, content).kept() is None
    assert path.with_suffix(".damaged").read_bytes() == cut
    assert "cut short" in store.notices[0]


def test_a_kept_round_belongs_to_its_pack(store, half_played, tmp_path):
    assert Keeper(store, Content.load(write_pack(tmp_path / "other"))).kept() is None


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
    assert items_at_work(progress, content.catalog, level, ()) == ()
    assert items_at_work(progress, owned.catalog, level, ()) == ("sauce",)


def test_a_round_of_bots_leaves_the_profile_alone(content, home):
    level = content.level_file("burger-1").level
    session = Session(
        Setup(level_id="x", level=level, catalog=content.catalog, seed=1, chefs=(ChefSetup(player="expert"),))
    )
    session.run_to(100_000)
    Keeper(open_profile(), content).finish(session, "career")
    assert sorted(path.name for path in home.iterdir()) == ["replays"]
