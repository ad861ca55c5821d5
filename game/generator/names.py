"""Makes up a generated kitchen's name."""

from game.sim.ecs.streams import Stream

LONGEST_INGREDIENT = 14
"""A pack's ingredient with a longer name would not fit on the sign."""

_MOODS = (
    "Golden", "Merry", "Little", "Jolly", "Dancing", "Lucky", "Humble", "Sunny", "Crooked", "Sleepy",
    "Dapper", "Wandering", "Copper", "Laughing", "Plucky", "Velvet",
)  # fmt: skip
_THINGS = ("Ladle", "Spoon", "Whisk", "Colander", "Apron", "Kettle", "Fork", "Sprig", "Bowl", "Basket")
_STREETS = (
    "Willow", "Orchard", "Lantern", "Clover", "Juniper", "Market", "Meadow", "Bramble", "Maple", "Primrose",
)  # fmt: skip
_WAYS = ("Lane", "Street", "Hill", "Yard", "Row")
_HOUSES = ("Bistro", "Canteen", "Kitchen", "Deli", "Cafe", "Pantry", "Terrace", "Larder")
_HOSTS = ("Mabel", "Hugo", "Nonna", "Pip", "Amara", "Felix", "Suki", "Mateo", "Greta", "Ravi")
_SIGNS = ("The {mood} {food}", "The {mood} {thing}", "{food} and {thing}", "{street} {way} {house}", "{host}'s {house}")


def choose_name(stream: Stream, ingredients: list[str]) -> str:
    """Make up a kitchen's name, given the names of the ingredients that it stocks."""
    short = [name for name in ingredients if len(name) <= LONGEST_INGREDIENT]
    return stream.pick(_SIGNS).format(
        mood=stream.pick(_MOODS),
        food=stream.pick(short or ["Salad"]),
        thing=stream.pick(_THINGS),
        street=stream.pick(_STREETS),
        way=stream.pick(_WAYS),
        house=stream.pick(_HOUSES),
        host=stream.pick(_HOSTS),
    )
