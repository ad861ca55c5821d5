"""Shows the career map: a district to a page, with its levels along a road."""

import itertools
import math
from functools import partial

from game.content.career import District
from game.progress.career import next_level, open_levels
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CREAM, GOLD, INK, MINT, NIGHT, SAND, WHITE
from game.ui.draw.geometry import Box, lerp
from game.ui.screens.briefing import Briefing
from game.ui.screens.screen import Screen, Window
from game.ui.screens.shop import ShopScreen
from game.ui.widgets.controls import Button, Widget
from game.ui.widgets.pager import Pager
from game.ui.widgets.parts import purse, stars, tag

LANDMARKS = ((104, 250, 170), (1176, 230, 200), (1160, 520, 170), (96, 510, 160))
SCENERY = (
    (400, 280, 84),
    (640, 284, 56),
    (866, 282, 52),
    (640, 450, 84),
    (410, 448, 70),
    (870, 448, 56),
    (200, 110, 56),
    (1080, 112, 70),
    (1200, 380, 56),
    (60, 380, 52),
)


def road(page: int, stops: int) -> list[tuple[float, float]]:
    """Return where a district's road comes in, and then where each level stands. Each district's winds its own way."""
    rows = {1: (362,), 2: (280, 446)}.get(-(-stops // 4), (196, 362, 528))[:: -1 if page % 3 == 1 else 1]
    places = [
        (x, y + (14 if index % 2 else -10))
        for row, y in enumerate(rows)
        for index, x in enumerate((295, 525, 755, 985)[:: -1 if (row + page % 3 // 2) % 2 else 1])
    ]
    first_x, first_y = places[0]
    return [(first_x + math.copysign(90, first_x - 640), first_y), *places[:stops]]


class Stop(Widget):
    """Shows one level on the career map's road."""

    def __init__(self, screen: "CareerScreen", level_id: str, number: int, x: float, y: float) -> None:
        super().__init__(Box.around(x, y, 92, 92), level_id, partial(screen.brief, level_id))
        self._screen, self._number = screen, number
        self.file = screen.window.content.level_file(level_id)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y = self.box.x, self.box.y
        if focused:
            canvas.box(self.box.grown(8), None, 54, line=WHITE, thickness=6)
        canvas.box(self.box.moved(0, 6), INK, 46, line=None)
        canvas.box(self.box, (GOLD if focused else CREAM) if self.enabled else SAND, 46)
        if self.enabled and self.file.draft:
            canvas.picture(f"map/{self.file.draft.mode}", x, y - 4, 68)
            progress = self._screen.window.progress
            if self.label in progress.skipped and self.label not in progress.stars:
                tag(canvas, "Skipped", x, y + 48)
            else:
                stars(canvas, progress.stars.get(self.label, 0), x, y + 48, 34)
        else:
            canvas.picture("ui/lock", x, y, 52)
        canvas.text(str(self._number), x + 40, y - 36, 24, WHITE, outline=INK)


class CareerScreen(Screen):
    def __init__(self, window: Window, level_id: str = "") -> None:
        super().__init__(window)
        window.profile.refresh()
        career = window.content.career
        level_id = level_id if level_id in career.levels else next_level(window.progress, career)
        page = next(number for number, district in enumerate(career.districts) if level_id in district.levels)
        self._pager = Pager(self, career.districts, 1, page)
        self.build()
        self.focus = self._stop = self._stops[self.district.levels.index(level_id)]
        self._van = self._parking

    @property
    def district(self) -> District:
        return self._pager.shown[0]

    @property
    def tune(self) -> str:
        return self._theme.tune

    @property
    def _parking(self) -> tuple[float, float]:
        """The place where the van stops: just short of the chosen level, whichever way the road runs there."""
        index = self._stops.index(self._stop)
        (came_from, _), (x, y) = self._road[index : index + 2]
        return x + math.copysign(84, (came_from - x) or (x - 640)), y - 14

    def build(self) -> None:
        window, content = self.window, self.window.content
        self._theme = content.catalog.themes[self.district.theme]
        self.background = self._theme.land
        opened = open_levels(window.progress, content.career)
        first = content.career.levels.index(self.district.levels[0])
        self._road = road(self._pager.page, len(self.district.levels))
        self._stops = [
            self.add(Stop(self, name, first + number + 1, *self._road[number + 1]))
            for number, name in enumerate(self.district.levels)
        ]
        for stop in self._stops:
            stop.enabled = stop.label in opened and not stop.file.errors
        self._stop = self._stops[0]
        self.add_back_button(Box(24, 644, 170, 56))
        self.add(Button(Box(1066, 644, 190, 56), "Shop", lambda: window.open(ShopScreen(window)), icon="shop/shop"))
        if self._pager.pages > 1:
            for step, label, left in ((-1, "Previous", 280), (1, "Next", 860)):
                self.add(Button(Box(left, 20, 140, 48), label, partial(self._pager.turn, step)))

    def brief(self, level_id: str) -> None:
        self.window.open(Briefing(self.window, self.window.content.level_file(level_id)))

    def data_changed(self) -> None:
        districts = self.window.content.career.districts
        self._pager = Pager(self, districts, 1, min(self._pager.page, len(districts) - 1))
        self.rebuild()

    def uncovered(self) -> None:
        """Put the focus back on the level, so that confirming twice after the shop plays it and buys nothing."""
        index = self._stops.index(self._stop)
        self.rebuild()
        self.focus = self._stop = self._stops[min(index, len(self._stops) - 1)]

    def update(self, seconds: float) -> None:
        if isinstance(self.focus, Stop):
            self._stop = self.focus
        share = min(1, seconds * 9)
        (x, y), (to_x, to_y) = self._van, self._parking
        self._van = lerp(x, to_x, share), lerp(y, to_y, share)

    def paint(self, canvas: Canvas) -> None:
        progress, bounds = self.window.progress, canvas.bounds
        canvas.layer("district", self.district, lambda: self._draw_land(canvas))
        bob, westwards = abs(math.sin(self.idle_time * 6)) * 3, self._parking[0] > self._stop.box.x
        canvas.picture("map/van", self._van[0], self._van[1] - bob, 92, flip=westwards)
        canvas.fill(Box(bounds.left, 626, bounds.width, bounds.bottom - 626), NIGHT)
        canvas.text(self.district.name, 640, 44, 44, WHITE, outline=INK, width=410)
        purse(canvas, progress.coins, 1170, 44)
        levels = self.window.content.career.levels
        earned = sum(progress.stars.get(name, 0) for name in levels)
        canvas.box(Box.around(110, 44, 170, 52), NIGHT, 26, line=None)
        canvas.picture("ui/star", 54, 43, 40)
        canvas.text(f"{earned}/{3 * len(levels)}", 130, 44, 24, GOLD, width=104)
        file = self._stop.file
        if file.errors:
            about = str(file.errors[0])
        else:
            about = file.level.about if self._stop.enabled else "Earn a star on the level before."
        canvas.text(file.name, 630, 656, 28, WHITE, width=820)
        canvas.text(about, 630, 692, 20, MINT, width=820)

    def _draw_land(self, canvas: Canvas) -> None:
        theme = self._theme
        for middle, level, size in LANDMARKS:  # The land may be water, so each gets ground to stand on.
            canvas.box(Box.around(middle, level + size * 0.36, 176, 60), theme.road, 30)
        for colour, width in ((INK, 44), (theme.road, 38)):
            for (x0, y0), (x1, y1) in itertools.pairwise(self._road):
                bulge = math.copysign(70, x0 - 640) if x0 == x1 else 0
                for step in range(41):
                    share = step / 40
                    x = lerp(x0, x1, share) + bulge * math.sin(share * math.pi)
                    y = lerp(y0, y1, share if bulge else share * share * (3 - 2 * share))
                    canvas.box(Box.around(x, y, width, width), colour, width / 2, line=None)
        for pictures, spots in ((theme.landmarks, LANDMARKS), (theme.scenery, SCENERY)):
            for picture, spot in zip(itertools.cycle(pictures), spots):
                # Off the road.
                if all(abs(spot[1] - y) > 50 for _, y in self._road) or abs(spot[0] - 640) > 420:
                    canvas.picture(picture, *spot)
