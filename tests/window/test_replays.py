"""Continuing a round and watching one, in the real window."""

from game.replay.file import load_replay, save_replay
from tests.support.command import lunchrush
from tests.support.desktop import Game

DIGEST = "next(s for s in window.screens if hasattr(s, 'session')).session.round.result().digest"


def test_closing_the_window_keeps_the_round_and_continue_resumes_it_exactly(display, home):
    with Game(display, home, "play", "classic", "--chefs", "human,expert", "--coop", "--seed", 4) as game:
        game.wait_for_play()
        game.walk_into(0, (-1, 0), "chef.hands.items")
        game.wait_for("top.session.bots[1].claim")
        game.press("Escape")
        left = game.ask(f"state.now, {DIGEST}")
        assert game.close_window() == 0

    with Game(display, home) as game:
        game.choose("Pizza Counter")
        game.choose("Pizza Counter")
        game.wait_for_screen("Dialog")
        game.choose("Cancel")
        game.choose("Continue")
        assert game.screen == "PauseScreen"
        assert game.ask(f"state.now, {DIGEST}") == left
        game.press("Return")
        game.wait_for(f"state.now > {left[0] + 30}")
        game.press("Escape")
        game.choose("Leave the round")
        assert game.ask("top.widgets[0].label") == "Kitchen"

    [replay] = (home / "replays").iterdir()
    assert lunchrush("replay", replay, "--verify").returncode == 0


def test_a_replay_is_paused_sped_up_and_sought(display, home, tmp_path):
    lunchrush("sim", "classic", "--record", tmp_path / "a.replay")
    with Game(display, home, "replay", tmp_path / "a.replay") as game:
        game.wait_for("top.tick > 5")
        game.press("space", "Up")
        tick = game.ask("top.tick")
        game.press("Right", "Right", "Left")
        assert game.ask("top.tick, top.speed") == [tick + 300, 2]
        game.click(1180, 628)
        assert game.ask("top.playback.round.digest() == top.replay.result.digest")


def test_a_replay_of_an_older_simulation_shows_its_result(display, home, tmp_path):
    path = tmp_path / "old.replay"
    lunchrush("sim", "burger-1", "--record", path)
    save_replay(path, load_replay(path).model_copy(update={"simulation": 0, "setup": {"long": "gone"}}))
    with Game(display, home, "replay", path) as game:
        game.settle()
        assert game.ask("top.playback, top.replay.result.served > 0") == [None, True]
        assert game.stderr == ""


def test_an_unexpected_exception_leaves_a_log_a_replay_and_the_round(display, home):
    with Game(display, home, "play", "burger-1") as game:
        game.wait_for_play()
        game.ask("setattr(top.scene, 'draw', None)")
        assert game.process.wait(15) == 1
        [log], [replay] = (home / "logs").iterdir(), (home / "replays").iterdir()
        assert "TypeError" in log.read_text()
        assert str(log) in game.stderr and str(replay) in game.stderr and "Traceback" not in game.stderr
    assert len(list((home / "kept").glob("*.replay"))) == 1
