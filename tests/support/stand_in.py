"""A bot that supplies a human chef's commands."""

from game.bots import make_bots

from game.rules.setup import ChefSetup, Setup
from game.session import Session


class StandIn:
    bot = None

    def command(self):
        return self.bot.command()

    @classmethod
    def session(cls, start, skill="expert"):
        """The round still takes its human chefs for people."""
        setup = start if isinstance(start, Setup) else start.read_setup()
        people = [cls() for _ in setup.humans]
        session = Session(start, people)
        view = session.view
        view.setup = setup.model_copy(update={"chefs": (ChefSetup(player=skill),) * len(setup.chefs)})
        bots, view.setup = make_bots(view), setup
        for chef, person in zip(setup.humans, people, strict=True):
            person.bot = bots[chef]
        return session
