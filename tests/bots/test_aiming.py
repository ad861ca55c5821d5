"""How a bot lines up a throw."""

from game.sim.shared.setup import Setup
from game.studio.runs import play_out
from tests.support.rounds import content

POT_BEHIND_A_CRATE = {
    "format": 1,
    "mode": "kitchen",
    "name": "Lob",
    "recipes": ["tomato_soup"],
    "layout": "#####@##\n#......#\n#..#...#\nP..t...X\n#..#1..#\n#..#...#\n####K###",
    "legend": {"t": {"crate": "tomato"}, "P": {"station": "pot"}, "K": {"station": "board"}},
    "rules": {"recipe_chance": 1, "throwing": True},
}


def test_a_bot_whose_turn_to_throw_takes_it_off_its_tile_still_throws():
    file = content().level_of("lob", POT_BEHIND_A_CRATE)
    for seed in range(4):
        assert play_out(Setup.of(content(), file, ["expert"], seed), 40).round.result().served
