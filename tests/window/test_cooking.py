"""A whole shift in a cooking kitchen, by real keys."""

from tests.support.designer import write
from tests.support.desktop import Game

# Each station that chef 1 needs is at a corner, and a diagonal leads into a corner without using anything, so
# nothing depends on how fast the machine is. The bot is walled in, and can only catch.
DINER = '''
format = 1
mode = "kitchen"
name = "Diner"
recipes = ["plain_burger"]
layout = """
#o#@###
f...S2X
X.1.###
K...T##
#G#u###
"""

[legend]
f = { crate = "beef" }
u = { crate = "bun" }
o = { crate = "onion" }
K = { station = "board" }
G = { station = "grill" }
T = { station = "table" }
S = { station = "sink" }

[rules]
recipe_chance = 1
first_arrival_seconds = 0
patience_seconds = 600
chef_seconds = 600
customers = ["regular"]
boosters = []
throwing = true
dashing = true
move_speed = 8
fire_seconds = 2
spread_seconds = 60
beat_seconds = 0.5
wash_seconds = 0.5
'''
QUICK = {
    "recipes.toml": "[grilled_patty]\nseconds = 0.5\nburn_seconds = 4\n",
    "ingredients.toml": "[beef]\nchop_seconds = 0.3\n",
}
CORNERS = {"wa": (1, 1), "wd": (3, 1), "sa": (1, 3), "sd": (3, 3)}
STATIONS = {
    "onion": ("wa", "w"), "beef": ("wa", "a"), "seat": ("wd", "w"), "sink": ("wd", "d"),
    "board": ("sa", "a"), "grill": ("sa", "s"), "bun": ("sd", "s"), "table": ("sd", "d"),
}  # fmt: skip
PLACE = "state.map.place(state.cell_of(state.chefs[0].body))"


def go_to(game, corner):
    if game.ask(PLACE) != list(CORNERS[corner]):
        game.xdotool("keydown", "--delay", 0, *corner)
        game.wait_for(f"{PLACE} == {CORNERS[corner]}")
        game.xdotool("keyup", "--delay", 0, *corner)
    game.wait_for("not state.chefs[0].push.dx and not state.chefs[0].push.dy")


def use(game, *stations):
    for station in stations:
        corner, key = STATIONS[station]
        go_to(game, corner)
        game.hold_until(key, "state.chefs[0].push.spent_at is not None and not state.chefs[0].busy")


def happened(kind):
    return f"any(event.type == {kind!r} for _, event in top.session.recorder.log)"


def test_a_burger_a_wash_a_fire_a_throw_and_a_dash(display, home, tmp_path):
    pack = write(tmp_path / "pack", {"levels/diner.toml": DINER} | QUICK)

    def is_told(words):
        game.wait_for(f"(prompt := top._prompt()) and prompt.words.startswith({words!r})")
        game.screenshot(tmp_path / f"{words.replace('!', '')}.png")

    with Game(display, home, "play", "diner", "--pack", pack, "--chefs", "human,regular", "--coop") as game:
        game.wait_for_play()
        use(game, "bun", "table", "beef", "board", "grill")
        game.wait_for(happened("made"))
        use(game, "grill", "table", "table")
        game.screenshot(tmp_path / "burger.png")
        use(game, "seat")
        assert game.ask("state.ledger.served") == 1

        is_told("A dirty dish! Walk into the seat")
        use(game, "seat")
        is_told("A dirty dish! Walk into the sink")
        use(game, "sink")
        assert game.ask(happened("washed"))

        use(game, "beef", "board", "grill")
        go_to(game, "wd")
        for words in ("About to burn!", "Burnt!", "Fire!"):
            is_told(words)
        use(game, "grill")
        assert game.ask(f"{happened('fire_put_out')}, top._prompt()") == [True, None]

        use(game, "onion")
        game.hold_until("d", "state.chefs[0].body.facing == (1, 0)")
        game.screenshot(tmp_path / "throw.png")
        game.press("space")
        game.wait_for("any(event.type == 'picked_up' and event.chef == 1 for _, event in top.session.recorder.log)")

        game.press("e")
        game.wait_for(happened("dashed"))
        assert game.stderr == ""


def test_a_lesson_is_no_race_and_holding_the_action_key_empties_a_pot(display, home):
    soup = (
        DINER.replace("plain_burger", "onion_soup")
        .replace('"grill"', '"pot"')
        .replace("layout", "lesson = true\nlayout")
    )
    write(home, {"levels/diner.toml": soup.replace('f = { crate = "beef" }', 'f = { crate = "chopped onion" }')})
    seats = '{ manual = true }, { player = "novice" }, {}, {}'
    write(home, {"settings.toml": f'format = 2\n[lineup]\nlevel = "diner"\nversus = true\nseats = [{seats}]\n'})
    with Game(display, home) as game:
        game.choose("Kitchen")
        game.choose("Start cooking")
        game.wait_for_screen("DishesCard")
        game.press("Return")
        game.wait_for_play()
        assert game.ask("state.setup.level_id, state.setup.versus") == ["diner", False]
        for station, held in (("beef", 1), ("grill", 0), ("grill", 1)):
            corner, key = STATIONS[station]
            go_to(game, corner)
            game.press(key)
            game.hold_until("space", f"len(state.chefs[0].hands.items) == {held}")
