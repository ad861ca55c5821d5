"""A bot that supplies a human chef's commands."""

from game.bots import make_bots
from game.session.loop import Session
from game.sim.shared.setup import ChefSetup, Setup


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
        state = session.state
        for chef, person in zip(setup.humans, people, strict=True):
            # To it, every other chef is a stranger whose plans it must guess.
            seats = [ChefSetup(player=skill if other == chef else "human") for other in range(len(setup.chefs))]
            state.setup = setup.model_copy(update={"chefs": tuple(seats)})
            person.bot = make_bots(state)[chef]
        state.setup = setup
        return session
