"""A skill says how well each kind of bot plays. The values are in `data/bots.toml`."""

from game.content.schema.fields import Def, Number, key


class Skill(Def):
    form: Number = key("In each round, all its times are longer or shorter by up to this share.", 0, 0.5)
    reaction_seconds: Number = key("Kitchen: the pause after using a station, or changing plan.", 0.02, 3)
    reading_seconds: Number = key("Kitchen: the pause to pick an order and read it.", 0, 5)
    falter_chance: Number = key("Kitchen: the chance, on each tile walked, of a reaction's pause.", 0, 0.5)
    misread_chance: Number = key("Kitchen: the chance of making the wrong dish for an order.", 0, 0.9)
    one_hand_chance: Number = key("Kitchen: the chance of fetching an order one ingredient at a time.", 0, 1)
    booster_chance: Number = key("Kitchen: the chance of going for a booster.", 0, 1)
    forget_chance: Number = key("Kitchen: the chance of forgetting food that is on the heat.", 0, 0.9, default=0)
    trick_chance: Number = key("Kitchen: the chance of throwing or dashing where it would help.", 0, 1, default=0)
    ticket_seconds: Number = key("Burger bar: the pause to read a ticket, or after a mistake.", 0, 5)
    tap_seconds: Number = key("Burger bar: from one tap to the next.", 0.05, 5)
    wrong_tap_chance: Number = key("Burger bar: the chance that a tap is wrong.", 0, 0.5)
    order_seconds: Number = key("Pizza counter: the pause to read an order, or a result card.", 0, 10)
    topping_seconds: Number = key("Pizza counter: to find a topping among four. More take longer.", 0.05, 10)
    wrong_topping_chance: Number = key("Pizza counter: the chance of placing another topping instead.", 0, 1)
    missed_topping_chance: Number = key("Pizza counter: the chance of overlooking a topping.", 0, 1)
    tiring: Number = key("Pizza counter: each round adds this share to its times and its mistakes.", 0, 1)


class Skills(Def):
    novice: Skill = key("A beginner.")
    regular: Skill = key("An ordinary player, after an hour.")
    expert: Skill = key("A very good player.")
