import pytest

from game.content.loading.loader import Content
from game.files import data_folder
from game.studio.editor.dishes import RECIPE_CHANCE, choose_random_salads, offers, toggle_dish
from game.studio.editor.document import Document
from game.studio.editor.draft import Draft
from game.studio.editor.form import Form
from game.studio.editor.history import History
from game.studio.editor.inks import palette, remedy
from game.studio.editor.properties import properties
from game.studio.editor.review import Review
from game.studio.editor.tools import Toolbox
from game.studio.editor.wording import describe
from tests.support.designer import write_pack

WALL = [(x, y) for y in (0, 6) for x in range(1, 12)]


@pytest.fixture(scope="module")
def content():
    return Content.load()


@pytest.fixture
def pack(tmp_path):
    stations = {"wok": {"name": "Wok", "owned": True}, "shelf": {"name": "Shelf", "dispenses": True}}
    return Content.load(write_pack(tmp_path / "pack", stations=stations))


def form_of(content, draft=None):
    history = History(draft or Draft.blank().painted({(3, 3): "1"}))
    return Form(history, lambda: Review(content, history.draft))


def shipped(name):
    return Document.open(data_folder() / f"levels/{name}.toml").draft


def test_the_palette_has_every_station_before_the_crates(pack):
    inks = palette(Review(pack, Draft.blank()))
    first_crate = inks.index({"crate": "lettuce"})
    assert all(ink in inks[:first_crate] for ink in ({"station": "grill"}, {"station": "sink"}))
    assert all({"station": "wok", "chef": chef} in inks[:first_crate] for chef in (1, 2, 3, 4))
    assert {"station": "shelf", "crate": "bun"} in inks


def test_every_ink_is_a_sound_legend_entry(pack):
    draft = Draft.blank().with_value(("recipes",), ["lasagne", "deluxe_burger"])
    for ink in palette(Review(pack, draft)):
        assert not [fault for fault in Review(pack, draft.painted({(1, 0): ink})).faults if fault.path[0] == "legend"]


def test_a_dishs_crates_come_first_and_stay_put_while_painting(content):
    draft = Draft.blank().with_value(("recipes",), ["plain_burger", "onion_soup"])
    for each in (draft, draft.painted({(1, 0): {"crate": "grilled_patty"}, (2, 0): {"crate": "corn"}})):
        crates = [ink["crate"] for ink in palette(Review(content, each)) if "crate" in ink]
        assert crates[:7] == ["bun", "beef", "onion", "chopped beef", "chopped onion", "grilled_patty", "lettuce"]
        assert "onion_soup" not in crates


def test_an_owned_station_is_mirrored_picked_up_saved_and_undone(pack, tmp_path):
    document = Document()
    tools = Toolbox(document.history)
    tools.mirror, tools.ink = "sideways", {"station": "wok", "chef": 3}
    tools.press((2, 0))
    tools.press((10, 0), "eyedropper")
    assert tools.ink == {"station": "wok", "chef": 4}
    document.save(tmp_path / "woks.toml")
    saved = Document.open(tmp_path / "woks.toml").draft
    assert [saved.ink_at((x, 0))["chef"] for x in (2, 10)] == [3, 4]
    document.history.undo()
    assert document.draft.legend == {}


def test_painting_what_the_problems_offer_makes_any_dish_on_offer(content):
    for dish, offer in offers(form_of(content).review()).items():
        form, places = form_of(content), iter(WALL)
        toggle_dish(form, dish)
        while not (review := form.review()).playable:
            if not (ink := next(filter(None, (remedy(fault, review) for fault in review.faults)), None)):
                assert "a higher max_ingredients" in offer.lacks, (dish, review.faults)
                break
            form.history.commit(review.draft.painted({next(places): ink}))
        if offer.menu.has_parts:
            assert not review.map.cells("stove") and not review.level.menu.random_salads


def test_a_problem_names_the_missing_link_and_its_brush(content):
    draft = shipped("burger-joint")
    grills = [(x, y) for y, row in enumerate(draft.rows) for x in range(len(row))]
    draft = draft.erased(place for place in grills if draft.ink_at(place) == {"station": "grill"})
    review = Review(content, draft.with_value(("recipes",), ["bistro_burger"]))
    assert [(describe(fault, review.draft), remedy(fault, review)) for fault in review.faults] == [
        ("Bistro Burger needs a grill, and no chef can reach one.", {"station": "grill"})
    ]


def test_each_dish_says_what_the_kitchen_lacks_and_those_it_can_make_come_first(content):
    found = offers(Review(content, shipped("classic")))
    assert found["greek"].lacks == []
    assert found["onion_soup"].lacks == ["a pot"]
    assert found["fiesta"].lacks == ["corn", "avocado"]
    assert list(found).index("greek") < list(found).index("onion_soup") < list(found).index("batter")
    assert not [name for name in found if "bun_top" in content.catalog.recipes[name].ingredients]
    assert offers(Review(content, Draft.blank()))["slaw"].lacks == ["a chef", "a stove", "carrot", "onion"]


def test_random_salads_stop_with_the_first_cooked_dish_and_come_back_after_the_last(content):
    form = form_of(content)
    before, chances = form.history.draft, []
    for dish in ("greek", "chips", "lasagne", "chips", "lasagne", "greek"):
        toggle_dish(form, dish)
        chances.append(form.history.draft.value_at(RECIPE_CHANCE))
    assert chances == [None, 1, 1, 1, None, None]
    assert form.history.draft == before


def test_a_makers_own_share_of_random_salads_is_kept(content):
    form = form_of(content, Draft.blank().with_value(RECIPE_CHANCE, 0.8))
    toggle_dish(form, "chips")
    assert form.history.draft.value_at(RECIPE_CHANCE) == 0.8
    choose_random_salads(form, False)
    assert form.history.draft.value_at(RECIPE_CHANCE) == 1
    choose_random_salads(form, True)
    toggle_dish(form, "lasagne")
    assert form.history.draft.value_at(RECIPE_CHANCE) is None


def test_rules_that_are_on_or_off_are_picked_and_not_typed():
    flags = {item.label for item in properties() if item.kind == "flag"}
    assert flags >= {"shared_clock", "shared_boosters", "throwing", "dashing"}


def test_the_walk_for_a_dish_needs_no_stove_and_is_shared_by_its_portions(content):
    stations = {(1, 0): {"crate": "onion"}, (3, 0): {"station": "board"}, (6, 0): {"station": "pot"}, (10, 0): "@"}
    draft = Draft.blank().painted({(3, 3): "1"} | stations).with_value(RECIPE_CHANCE, 1)
    review = Review(content, draft.with_value(("recipes",), ["onion_soup", "chips"]))
    # Three onions go 2 tiles to the board and 3 to the pot, for two bowls. The seat is 4 tiles from the pot.
    assert review.dish_walks == {"Onion Soup": 3 * 2 * (2 + 3) / 2 + 2 * 4, "Chips": None}
    assert Review(content, shipped("classic")).dish_walks is None
