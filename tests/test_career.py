"""A bot stands in for a person, through the real progress code."""

from game.content.checks.teams import why_not
from game.content.loading.loader import Content
from game.progress.career import next_level, open_levels
from game.progress.profile import open_profile
from game.progress.settings import active_assists
from game.progress.shop import active_items, buy, buy_keepsake, offered, pass_hat_on
from game.session.saved_rounds import RunningRound, SavedRounds
from game.sim.modes.kitchen.events import Arrived
from game.sim.round import Round
from game.sim.shared.setup import ChefSetup, Setup
from tests.support.rounds import KitchenPlay
from tests.support.stand_in import StandIn


def test_the_whole_career_is_played_from_a_new_profile_buying_and_using_items():
    content, store = Content.load(), open_profile()
    catalog, levels, used, wallet = content.catalog, content.career.levels, set(), 150
    for number, level_id in enumerate(levels):
        assert open_levels(store.value.of(content), content.career) == levels[: number + 1]
        level = content.level_file(next_level(store.value.of(content), content.career)).level
        wanted = list(offered(catalog, level))[number % len(offered(catalog, level))]
        price = catalog.shop[wanted].price
        wallet -= price * store.change(lambda profile: buy(profile.of(content), wanted, price))  # noqa: B023

        count = next(count for count in range(1, 5) if not why_not(level, count))
        chefs = (ChefSetup(), *[ChefSetup(player="regular")] * (count - 1))
        items = active_items(store.value.of(content), catalog, level, {wanted})
        session = StandIn.session(
            Setup(level_id=level_id, level=level, catalog=catalog, seed=number, chefs=chefs, items=items)
        )
        session.run_to(100_000)
        wallet += RunningRound(SavedRounds(store, content), session, "career").finish().coins
        used.update(items)

    progress = open_profile().value.of(content)
    assert (len(levels), list(progress.stars), progress.coins) == (36, levels, wallet)
    assert used == catalog.shop.keys()
    assert set(progress.charges.values()) == {0}


def test_a_keepsake_is_bought_once_and_a_hat_goes_from_chef_to_chef():
    content = Content.load()
    progress, hat = open_profile().value.of(content), content.catalog.keepsakes["party"]
    assert not buy_keepsake(progress, "party", hat)
    progress.coins = 3 * hat.price
    assert [buy_keepsake(progress, "party", hat) for _ in range(2)] == [True, False]
    worn = []
    for _ in range(5):
        worn.append(list(progress.hats))
        pass_hat_on(progress, "party")
    assert (worn, progress.coins) == ([["1"], ["2"], ["3"], ["4"], []], 2 * hat.price)


def test_patient_customers_wait_half_as_long_again_and_mark_only_kitchens():
    content = Content.load()
    level, waits = content.level_file("classic").level, []
    assert active_assists(content.catalog, content.level_file("pizza").level, ["patient"]) == ()
    for assists in ((), active_assists(content.catalog, level, ["patient"])):
        setup = Setup(
            level_id="classic", level=level, catalog=content.catalog, seed=1, chefs=(ChefSetup(),), assists=assists
        )
        play = KitchenPlay(Round(setup))
        play.wait_for(Arrived)
        waits.append(play.customer.patience.deadline - play.now)
    assert round(waits[1] / waits[0], 2) == 1.5
