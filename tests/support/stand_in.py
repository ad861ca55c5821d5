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
        for chef, person in zip(setup.humans, people, strict=True):
            # To it, every other chef is a stranger whose plans it must guess.
            seats = [ChefSetup(player=skill if other == chef else "human") for other in range(len(setup.chefs))]
            view.setup = setup.model_copy(update={"chefs": tuple(seats)})
            person.bot = make_bots(view)[chef]
        view.setup = setup
        return session
