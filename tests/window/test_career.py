"""The career, the burger bar and the pizza counter, by real keys and clicks."""

import tomllib

from tests.support.designer import snack_career
from tests.support.desktop import Game

BURGER_KEYS = "123456qwerty"
ORDER_IS_UP = "state.chef.ticket.round and not state.chef.card.grade"


def stack_a_burger(game, by_mouse=False):
    game.wait_for("state.chef.stack.layers < len(state.chef.ticket.order)")
    for slot in game.ask("[state.rules.pantry.index(name) for name in state.chef.ticket.order]"):
        if by_mouse:
            game.click(*game.ask(f"next((k.box.x, k.box.y) for k in top.scene.keys if k.command.pick == {slot})"))
        else:
            game.press(BURGER_KEYS[slot])


def test_an_item_is_bought_and_used_and_coins_and_stars_are_there_after_a_restart(display, home, tmp_path):
    no_bonus = {"start": 0, "change": 0}
    pack = snack_career(tmp_path, ["snack", "burger-2"], stars=(50, 125, 900), round_seconds=6, bonus_seconds=no_bonus)
    with Game(display, home, "--pack", pack) as game:
        game.choose("Career")
        assert game.ask("[stop.enabled for stop in top.widgets[:2]]") == [True, False]
        game.choose("snack")
        game.choose("Sharp Knife")
        assert game.screen == "ShopScreen", "An item with no charge points to the shop."
        game.press("Return", "Escape", "Return")
        assert game.ask("list(top.switched_on)") == ["knife"]
        game.choose("Start")
        game.wait_for_play()
        stack_a_burger(game)
        stack_a_burger(game, by_mouse=True)
        game.wait_for_screen("ResultsScreen")
        assert game.ask("top.result.coins") == 50 + 75
        game.press("r")
        assert game.ask("type(top).__name__, list(top.switched_on)") == ["Briefing", []]
        assert game.close_window() == 0

    with Game(display, home, "--pack", pack) as game:
        game.choose("Career")
        kept = game.ask("window.progress.coins, window.progress.stars, window.progress.charges")
        assert kept == [150 - 30 + 125, {"snack": 2}, {"knife": 0}]
        assert game.ask("top.focus.label, top.focus.enabled") == ["burger-2", True]


def test_pizza_is_played_by_digits_and_by_clicks_in_a_resized_window(display, home):
    def wanted():
        game.wait_for(ORDER_IS_UP)
        return game.ask("[state.chef.ticket.offer.index(name) for name in state.chef.ticket.order]")

    def card_is_perfect():
        game.wait_for("state.chef.card.grade and state.now > state.chef.card.since + 20")
        return game.ask("state.chef.card.grade.perfect")

    with Game(display, home) as game:
        game.resize(1024, 700)
        game.choose("Pizza Counter")
        game.choose("Pizza Counter")
        game.wait_for_play()
        game.press("space")
        assert game.ask("state.chef.card.grade") is None, "An empty pizza is not served."
        for digit, serve in (("{}", "space"), ("KP_{}", "Return")):
            game.press(*(digit.format(slot + 1) for slot in wanted()), serve)
            assert card_is_perfect()
            game.press("1", "2", serve)
            game.wait_for(ORDER_IS_UP)
            assert game.ask("state.chef.pizza.toppings") == [], "Presses meant for the card miss the next order."

        for slot in [*wanted(), -1]:
            game.click(*game.ask(f"(top.scene.keys[{slot}].box.x, top.scene.keys[{slot}].box.y)"))
        assert card_is_perfect()
        game.click(640, 340)
        game.wait_for("state.chef.ticket.round == 4")
        score = game.ask("state.chef.score.points")
        game.press("Escape")
        game.choose("Leave the round")
        game.wait_for_screen("TitleScreen")

    progress = tomllib.loads((home / "profile.toml").read_text())["packs"]["builtin"]
    assert [entry["score"] for entry in progress["scores"]["pizza/solo/1"]] == [score]
    assert progress["coins"] == 150, "Quick play leaves the wallet alone."


def test_no_stray_press_spends_coins(display, home):
    (home / "profile.toml").write_text("format = 1\n[packs.builtin]\ncoins = 2000\n")
    with Game(display, home) as game:
        game.choose("Career")
        game.choose("Shop")
        game.choose("Hats")
        game.click(*game.ask("top.widgets[0].box.x, top.widgets[0].box.y"))
        game.wait_for_screen("Dialog")
        assert game.ask("window.progress.coins") == 2000
        game.choose("Buy it")
        game.press("Escape", "Return")
        assert (game.screen, game.ask("window.progress.coins")) == ("Briefing", 500)


def test_a_districts_last_star_is_cheered_and_leads_straight_to_the_next_level(display, home, tmp_path):
    pack = snack_career(tmp_path, ["snack"], ["burger-2"])
    with Game(display, home, "--pack", pack) as game:
        for label in ("Career", "snack", "Start"):
            game.choose(label)
        game.wait_for_play()
        stack_a_burger(game)
        game.wait_for_screen("ResultsScreen")
        assert game.ask("top.heading") == "Here is yours!"
        game.press("Return")
        assert game.ask("type(top).__name__, top.file.id") == ["Briefing", "burger-2"]
