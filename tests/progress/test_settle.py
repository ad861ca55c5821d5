"""What a round pays into the profile: coins, charges, stars and top 10s."""

import itertools
import sys

import pytest

from game.content.loading.loader import Content
from game.progress.profile import Profile, open_profile
from game.progress.scores import top_ten_for
from game.progress.settle import Outcome, settle
from game.sim.round import Result
from game.sim.shared.setup import ChefSetup, Setup
from tests.support.designer import write_pack
from tests.support.rounds import content

ADA, BEN, BOT = ChefSetup(name="Ada"), ChefSetup(name="Ben"), ChefSetup(player="expert")


class Player:
    def __init__(self, data=None, profile=None):
        self.data, self.profile = data or content(), profile or Profile()
        self.progress = self.profile.of(self.data)
        self._ids = map(str, itertools.count())

    def finish(
        self, *scores, level="classic", chefs=(ADA, BEN), versus=False, items=(), stakes="quick", round_id=None,
        **result,
    ):  # fmt: skip
        """A score for each chef. Further keywords are the result's."""
        file = self.data.find_level(level)
        self.setup = Setup(
            level_id=file.id, level=file.level, catalog=self.data.catalog, seed=1, chefs=chefs[: len(scores)],
            versus=versus, items=items,
        )  # fmt: skip
        usual = {"coins": 75, "served": 2, "walkouts": 0, "ticks": 600, "reason": "time", "digest": ""}
        result = Result(scores=scores, **usual | result)
        return settle(self.profile, self.data, round_id or next(self._ids), stakes, self.setup, result)

    @property
    def table(self):
        """The top 10 of the last round."""
        return [(entry.name, entry.score) for entry in top_ten_for(self.progress, self.setup)]


@pytest.fixture
def player():
    return Player()


# --- Top 10s


def test_versus_lists_each_person_even_below_zero(player):
    assert player.finish(-20, 50, versus=True).places == (0, 1)
    assert player.table == [("Ben", 50), ("Ada", -20)]


def test_co_op_lists_the_total(player):
    player.finish(20, 50)
    assert player.table == [("Ada & Ben", 70)]


def test_only_the_best_ten_are_kept(player):
    for score in range(10, 101, 10):
        player.finish(score)
    assert player.finish(5).places == ()
    assert player.finish(55).places == (5,)
    assert [score for _, score in player.table] == [100, 90, 80, 70, 60, 55, 50, 40, 30, 20]


def test_of_equal_scores_the_earlier_stays_ahead(player):
    assert [player.finish(50).places for _ in range(11)] == [*((place,) for place in range(10)), ()]


def test_each_level_kind_and_number_of_chefs_has_its_own_table(player):
    player.finish(1)
    player.finish(1, 1)
    player.finish(1, 1, versus=True)
    player.finish(1, 1, level="banquet")
    player.finish(1, 1, 1, level="banquet", chefs=(ADA, BEN, ADA))
    assert {name: len(table) for name, table in player.progress.scores.items()} == {
        "classic/solo/1": 1,
        "classic/coop/2": 1,
        "classic/versus/2": 2,
        "banquet/coop/2": 1,
        "banquet/coop/3": 1,
    }


def test_each_pack_has_its_own_scores_and_coins(player, tmp_path):
    in_pack = Player(content(write_pack(tmp_path, coins={"starting_coins": 5})), player.profile)
    player.finish(10, round_id="other")
    in_pack.finish(99, stakes="career")
    assert (player.table, player.progress.coins) == ([("Ada", 10)], 150)
    assert (in_pack.table, in_pack.progress.coins) == ([("Ada", 99)], 80)


def test_a_bot_is_not_listed_in_versus(player):
    player.finish(900, 10, chefs=(BOT, ADA), versus=True)
    assert player.table == [("Ada", 10)]


def test_a_total_made_with_a_bot_is_marked(player):
    player.finish(10, 900, chefs=(ADA, BOT))
    player.finish(10, 10)
    assert player.table == [("Ada", 910), ("Ada & Ben", 20)]
    assert [entry.with_bot for entry in top_ten_for(player.progress, player.setup)] == [True, False]


def test_a_kitchen_that_is_left_earns_no_place(player):
    assert player.finish(500, reason="stopped").places == ()
    assert player.table == []


@pytest.mark.parametrize(("served", "table"), [(3, [("Ada", 900)]), (0, [])])
def test_leaving_the_pizza_counter_keeps_the_score_once_a_pizza_is_served(player, served, table):
    player.finish(900, level="pizza", reason="stopped", served=served)
    assert player.table == table


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux allows such names.")
def test_scores_are_saved_under_file_names_that_are_not_unicode(tmp_path):
    level = tmp_path / "caf\udce9/levels/th\udce9.toml"
    level.parent.mkdir(parents=True)
    level.write_bytes(content().paths["classic"].read_bytes())
    data, store = Content.load(level.parents[1]), open_profile()
    for name in ("first", "second"):
        store.change(lambda profile, name=name: Player(data, profile).finish(10, level=str(level), round_id=name))
    assert store.notices == []
    assert [len(table) for table in open_profile().value.of(data).scores.values()] == [2]


# --- The wallet


def test_a_career_round_pays_its_coins_and_uses_one_charge_of_each_item(player):
    player.progress.charges = {"oven": 3, "knife": 1, "sauce": 2}
    outcome = player.finish(10, level="burger-1", stakes="career", items=("oven", "knife"))
    assert (outcome.coins, player.progress.coins) == (75, 225)
    assert player.progress.charges == {"oven": 2, "knife": 0, "sauce": 2}


def test_a_charge_that_another_copy_of_the_game_used_is_not_owed(player):
    player.finish(10, stakes="career", items=("knife",))
    assert player.progress.charges.get("knife", 0) == 0


def test_an_item_that_works_while_owned_is_not_used_up(tmp_path):
    player = Player(content(write_pack(tmp_path, shop={"sauce": {"active": "owned"}})))
    player.progress.charges = {"sauce": 1, "knife": 1}
    player.finish(10, stakes="career", items=("sauce", "knife"))
    assert player.progress.charges == {"sauce": 1, "knife": 0}


def test_an_abandoned_round_pays_coins_and_uses_charges_but_earns_no_stars(player):
    player.progress.charges = {"knife": 2}
    player.finish(99_999, stakes="career", items=("knife",), reason="stopped")
    assert (player.progress.coins, player.progress.charges, player.progress.stars) == (225, {"knife": 1}, {})


def test_the_most_stars_are_kept(player):
    one, two, three = player.data.find_level("burger-2").level.star_targets(1)
    stars = []
    for score in (one - 1, two, one, three):
        player.finish(score, level="burger-2", stakes="career")
        stars.append(player.progress.stars.get("burger-2", 0))
    assert stars == [0, 2, 2, 3]


def test_quick_play_leaves_the_wallet_alone(player):
    player.progress.charges = {"knife": 2}
    assert player.finish(99_999, items=("knife",)) == Outcome(places=(0,), coins=0)
    assert (player.progress.coins, player.progress.charges, player.progress.stars) == (150, {"knife": 2}, {})


def test_a_round_is_paid_once(player):
    player.progress.charges = {"knife": 5}
    outcomes = [player.finish(10, stakes="career", items=("knife",), round_id=name) for name in "aba"]
    assert outcomes[2] == Outcome()
    assert (player.progress.coins, player.progress.charges, len(player.table)) == (300, {"knife": 3}, 2)


@pytest.mark.parametrize(
    "round_", [{"stakes": "none"}, {"stakes": "career", "chefs": (BOT, BOT)}], ids=["no stakes", "only bots"]
)
def test_some_rounds_leave_the_whole_profile_alone(player, round_):
    before = player.profile.model_copy(deep=True)
    assert player.finish(900, 900, **round_) == Outcome()
    assert player.profile == before
