"""The kitchen bot's rhythm: think, pause as a person would, walk, push, and think again."""

from game.bots.bot import Bot
from game.bots.kitchen.errands import Chooser
from game.bots.kitchen.habits import Habits
from game.bots.kitchen.options import LAST_RESORT, PRESSING
from game.bots.kitchen.plan import Plan
from game.bots.kitchen.team import Errand, Team
from game.bots.kitchen.walker import Walker
from game.content.kitchen.items import NOTHING, Item, names_in
from game.sim.ecs.ticks import NEVER, to_ticks
from game.sim.modes.kitchen import events as happened
from game.sim.modes.kitchen.queries import KitchenChef
from game.sim.modes.kitchen.throwing import plan_throw
from game.sim.shared.commands import IDLE, Command
from game.sim.shared.events import ClockRanOut, Event

GLANCE_TICKS = to_ticks(1)
"""While nothing happens and it has nothing to do, or is at long work, it looks round this often."""
LULL_TICKS = to_ticks(2)
"""It looks round this often instead while all that is left to do is to wait for something to cook."""
STUCK_TICKS = to_ticks(0.9)
"""After so long with nothing to do and nothing cooking, it will undo work to make room."""
STANDING_BACK_SECONDS = 1.5
"""Having done that, it gives the others this long to use the room."""
ALWAYS_NEWS = frozenset({
    happened.Served, happened.WrongDish, happened.Walkout, happened.Made, happened.Burnt, happened.Washed,
    happened.Landed, happened.FireStarted, happened.FirePutOut, ClockRanOut,
})  # fmt: skip


class ChefBot(Bot):
    def __init__(self, teams: list[Team], index: int) -> None:
        """It works with the first of the teams that gives it anything to do: as a rival, that is itself alone."""
        super().__init__(teams[0].kitchen, index)
        self._teams, self._kitchen, self._index, self._board = teams, teams[0].kitchen, index, teams[0].board
        self._walker = Walker(teams[0], index, self.skill, self.luck)
        self._aimed: tuple[int, int] | None = None
        """It has just turned this way to throw, which may have taken it off the tile that it throws from."""
        self._errand: Errand | None = None
        self._wish: Item = NOTHING
        self._habits = Habits(teams[0], index, self.skill, self.luck)
        self._keys = IDLE
        self._pushing = self._falters = self._resting = self._stands_back = False
        self._must_think = True
        self._idle_since, self._glance = NEVER, GLANCE_TICKS
        self._pause(self.skill.reaction_seconds)

    @property
    def claim(self) -> int | None:
        return self._board.claims.get(self._index)

    @property
    def wish(self) -> Item:
        return self._wish

    @property
    def plan(self) -> str:
        errand = self._errand
        doing = " ".join([errand.verb, *names_in(errand.item)]) if errand else "wait"
        return self._kitchen.chefs[self._index].busy.task or doing

    def command(self) -> Command:
        kitchen = self._kitchen
        if kitchen.events and [event for event in kitchen.events if self._is_news(event)]:
            self._must_think = True
            if not self._errand and not self._resting:
                self._pause(self.skill.reaction_seconds)
            elif not self._resting:
                self.due = min(self.due, kitchen.now + self._turn())
        if kitchen.timeline.now >= self.due:
            self._act(kitchen.chefs[self._index])
        return self._keys

    def _turn(self) -> int:
        """Give the ticks until it takes in some news. More than two chefs take turns, or one frame would be slow."""
        chefs = len(self._kitchen.chefs)
        return (self._index + self._kitchen.now) % chefs if chefs > 2 else 0

    def _is_news(self, event: Event) -> bool:
        """Say whether something that has happened could change its errand."""
        if isinstance(event, ClockRanOut):
            for team in self._teams:
                team.call_roll()
        if type(event) in ALWAYS_NEWS:
            return True
        if isinstance(event, happened.Arrived):
            return not self._errand or self._errand.verb == "wait"
        if isinstance(event, (happened.PickedUp, happened.PutDown)):
            station = self._kitchen.stations.get(event.cell)
            shared = not station or not (station.owner or station.dispenser)
            return shared or event.chef not in self._board.errands
        return isinstance(event, (happened.BoosterCollected, happened.BoosterVanished)) and (
            event.chef == self._index or self._kitchen.shares_boosters
        )

    def _hold(self, keys: Command, ticks: int, *, pushing: bool = False, resting: bool = False) -> None:
        """Nothing that happens cuts a rest short."""
        self._keys, self.due = keys, self._kitchen.timeline.now + ticks
        self._pushing, self._resting = pushing, resting

    def _pause(self, seconds: float) -> None:
        self._hold(IDLE, self.ticks_for(seconds), resting=True)

    def _act(self, chef: KitchenChef) -> None:
        falters, self._falters, self._resting = self._falters, False, False
        if chef.busy.task == "unload":
            self._hold(
                self._keys._replace(act=False), chef.busy.deadline - self._kitchen.now, pushing=True, resting=True
            )
        elif self._pushing and (chef.push.spent_at is not None or chef.push.manual):
            self._set_errand(None)
            self._must_think = True
            self._pause(0 if chef.busy else STANDING_BACK_SECONDS if self._stands_back else self.skill.reaction_seconds)
        elif falters:
            self._pause(self.skill.reaction_seconds)
        else:
            if self._must_think or not self._errand:
                self._think(chef)
            if self._errand and not self._resting:
                self._carry_on(chef, self._errand)

    def _carry_on(self, chef: KitchenChef, errand: Errand) -> None:
        arrived = errand.route.ends.get(self._kitchen.cell_of(chef.body))
        aimed, self._aimed = arrived or self._aimed, None
        if arrived and errand.verb == "wait":
            self._must_think = True
            self._hold(IDLE, self._glance)
        elif aimed and errand.verb == "throw":
            self._throw(chef, errand, aimed)
        else:
            hold = self._walker.steer(chef, errand.route, was_pushing=self._pushing)
            self._hold(hold.keys, hold.ticks, pushing=hold.pushes)
            self._falters = hold.falters

    def _throw(self, chef: KitchenChef, errand: Errand, heading: tuple[int, int]) -> None:
        """It turns to its target, and throws if nothing else would get the item. Otherwise it walks after all."""
        if chef.body.facing != heading:
            self._aimed = heading
            self._hold(Command(*heading), 1)
        elif chef.push.acting:
            self._hold(IDLE, 1)
        elif (throw := plan_throw(self._kitchen, chef)) and throw.target and throw.cell == errand.cell:
            self._set_errand(None)
            self._hold(Command(act=True), 1, resting=True)
        else:
            self._set_errand(errand._replace(verb="put", route=self._teams[0].routes.to(errand.cell or 0)))
            self._hold(IDLE, 1)

    def _set_errand(self, errand: Errand | None) -> None:
        if not errand or not self._errand or errand.route is not self._errand.route:
            self._walker.start_afresh()
        self._errand = self._board.errands[self._index] = errand

    # --- Thinking

    def _think(self, chef: KitchenChef) -> None:
        """Settle on an errand, and pause for as long as a person would need to."""
        now, before, skill = self._kitchen.now, self._errand, self.skill
        self._must_think = False
        if not chef.clock.running:
            self._board.claims[self._index], self._wish = None, NOTHING
            self._set_errand(None)
            self._hold(IDLE, NEVER - now, resting=True)
        elif chef.busy and not self._must_leave_work(chef):
            left = chef.busy.deadline - now
            short = chef.busy.task == "chop" or left < 2 * GLANCE_TICKS
            self._hold(IDLE, left + self.ticks_for(skill.reaction_seconds) if short else GLANCE_TICKS, resting=True)
        else:
            known = len(self._habits.orders_read)
            self._set_errand(errand := self._next_errand(chef))
            if chef.busy:
                self._hold(Command(-chef.body.facing[0], -chef.body.facing[1]), 1, resting=True)
            elif not errand:
                self._hold(IDLE, self._glance)
            elif len(self._habits.orders_read) > known:
                self._pause(skill.reading_seconds)
            elif before and before.route is not errand.route and before.verb != "wait":
                self._pause(skill.reaction_seconds)

    def _must_leave_work(self, chef: KitchenChef) -> bool:
        """It walks off to save food from burning, or if more has to go on the load that it has started."""
        busy, team = chef.busy, self._teams[0]
        if busy.task != "work" or not (
            team.logistics.has_false_starts or busy.deadline - self._kitchen.now > 2 * GLANCE_TICKS
        ):
            return False
        plan, cell = team.plan(self._index), self._kitchen.station(busy.station).cell
        if (work := plan.on.get(cell)) and work.lacks_parts:
            return True
        chooser = self._choose(team, plan)
        return chooser.weight < PRESSING and not (chooser.errand and chooser.errand.verb == "wait")

    def _choose(self, team: Team, plan: Plan) -> Chooser:
        now, habits = self._kitchen.now, self._habits
        stuck = now - self._idle_since > STUCK_TICKS and not _is_cooking(plan, now)
        chooser = Chooser(team, plan, self._index, armful=habits.armful, stuck=stuck, overlooks=habits.forgets)
        chooser.choose()
        return chooser

    def _next_errand(self, chef: KitchenChef) -> Errand | None:
        for team in self._teams:
            chooser = self._choose(team, plan := team.plan(self._index))
            if chooser.step and chooser.step.rank < len(plan.wants):
                team.begin(plan, chooser.step.rank)
                starts_it = not chooser.step.thing and chooser.errand and chooser.errand.via is None
                if starts_it and self._habits.misreads(team, plan.wants[chooser.step.rank]):
                    chooser = self._choose(team, team.plan(self._index))
            if chooser.errand:
                break
        errand, self._wish = chooser.errand, chooser.wish
        if not errand or errand.customer or self.claim not in [want.customer for want in plan.wants]:
            self._board.claims[self._index] = errand.customer if errand else None
        idle = not errand or errand.verb == "wait"
        self._idle_since = min(self._idle_since, self._kitchen.now) if idle else NEVER
        self._glance = LULL_TICKS if idle and _is_a_lull(plan, self._kitchen.now) else GLANCE_TICKS
        self._stands_back = not idle and chooser.weight >= LAST_RESORT
        at_leisure = chooser.weight > PRESSING and not (errand and errand.verb == "serve")
        if at_leisure and (booster := self._habits.booster_errand(chef, self.claim)):
            return booster
        return self._habits.as_a_throw(chef, errand) if errand and self._kitchen.rules.throwing else errand


def _is_cooking(plan: Plan, now: int) -> bool:
    return any(now < thing.ready_at < NEVER or thing.cooks_on for thing in plan.things)


def _is_a_lull(plan: Plan, now: int) -> bool:
    """Say whether all that is on the stations is cooking, and will be for some time."""
    return bool(plan.on) and all(now + LULL_TICKS < thing.ready_at < NEVER for thing in plan.on.values())
