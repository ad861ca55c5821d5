"""Rounds in which bots play beside chefs whom a test drives, with all the helpers of `rounds`."""

from game.bots import make_bots
from game.sim.modes.kitchen.events import Arrived
from game.sim.round import Round
from game.sim.shared.commands import IDLE
from game.sim.shared.setup import ChefSetup
from tests.support.rounds import KitchenPlay, steady_kitchen


class MixedPlay(KitchenPlay):
    """The bots stand still until `wake` is called, so that a test can set the scene."""

    def __init__(self, round_):
        super().__init__(round_)
        self.bots = {}

    def wake(self):
        self.bots = make_bots(self.state)
        return self

    def step(self, *commands, ticks=1):
        events = []
        for _ in range(ticks):
            given = dict(enumerate(commands)) | {chef: bot.command() for chef, bot in self.bots.items()}
            events += super().step(*(given.get(chef, IDLE) for chef in range(len(self.state.chefs))))
        return events


def mixed(layout, *players, manual=False, **options):
    """A steady kitchen whose first customer has just sat down."""
    plain = steady_kitchen(layout, chefs=len(players), **options).round
    chefs = tuple(ChefSetup(player=player, manual=manual) for player in players)
    play = MixedPlay(Round(plain.setup.changed(chefs=chefs)))
    play.wait_for(Arrived)
    return play
