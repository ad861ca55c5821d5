"""What was built in when packs of format 1 were made. These lists never change.

Whoever made such a pack was free to use any other id or path, so whatever has been built in since must make way.
"""

from pathlib import Path

from game.content.problems import BadData
from game.content.reading.folders import child, is_file
from game.content.reading.source import Source
from game.files import data_folder

_INGREDIENTS = """
    lettuce tomato carrot onion pepper cucumber radish corn mushroom avocado bun_bottom bun_top patty chicken cheese
    bacon egg pickle ketchup pepperoni olive basil pineapple ham
"""
_RECIPES = """
    house_salad garden greek slaw rainbow salsa spring roots fiesta guacamole forager harvest green_goddess
    chefs_special hamburger cheeseburger veggie_burger classic_burger double_cheese pickle_bite diner_burger blt
    smokehouse sunrise chicken_club hen_house big_stack the_works skyscraper
"""
_LEVELS = """
    arcade banquet big-bowls burger-1 burger-2 burger-3 burger-4 burger-5 burger-6 burger-7 burger-8 classic
    critics-table first-salad galley garden-party green-wave ice-rink loading-dock lock-gates over-the-hedge
    pier-end pizza pizza-1 pizza-2 pizza-3 pizza-4 pizza-5 pizza-6 pizza-run port-and-starboard quayside
    room-service rough-seas roundabout rush-hour split sprinklers tea-room veg-patch versus-drawbridge
    versus-orchard versus-picnic versus-showdown versus-slick versus-tug wishing-well
"""
_PICTURES = """
    boosters/calm boosters/chop boosters/double boosters/ring boosters/score boosters/speed boosters/time
    chefs/1_back chefs/1_back_bare chefs/1_badge chefs/1_front chefs/1_front_bare chefs/1_hand chefs/1_side
    chefs/1_side_bare chefs/2_back chefs/2_back_bare chefs/2_badge chefs/2_front chefs/2_front_bare chefs/2_hand
    chefs/2_side chefs/2_side_bare chefs/3_back chefs/3_back_bare chefs/3_badge chefs/3_front chefs/3_front_bare
    chefs/3_hand chefs/3_side chefs/3_side_bare chefs/4_back chefs/4_back_bare chefs/4_badge chefs/4_front
    chefs/4_front_bare chefs/4_hand chefs/4_side chefs/4_side_bare chefs/foot counter/bell counter/board
    counter/bottles counter/flame counter/flour counter/fries counter/grill counter/oven counter/pin counter/pizza
    counter/shake counter/tray customers/ada customers/amira customers/face_angry customers/face_calm
    customers/face_delighted customers/face_sad customers/face_worried customers/greta customers/hugo
    customers/kenji customers/lars customers/max customers/mei customers/nia customers/otto customers/priya
    customers/rosa customers/sam customers/theo customers/walter decor/bunting decor/clock decor/lamp
    decor/menu_board decor/picture decor/plant decor/porthole decor/shelf decor/window fx/bubble_tail fx/coin
    fx/confetti fx/fume fx/heart fx/puff fx/shadow fx/sparkle fx/steam fx/sweat hats/crown hats/party hats/pineapple
    hats/pirate hats/straw hats/top_hat hats/viking hats/wizard ingredients/avocado ingredients/bacon
    ingredients/basil ingredients/bun_bottom ingredients/bun_top ingredients/carrot ingredients/cheese
    ingredients/chicken ingredients/corn ingredients/cucumber ingredients/egg ingredients/ham ingredients/ketchup
    ingredients/lettuce ingredients/mushroom ingredients/olive ingredients/onion ingredients/patty
    ingredients/pepper ingredients/pepperoni ingredients/pickle ingredients/pineapple ingredients/radish
    ingredients/tomato keepsakes/aquarium keepsakes/cat keepsakes/golden_spoon keepsakes/jukebox keepsakes/neon_sign
    keepsakes/parrot layers/bacon layers/bun_bottom layers/bun_top layers/cheese layers/chicken layers/egg
    layers/ketchup layers/lettuce layers/onion layers/patty layers/pickle layers/plain layers/tomato map/barrels
    map/boat map/burger map/bush map/career map/cloud map/cottage map/diner map/fence map/flats map/flowers
    map/greenhouse map/gull map/kitchen map/lighthouse map/moon map/pizza map/stall map/street_lamp map/taxi
    map/tower map/tree map/van map/warehouse map/wave map/windmill props/anchor props/arcade_cabinet props/balloons
    props/barrel props/blossom_tree props/candelabra props/flowers props/hedge props/hotel_bell props/lifebuoy
    props/luggage props/neon_flamingo props/parasol props/picnic_basket props/rope props/snowman props/sprinkler
    props/teapot props/traffic_cone props/traffic_light props/turret props/well shop/awning shop/cookbook
    shop/keeper shop/knife shop/oven shop/radio shop/sauce shop/shop shop/skates stations/bin stations/bowl
    stations/crate_back stations/crate_front stations/knife stations/pass stations/plate stations/seat
    stations/stool stations/stove tools/brush tools/eraser tools/eyedropper tools/fill tools/heat tools/help
    tools/line tools/mirror tools/new tools/open tools/properties tools/reach tools/rectangle tools/redo tools/save
    tools/select tools/undo toppings/basil toppings/ham toppings/mushroom toppings/olive toppings/onion
    toppings/pepper toppings/pepperoni toppings/pineapple ui/arrow ui/assist ui/book ui/bot ui/calendar ui/coop
    ui/cross ui/crown ui/dice ui/door ui/editor ui/icon ui/keyboard ui/lock ui/logo ui/music ui/pack ui/pad ui/pause
    ui/play ui/replay ui/salad ui/settings ui/signpost ui/star ui/star_empty ui/tick ui/trophy ui/versus ui/warning
"""

FORMAT_1 = {
    "ingredients": frozenset(_INGREDIENTS.split()),
    "recipes": frozenset(_RECIPES.split()),
    "stations": frozenset[str](),
    "levels": frozenset(_LEVELS.split()),
    "pictures": frozenset(f"art/{name}.svg" for name in _PICTURES.split()),
}
"""The ids or the paths, for each kind of thing to which the game has added."""

FORMAT_1_KEYS = {
    "ingredients": ({"name", "points", "trash_cost", "chop_seconds"}, {"enabled", "icon", "layer", "topping"}),
    "recipes": ({"name", "ingredients"}, {"enabled", "points"}),
}
"""The keys that a new entry had to have, and those that it could have besides."""

MOVED = "builtin-"
"""This goes before the id of something built in that makes way for a pack's own."""


def is_format_1(pack: Path) -> bool:
    """Say whether a pack states no later format. What is wrong with its pack.toml is reported elsewhere."""
    try:
        return bool(Source.read_inside(pack, child(pack, "pack.toml")).values.get("format", 1) == 1)
    except BadData:
        return True


def is_later_picture(name: str) -> bool:
    """Say whether a path is that of a picture that has been built in since format 1."""
    is_plain = name.startswith("art/") and ".." not in name
    return is_plain and name.lower() not in FORMAT_1["pictures"] and is_file(data_folder() / name)
