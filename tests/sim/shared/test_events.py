"""Events in the form that scripts read."""

import json

from game.sim.modes.kitchen.events import BoosterDropped, FireStarted, Walkout
from game.sim.shared.events import RoundOver, as_json
from tests.support.cookery import WITH_SINK, with_order
from tests.support.rounds import ACT, EAST, burger_bar, only, pizza_counter, steady_kitchen


def printed(play):
    """The last event of each type."""
    lines = [json.dumps(as_json(tick, event)) for tick, event in zip(play.ticks, play.events, strict=True)]
    return {event["type"]: event for event in map(json.loads, lines)}


def test_kitchen_events_have_their_published_names_and_count_chefs_from_one():
    play = steady_kitchen(chefs=2, boosters=["score"], chef_seconds=60)
    dropped = only(play.serve_rightly(chef=1), BoosterDropped)
    play.walk_to(play.state.map.place(dropped.cell), chef=1)
    play.serve_wrongly(chef=1)
    play.take("onion", chef=1)
    play.use("X", chef=1)
    play.wait_for(Walkout)
    play.wait_for(RoundOver)
    events = printed(play)
    for kind, fields in {
        "served": "chef customer order dish patience_left coins combo points",
        "wrong_dish": "chef customer order dish",
        "walkout": "customer order penalty points",
        "trashed": "chef points",
        "booster_dropped": "chef kind",
        "booster_collected": "chef kind points",
    }.items():
        assert events[kind].keys() >= {"t", *fields.split()}
        assert events[kind].get("chef", 2) == 2
    assert events["round_over"] == {"t": 60, "type": "round_over", "scores": [*play.scores], "reason": "time"}


def test_burger_events_have_their_published_names():
    play = burger_bar()
    play.serve_wrongly()
    play.serve_rightly()
    events = printed(play)
    assert "mistake" in events
    assert events["served"].keys() >= {"order", "coins", "combo", "points"}


def test_pizza_events_have_their_published_names():
    play = pizza_counter()
    play.serve_rightly()
    assert printed(play)["served"].keys() >= {"round", "offer", "order", "dish", "time_allowed", "time_left"}


def test_a_round_that_is_stopped_keeps_its_coins_and_plays_no_further():
    play = burger_bar()
    play.serve_rightly()
    assert play.round.stop() == RoundOver((25,), "stopped")
    assert play.wait(60) == []
    assert (play.round.result().coins, play.round.result().reason) == (25, "stopped")


def test_cooking_events_have_their_published_names():
    play = with_order("foam", WITH_SINK, throwing=True)
    play.visit("EI@@ZSG")
    play.wait_for(FireStarted)
    play.visit("GO")
    play.face("1", EAST)
    play.step(ACT)
    events = printed(play)
    for kind, fields in {
        "made": {"recipe": "roast", "station": "grill", "cell": 4 * (12 + 1) + 3, "portions": 1},
        "burnt": {"recipe": "roast", "cell": play.cell("G")},
        "fire_started": {"cell": play.cell("G")},
        "fire_put_out": {"cell": play.cell("G")},
        "washed": {"chef": 1},
        "thrown": {"chef": 1},
        "served": {"recipe": "foam", "cooks": [1]},
    }.items():
        assert {name: events[kind][name] for name in fields} == fields
