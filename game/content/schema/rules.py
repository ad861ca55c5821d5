"""Each mode has rules, whose values are in `data/<mode>.toml`, and a level may override any of them."""

from typing import Annotated

from pydantic import field_validator

from game.content.schema.fields import Def, Flag, Ids, Number, Whole, key
from game.content.schema.schedule import Schedule, staying

MAX_SALAD = 6
MAX_PANTRY = 12
MAX_TOPPINGS = 8


class Wave(Def):
    at_seconds: Number = key("When it begins.", 0, 3600)
    arrival_seconds: Number = key("Replaces arrival_seconds until the next wave.", 0.5, 600)


class KitchenRules(Def):
    chef_seconds: Number = key("Seconds on each chef's clock.", 1, 3600)
    longest_clock: Number = key(
        "No more time drops for a chef whose round has grown to this many times chef_seconds.", 1, 10
    )
    max_walkouts: Whole | None = key("The round ends at this many walk-outs, and has no clocks.", 1, 100, default=None)
    orders: Whole | None = key("The round ends when this many are served, and has no clock.", 1, 1000, default=None)
    move_speed: Number = key("Tiles a second.", 1, 15)
    nudge_speed: Number = key("Chefs who overlap are eased apart at this share of their speed.", 0, 0.4)
    diagonal_grace_seconds: Number = key("Seconds that a push must last straight after a diagonal.", 0, 1)
    conveyor_speed: Number = key("A conveyor adds this share of move_speed.", 0.1, 0.7)
    wet_floor_grip: Number = key("On wet floor, the share of a change of pace that takes hold each tick.", 0.05, 1)
    hands: Whole = key("Items that a chef can hold.", 1, 3)
    max_ingredients: Whole = key("The most vegetables in a salad.", 1, MAX_SALAD)

    long_push_seconds: Number = key("Seconds of pushing that take out an unfinished load.", 0.2, 5, default=0.6)
    wash_seconds: Number = key("Seconds to wash a dish.", 0.1, 60, default=2)
    fire_seconds: Number = key("Seconds that burnt food takes to set its station on fire.", 0.5, 600, default=5)
    spread_seconds: Number = key("Seconds that a fire takes to spread to a neighbour.", 2, 600, default=8)
    beat_seconds: Number = key("Seconds to beat out a fire.", 0.1, 30, default=1.5)
    step_points: Whole = key("Points for each step of cooking, in a dish with none of its own.", 0, 10_000, default=15)

    shared_clock: Flag = key("true: in co-op there is one clock for all.", default=False)
    shared_boosters: Flag = key("true: in co-op anyone may collect a booster.", default=False)
    throwing: Flag = key("true: the action key throws a raw or chopped ingredient.", default=False)
    throw_tiles: Whole = key("The most tiles that a throw goes.", 2, 12, default=5)
    dashing: Flag = key("true: a second key gives a burst of speed.", default=False)
    dash_factor: Whole = key("A dash is this many times as fast as walking.", 2, 5, default=3)
    dash_seconds: Number = key("Seconds that a dash lasts.", 0.05, 1, default=0.25)
    dash_rest_seconds: Number = key("Seconds from the end of a dash until the next can start.", 0.1, 30, default=0.75)

    first_arrival_seconds: Number = key("When the first customer comes.", 0, 600)
    arrival_seconds: Number = key("Seconds between customers, divided by the number of chefs.", 0.5, 600)
    hurry_seconds: Number = key(
        "With fewer customers waiting than chefs, the next comes within this many seconds.", 0.1, 600
    )
    seat_clear_seconds: Number = key("Seconds before a seat that was left is free.", 0, 60)
    max_waiting: Whole = key("The most customers at once, so that every order stays readable.", 1, 12)
    waves: tuple[Wave, ...] = key("Busier and calmer spells, in order of time.", max_length=100)
    smallest_order: Annotated[Schedule, staying(1, MAX_SALAD, whole=True)] = key(
        "The fewest vegetables in an order that is not a named recipe."
    )
    largest_order: Annotated[Schedule, staying(1, MAX_SALAD, whole=True)] = key(
        "The most vegetables in an order, if max_ingredients and the crates allow so many."
    )
    recipe_chance: Number = key("The share of orders that are named recipes, if the level has any.", 0, 1)
    customers: Ids | None = key("The temperaments that come. Without it: all.", default=None, min_length=1)

    patience_seconds: Number = key("Seconds of patience for any order.", 1, 3600)
    patience_seconds_per_ingredient: Number = key("Further seconds for each ingredient in an order.", 0, 600)
    patience_for_cooking: Number = key("Multiplies an order's cooking time, which is then added.", 0, 20, default=1.5)
    patience_scale: Annotated[Schedule, staying(0.05, 10)] = key("Multiplies the patience of new customers.")
    angry_drain: Number = key("After a wrong salad, patience drains this many times as fast.", 1, 10)
    walkout_penalty: Whole = key("Points lost for each vegetable of an order that walks out.", 0, 10_000)
    wrong_penalty_factor: Whole = key(
        "Who served wrongly pays the penalty this many times, or once for each chef if that is more.", 1, 10
    )

    booster_patience_gone: Number = key("Serve before this share of patience is gone to earn a booster.", 0, 1)
    booster_chance: Number = key("The share of quick orders that drop a booster.", 0, 1, default=1)
    booster_reach_tiles: Whole = key("A booster drops within this many tiles' walk of its chef.", 1, 100)
    booster_seconds: Number = key("Seconds until a booster vanishes.", 1, 600)
    boosters: Ids | None = key("The boosters that drop. Without it: those found everywhere.", default=None)

    @property
    def has_clocks(self) -> bool:
        return not self.max_walkouts and not self.orders

    def patience_for(self, ingredients: int, cooking_seconds: float, temperament: float, seconds: float) -> float:
        """Give the seconds that a customer will wait, if they come so far into a round."""
        plain = self.patience_seconds + self.patience_seconds_per_ingredient * ingredients
        plain += self.patience_for_cooking * cooking_seconds
        return plain * (temperament * self.patience_scale.at(seconds))

    @field_validator("waves")
    @classmethod
    def _in_order(cls, waves: tuple[Wave, ...]) -> tuple[Wave, ...]:
        times = [wave.at_seconds for wave in waves]
        if times != sorted(set(times)):
            raise ValueError("these are out of order. Have each wave begin later than the one before")
        return waves


class BurgerRules(Def):
    round_seconds: Number = key("Seconds on the clock.", 1, 3600)
    orders: Whole | None = key("The round ends when this many are served, and has no clock.", 1, 1000, default=None)
    bonus_seconds: Annotated[Schedule, staying(0, 60)] = key("Seconds that a burger adds to the clock.")
    serve_seconds: Number = key("Seconds between burgers, in which taps do nothing.", 0, 10)
    pantry: Ids = key("The ingredients in the order of their keys.", min_length=1, max_length=MAX_PANTRY)

    @field_validator("bonus_seconds")
    @classmethod
    def _runs_out(cls, schedule: Schedule) -> Schedule:
        if schedule.final:
            raise ValueError("a quick cook would play for ever. Let it fall: a negative change, and limit = 0")
        return schedule


class PizzaRules(Def):
    offer: Annotated[Schedule, staying(1, MAX_TOPPINGS, whole=True)] = key("Toppings on offer.")
    order_size: Annotated[Schedule, staying(1, MAX_TOPPINGS, whole=True)] = key("Toppings in an order.")
    seconds: Annotated[Schedule, staying(1, 600)] = key("Seconds allowed for an order.")
    right_points: Whole = key("Points for each right topping.", 1, 10_000)
    wrong_points: Whole = key("Points lost for each wrong topping.", 0, 10_000)
    missing_points: Whole = key("Points lost for each missing topping.", 0, 10_000)
    time_points: Whole = key("Points for speed, with all the time left.", 0, 10_000)
    perfect_points: Whole = key("Points for nothing wrong or missing.", 0, 10_000)
    card_seconds: Number = key("Seconds before a press can dismiss the result card.", 0, 10)
    bankrupt_from_round: Whole = key("From this round on, a total of 0 or less ends the game.", 1, 1000)
    rounds: Whole | None = key("The game ends after this many rounds.", 1, 1000, default=None)
    max_imperfect: Whole | None = key("The game ends at this many imperfect pizzas.", 1, 1000, default=None)
