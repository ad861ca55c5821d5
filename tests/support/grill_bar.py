"""A small cooking kitchen with one of everything, for tests of what is shown and said."""

from tests.support.rounds import one_customer

LAYOUT = """
##@#S###
f......O
K.1..2.P
u......#
##G#T#X#
"""
STATIONS = {"K": "board", "G": "grill", "T": "table", "S": "sink", "P": "pot"}
LEGEND = {"f": {"crate": "beef"}, "u": {"crate": "bun"}} | {key: {"station": name} for key, name in STATIONS.items()}


def grill_bar(recipes=("plain_burger",), layout=LAYOUT, **options):
    rules = {"recipe_chance": 1, "patience_seconds": 600, "chef_seconds": 600}
    return one_customer(layout, legend=LEGEND, recipes=recipes, **rules | options)


def make_burger(play, chef=0):
    """It ends in the chef's hand."""
    play.visit("fKGuT", chef)
    play.hold_until(lambda: play.station("G").worktop.portions)
    play.visit("GTT", chef)
