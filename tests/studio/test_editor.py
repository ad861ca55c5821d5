import difflib
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.loading.loader import Content
from game.content.problems import BadData
from game.content.schema.rules import KitchenRules
from game.errors import GameError
from game.files import data_folder
from game.studio.editor.document import ChangedOutside, Document, file_name_for
from game.studio.editor.draft import Draft
from game.studio.editor.form import Form
from game.studio.editor.history import History
from game.studio.editor.properties import properties
from game.studio.editor.recovery import Recovery
from game.studio.editor.review import Review
from game.studio.editor.tools import Toolbox
from game.studio.editor.wording import describe
from tests.support.designer import write_pack

COMMENTED = '''# My first kitchen.
format   = 1
mode = "kitchen"   # Not a burger bar.
name = 'Nook'

layout = """
    ##@##@#
    L.1...T
    #.....#
    #A#X###
"""

# What the letters mean.
[legend]
L = { crate = "lettuce" }  # Crisp.
T = {crate="tomato"}

[rules]
chef_seconds = 120.0 # Short.
'''
SAVED_AS = {
    "plain": COMMENTED,
    "windows": "\ufeff" + COMMENTED.replace("\n", "\r\n"),
    "literal": COMMENTED.replace('"""', "'''"),
    "tight": COMMENTED.replace('"""\n    #', '"""#').replace('#\n"""', '#"""'),
}

PLACES = st.tuples(st.integers(-2, 14), st.integers(-2, 9))
INKS = st.sampled_from(
    [*".#@X=12ABab<v~", {"crate": "tomato"}, {"crate": "corn"}, {"gate": {"open_seconds": 3, "shut_seconds": 2}}]
)
TOOLS = st.sampled_from(
    ["brush", "line", "rectangle", "fill", "eraser", "eyedropper", "select", "left", "right", "top", "bottom"]
)
VALUES = st.one_of(
    st.tuples(st.just(("name",)), st.text(st.characters(exclude_categories=["Cs", "Cc"]), max_size=12)),
    st.tuples(st.just(("rules", "chef_seconds")), st.none() | st.integers(-5, 900)),
    st.tuples(st.just(("rules", "waves")), st.sampled_from([None, [{"at_seconds": 5, "arrival_seconds": 2.5}]])),
    st.tuples(st.just(("rules", "largest_order")), st.sampled_from([None, {"start": 1}, {"start": 1, "change": 1}])),
    st.tuples(st.just(("stars", "1")), st.sampled_from([None, [1, 2, 3]])),
    st.tuples(st.just(("recipes",)), st.sampled_from([None, ["garden", "slaw"]])),
)
EDITS = st.lists(
    st.tuples(TOOLS, INKS, st.sampled_from([None, "sideways", "upright"]), st.lists(PLACES, min_size=1, max_size=3))
    | VALUES
    | st.sampled_from(["copy", "cut", "paste", "delete", "select_all"]),
    max_size=14,
)


def drag(tools, *places, tool=None):
    tools.press(places[0], tool)
    for place in places[1:]:
        tools.drag(place)
    tools.release()


def apply(edits, document):
    tools = Toolbox(document.history)
    for edit in edits:
        if isinstance(edit, str):
            getattr(tools, edit)()
        elif len(edit) == 2:
            document.history.commit(document.draft.with_value(*edit))
        else:
            tool, tools.ink, tools.mirror, places = edit
            drag(tools, *places, tool=None if tools.pasting else tool)


def opened(tmp_path, text=COMMENTED):
    (tmp_path / "nook.toml").write_bytes(text.encode())
    return Document.open(tmp_path / "nook.toml")


@given(EDITS)
def test_any_edits_undo_to_the_start_and_redo_to_the_end(edits):
    document = Document()
    start, history = document.draft, document.history
    apply(edits, document)
    end = document.draft
    assert document.unsaved == (end.values() != start.values())
    while history.can_undo:
        history.undo()
    assert (document.draft, document.unsaved) == (start, False)
    while history.can_redo:
        history.redo()
    assert document.draft == end


@settings(max_examples=80)
@given(EDITS, st.sampled_from([None, *SAVED_AS.values()]))
def test_any_document_saves_and_loads_equal(tmp_path, edits, text):
    (tmp_path / "nook.toml").unlink(missing_ok=True)
    document = opened(tmp_path, text) if text else Document()
    apply(edits, document)
    document.save(tmp_path / "nook.toml")
    loaded = Document.open(tmp_path / "nook.toml")
    assert (loaded.draft.rows, loaded.draft.values()) == (document.draft.rows, document.draft.values())
    assert not document.unsaved
    assert not text or "# My first kitchen." in loaded.text


@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
@given(st.integers(0, 6), st.integers(0, 3), st.sampled_from([*"=~", {"crate": "tomato"}]))
@settings(max_examples=20)
def test_saving_changes_no_byte_and_painting_a_tile_changes_one_line(tmp_path, text, column, row, ink):
    document = opened(tmp_path, text)
    document.save(document.path)
    assert document.path.read_bytes() == text.encode()
    same = document.draft.ink_at((column, row)) == ink
    document.history.commit(document.draft.painted({(column, row): ink}))
    document.save(document.path)
    lines = difflib.ndiff(text.splitlines(True), document.path.read_bytes().decode().splitlines(True))
    assert sorted(line[0] for line in lines if line[0] in "+-") == ([] if same else ["+", "-"])


def test_changing_a_rule_keeps_its_comment(tmp_path):
    document = opened(tmp_path)
    document.history.commit(document.draft.with_value(("rules", "chef_seconds"), 90))
    assert document.as_text() == COMMENTED.replace("120.0", "90")


def test_a_new_file_has_its_layout_as_a_grid():
    assert '"""\n#############\n#...........#\n' in Document().as_text()


def test_one_drag_is_one_step_and_mirroring_swaps_owners():
    history = Document().history
    tools = Toolbox(history)
    tools.mirror = "sideways"
    for tools.ink, places in ((">", [(1, 1), (2, 1), (4, 1)]), ("A", [(0, 2)]), ("1", [(2, 2), (3, 2)])):
        drag(tools, *places)
    assert history.draft.rows[1:3] == ("#>>>>...<<<<#", "A..1.....2..B")
    history.undo()
    history.undo()
    assert history.draft.rows[1:3] == ("#>>>>...<<<<#", "#...........#")


def test_a_selection_is_moved_copied_and_pasted(tmp_path):
    history = opened(tmp_path).history
    tools = Toolbox(history)
    tools.choose("select")
    drag(tools, (2, 0), (2, 1))
    drag(tools, (2, 1), (3, 1))
    assert history.draft.rows[:2] == ("###@#@#", "L..1..T")
    drag(tools, (0, 1))
    tools.copy()
    tools.paste()
    drag(tools, (0, 2))
    assert history.draft.rows[2] == "L.....#"


def test_a_wall_is_moved_with_what_stands_on_it(tmp_path):
    draft = opened(tmp_path).draft
    assert draft.resized("left", 2).rows == ("####@##@#", "L...1...T", "#.......#", "###A#X###")
    assert draft.resized("bottom", -9).rows == ("##@##@#", "L.1...T", "#A#X###")
    assert draft.resized("right", 999).width == 64


@pytest.mark.parametrize("text", ["layout = [", 'mode = "pizza"\nlayout = "#"', COMMENTED.replace("120.0", "1,5")])
def test_a_file_that_cannot_be_read_is_reported_and_never_overwritten(tmp_path, text):
    with pytest.raises(BadData, match=r"nook\.toml:\d+"):
        opened(tmp_path, text)
    with pytest.raises(BadData):
        Document().save(tmp_path / "nook.toml", overwrite=True)
    assert (tmp_path / "nook.toml").read_text() == text


def test_a_change_made_outside_is_not_overwritten_unasked(tmp_path):
    document = opened(tmp_path)
    document.path.write_text(theirs := COMMENTED.replace("Nook", "Theirs"))
    assert document.changed_outside()
    with pytest.raises(ChangedOutside):
        document.save(document.path)
    assert document.path.read_text() == theirs
    document.save(document.path, overwrite=True)
    assert document.path.read_text() == COMMENTED


def test_a_built_in_kitchen_is_only_saved_as_a_copy(home):
    document = Document.open(data_folder() / "levels/classic.toml")
    with pytest.raises(GameError, match="copy"):
        document.save(document.path)
    document.save(home / "levels/classic.toml")
    assert Content.load().own_ids == ["my-classic"]


def test_an_unfinished_kitchen_is_saved_and_listed_with_its_reason(home):
    Document().save(home / "levels" / f"{file_name_for('Half / Done?')}.toml")
    assert "has no start" in str(Content.load().level_file("half-done").errors)


def test_work_is_offered_back_only_when_its_editor_has_gone(tmp_path):
    document, recovery = opened(tmp_path, SAVED_AS["windows"]), Recovery()
    document.history.commit(document.draft.painted({(3, 2): "="}))
    recovery.keep(document)
    assert Recovery.left_behind() is None
    recovery.let_go()
    _, found = Recovery.left_behind()
    assert (found.as_text(), found.path, found.unsaved, found.changed_outside()) == (
        document.as_text(),
        document.path,
        True,
        False,
    )


def test_the_review_marks_a_tile_and_measures_the_walk(tmp_path):
    content, draft = Content.load(), opened(tmp_path).draft
    # From the stove, lettuce is 1 tile away and tomato 5; the seats are 2 and 5. Orders: L, T, and both, twice.
    assert Review(content, draft).walks == {0: (2 + 10 + 10 + 10) / 4 + 2 * 3.5}
    assert [fault.tile for fault in Review(content, draft.painted({(5, 1): "#"})).faults] == [(6, 1), (5, 0)]


def form_of(pack=None, history=None):
    content, history = Content.load(pack), history or History(Draft.blank())
    return Form(history, lambda: Review(content, history.draft)), {item.label: item for item in properties()}


def test_every_rule_is_a_property_that_reads_back_as_it_is_shown():
    usual = tomllib.loads((data_folder() / "kitchen.toml").read_text())
    form, items = form_of()
    assert usual.keys() <= KitchenRules.model_fields.keys() <= items.keys()
    for name, value in usual.items():
        for item in items[name].parts() if items[name].kind == "schedule" else [items[name]]:
            if item.kind == "number":
                form.typed(item, item.show(form.value(item)))
        assert form.value(items[name]) == form.usual.value_at(("rules", name))
        assert items[name].kind != "number" or form.history.draft.value_at(("rules", name)) == value
    assert Draft.blank().with_value(("rules", "hands"), items["hands"].read(" ")) == Draft.blank()


@given(
    st.recursive(
        st.integers() | st.floats() | st.text() | st.booleans(),
        lambda inner: (
            st.lists(inner) | st.dictionaries(st.sampled_from(["start", "change", "limit", "at_seconds"]), inner)
        ),
        max_leaves=5,
    )
)
def test_a_value_of_any_shape_can_be_shown(value):
    assert all(isinstance(item.show(value), str) for item in properties())


def test_changing_one_of_a_packs_waves_keeps_the_others(tmp_path):
    waves = [{"at_seconds": 30, "arrival_seconds": 6}, {"at_seconds": 90, "arrival_seconds": 20}]
    form, items = form_of(write_pack(tmp_path, kitchen={"waves": waves}))
    assert items["waves"].show(form.value(items["waves"])) == "every 6 s from 30 s, every 20 s from 90 s"
    begins, _ = items["waves"].parts(1)
    form.typed(begins, "soon")
    assert "not a number" in form.error_in(("rules", "waves"))
    form.typed(begins, "")
    assert form.error_in(("rules", "waves")) == "This cannot be left empty."
    assert items["waves"].show(form.value(items["waves"])) == "every 6 s from 30 s, every 20 s from ? s"
    form.typed(begins, "100")
    assert form.history.draft.value_at(("rules", "waves")) == [waves[0], waves[1] | {"at_seconds": 100}]
    form.pick(items["waves"], waves)
    assert form.history.draft == Draft.blank(), "The usual value is left out."


@pytest.mark.parametrize("text", ["1,200", "1,5", "15s", "2 min"])
@pytest.mark.parametrize("label", ["chef_seconds", "stars, 1 chef"])
def test_a_number_typed_wrongly_is_a_fault_and_never_its_first_digits(tmp_path, label, text):
    history = opened(tmp_path).history
    form, items = form_of(history=history)
    for length in range(len(text)):
        form.typed(items[label], text[: length + 1])
    assert not form.review().playable
    assert describe(form.review().faults[0], history.draft).startswith(f"{label}: ")


def test_a_form_undoes_only_its_own_changes(tmp_path):
    history = opened(tmp_path).history
    history.commit(painted := history.draft.painted({(3, 2): "="}))
    form, items = form_of(history=history)
    form.typed(items["hands"], "3")
    for _ in range(3):
        form.undo()
    assert history.draft == painted


def test_a_wall_between_rooms_grows_with_the_kitchen():
    draft = Draft.of({"layout": "#######\n#.1=2.#\n#X.#..#\n#######"})
    assert draft.resized("bottom", 1).rows[-2] == draft.resized("top", 1).rows[1] == "#..#..#"
    assert draft.resized("left", 1).rows[1:3] == ("#..1=2.#", "#.X.#..#")
