"""Shows match set-up for quick play: the kitchen, versus or co-op, and who plays."""

from functools import partial

from game.content.checks.teams import need_each_other, why_not
from game.content.levels import KitchenLevel
from game.content.loading.loader import Content, LevelFile
from game.content.loading.packs import sets_key
from game.files import is_built_in
from game.generator.surprises import DAILY, SURPRISES, surprise_kitchen
from game.progress.scores import best_score, top_ten
from game.session.loop import new_seed
from game.session.match import Match
from game.sim.shared.setup import Setup
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BLUSH, GREEN, MUTED, TEAL
from game.ui.draw.geometry import Box
from game.ui.scenes.goals import round_length
from game.ui.scenes.room import draw_menu_room
from game.ui.screens.dishes import after_dishes
from game.ui.screens.level_picker import LevelPicker, draw_level_picture
from game.ui.screens.lineup import SeatingScreen, SeatRows
from game.ui.screens.screen import Window
from game.ui.screens.top_ten import TopTenCard
from game.ui.widgets.controls import Button, Card, Choice
from game.ui.widgets.parts import panel, tag

LEVEL = Box(50, 104, 480, 500)
CHEFS = Box(550, 104, 680, 504)


def kitchens_in_order(content: Content) -> list[str]:
    """List the classic, the surprises, the player's own, the cooking kitchens from their lesson on, and the rest."""
    career = {name: number for number, name in enumerate(content.career.levels)}

    def rank(name: str) -> tuple[int, int]:
        path = content.paths[name]
        if name == "classic" or not is_built_in(path):
            return 0, name != "classic"
        if sets_key(path, "station"):  # Reading every level would be slow.
            return 1, not sets_key(path, "lesson")
        return 2, career.get(name, -1)

    ids = sorted(content.ids_in_mode("kitchen"), key=rank)
    return [*ids[:1], *SURPRISES, *ids[1:]]


class MatchScreen(SeatingScreen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.lineup = window.settings.value.lineup.model_copy(deep=True)
        self.seats = SeatRows(self, self.lineup, CHEFS.left + 14, CHEFS.top + 236)
        self.data_changed()

    def data_changed(self) -> None:
        self._seed = new_seed()
        self.rebuild()

    def _level_file(self, level_id: str) -> LevelFile:
        content = self.window.content
        if level_id in SURPRISES:
            return surprise_kitchen(content, level_id, self._seed, self.lineup.chefs, self._wants_versus)
        return content.level_file(level_id if level_id in content.paths else "classic")

    def build(self) -> None:
        self.file = self._level_file(self.lineup.level)
        lineup, level = self.lineup, self.file.draft
        most = 4 if lineup.level in SURPRISES else max(1, level.most_chefs) if level else 1
        lineup.chefs = min(lineup.chefs, most)
        self._start = self.add(Button(Box(930, 632, 300, 64), "Start cooking", self.start, colour=GREEN))
        self.add_back_button(Box(50, 638, 200, 54))
        self.add(Card(LEVEL, self._draw_level, self._pick_level, "Choose another kitchen"))
        x = CHEFS.left + 170
        counts = {count: str(count) for count in range(1, most + 1)}
        self.add(
            Choice(Box(x, CHEFS.top + 28, 480, 56), counts, lineup.chefs, partial(self._set, "chefs"), label="Chefs")
        )
        self._no_race = self._why_no_race()
        may_race = lineup.chefs > 1 and not self._no_race
        kinds = {True: "Versus", False: "Co-op"} if may_race else {False: "Co-op" if lineup.chefs > 1 else "Solo"}
        kind = Choice(Box(x, CHEFS.top + 100, 480, 56), kinds, self.versus, partial(self._set, "versus"), label="Match")
        self.add(kind).enabled = may_race
        self.seats.build(lineup.chefs, most)
        self._trouble = self._find_trouble()
        self._start.enabled = not self._trouble
        self.add(Button(Box(270, 638, 200, 54), "Top 10", self._show_top_ten, icon="ui/trophy"))

    def _find_trouble(self) -> str | None:
        if self.file.errors or not isinstance(self.file.draft, KitchenLevel):
            return "This kitchen cannot be played. Choose another."
        return why_not(self.file.level, self.lineup.chefs) or self.seats.trouble()

    def _why_no_race(self) -> str:
        """Say why the chosen chefs cannot race in the chosen kitchen, if they cannot."""
        if self.file.errors or self.lineup.chefs == 1:
            return ""
        if self.file.level.lesson:
            return "A lesson is no race: everyone cooks together."
        lopsided = need_each_other(self.file.level, self.lineup.chefs)
        return "Co-op only: these chefs need each other's help." if lopsided else ""

    @property
    def _wants_versus(self) -> bool:
        return self.lineup.versus and self.lineup.chefs > 1

    @property
    def versus(self) -> bool:
        return self._wants_versus and not self._no_race

    def _set(self, field: str, value: object) -> None:
        setattr(self.lineup, field, value)
        self.rebuild()

    def _pick_level(self) -> None:
        self._seed = new_seed()
        ids = kitchens_in_order(self.window.content)
        self.window.open(LevelPicker(self.window, ids, self.lineup.level, self._choose, read=self._level_file))

    def _show_top_ten(self) -> None:
        scores = top_ten(self.window.progress, self.file.id, self.lineup.chefs, self.versus)
        self.window.open(TopTenCard(self.window, self.file.name, scores))

    def _choose(self, file: LevelFile) -> None:
        self.lineup.level = DAILY if file.id.startswith(DAILY) else file.id
        self.rebuild()
        self.focus = self._start

    def start(self) -> None:
        window, lineup = self.window, self.lineup
        window.change_setting("lineup", lineup)
        setup = Setup.of(window.content, self.file, self.seats.chefs, new_seed()).changed(versus=self.versus)
        match = partial(Match, setup, devices=self.seats.devices, from_set_up=True)
        after_dishes(window, setup.level, lambda: window.navigator.to_round(match))

    def paint(self, canvas: Canvas) -> None:
        draw_menu_room(canvas, "Kitchen")
        panel(canvas, CHEFS)
        picture = "ui/versus" if self.versus else "ui/coop" if self.lineup.chefs > 1 else "ui/salad"
        canvas.picture(picture, CHEFS.left + 88, CHEFS.top + 92, 124)
        words = self._no_race or ("The highest score wins." if self.versus else "One score for the whole kitchen.")
        canvas.text(words, CHEFS.left + 410, CHEFS.top + 182, 18, MUTED, width=490)
        self.seats.draw(canvas)
        if self._trouble:
            canvas.paragraph(self._trouble, Box(490, 640, 420, 56), 20, BLUSH, "right")

    def _draw_level(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self.file.name, box.x, box.top + 40, 32, width=box.width - 40)
        draw_level_picture(
            canvas, self.window, self.file, Box(box.left + 16, box.top + 74, box.width - 32, 270), self.lineup.chefs
        )
        about = self.file.draft.about if self.file.draft else ""
        canvas.paragraph(about, Box(box.left + 24, box.top + 354, box.width - 48, 54), 20, MUTED, "centre")
        facts = [round_length(self.file.draft)] if self.file.draft else []
        if best := best_score(self.window.progress, self.file.id, self.lineup.chefs, self.versus):
            facts.append(f"Best: {best.score:,} by {best.name}")
        canvas.text(". ".join(facts), box.x, box.top + 424, 20, width=box.width - 40)
        tag(canvas, "Choose another kitchen", box.x, box.bottom - 36, 20, TEAL)
