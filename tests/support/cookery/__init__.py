"""A kitchen with one of every station, whose menu is the small pack in this folder.

    play = bistro()
    play.visit("MHG")  # Take beef, chop it at the board, and put it on the grill.

Crates: Onion, Tomato, cUcumber, Steak, Meat, buN, Flour, Egg, noRi, and `o` for onion that is chopped already.
Stations: H board, t table, G grill, Q pot, Y fryer, W steamer, I whisk, Z sink, V a stove for anyone.
"""

from functools import cache
from pathlib import Path

from game.content.loading.loader import Content
from game.sim.modes.kitchen.events import Arrived
from tests.support.rounds import ONLY_ONE_COMES, steady_kitchen

CRATES = {"o": "chopped onion", "S": "steak", "M": "beef", "N": "bun", "F": "flour", "E": "egg", "R": "nori"}
STATIONS = {"H": "board", "t": "table", "G": "grill", "Q": "pot", "Y": "fryer", "W": "steamer", "I": "whisk"}
STATIONS |= {"Z": "sink", "V": "counter_top"}
LEGEND = {letter: {"crate": words} for letter, words in CRATES.items()}
LEGEND |= {letter: {"station": name} for letter, name in STATIONS.items()}

BISTRO = """
#@#OoTSMNFE#
A.1......2.R
#..........U
X.3......4.=
#HtG#Q#YWIV#
"""
WITH_SINK = BISTRO.replace("#..........U", "Z..........U")
MENU = ("broth", "stew", "roast", "slider", "stacker", "sheet", "wrap", "fritter", "sticky_dumplings", "foam")


@cache
def cookery():
    data = Content(Path(__file__).parent)
    assert not data.errors, data.errors
    return data


def bistro(layout=BISTRO, **options):
    """No customer comes and no clock ends, unless the options say so. Only named dishes are ordered."""
    plain = {"recipes": MENU, "recipe_chance": 1, "first_arrival_seconds": 600, "chef_seconds": 600}
    return steady_kitchen(layout, pack=cookery(), legend=LEGEND, **plain | options)


def with_order(recipe, layout=BISTRO, **options):
    """A bistro whose only customer has just ordered a dish, and will wait a long time for it."""
    options = ONLY_ONE_COMES | {"first_arrival_seconds": 0, "patience_seconds": 300} | options
    for seed in range(200):
        play = bistro(layout, seed=seed, **options)
        play.wait_for(Arrived)
        if play.customer.order.recipe == recipe:
            return play
    raise AssertionError(f"nobody orders {recipe}")
