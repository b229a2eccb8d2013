"""A scene for a course that has none, put together as the drawn ones are.

One dark landmark stands on a low hill before something in the sky. Hatched land lies to both sides,
and everything gets lower toward the left, where a title goes.
"""

from functools import cache

from printkit.art.chance import Chance
from printkit.art.library import figure
from printkit.document.drawing.figures import Figure, Group, Paint, Shape, Stroke
from printkit.document.drawing.paths import CLOSE, CURVE, LINE_TO, MOVE, Matrix, Path
from printkit.document.theme import INK, PAPER
from printkit.words import Phrase

_WIDTH, _HEIGHT = 420, 120
_MIDDLE = 300
_SKY_LEAN = 30
_SHARE_WITH_BIRDS = 0.7
_BIRDS_LEFT, _BIRDS_RIGHT, _BIRDS_HEIGHT = 214, 376, 15
_FAR_LEFT, _FAR_RIGHT, _LOW_HEIGHT = 222, 380, 20
_COMPANION_GAP = 4
# What may hang in the sky, and the alt text of a landscape with it.
_SKY_TITLES = {
    "sun": Phrase("{landmark} under a striped setting sun"),
    "moon": Phrase("{landmark} under a cratered moon"),
    "crescent": Phrase("{landmark} under a crescent moon and a star"),
    "ringed-planet": Phrase("{landmark} under a ringed planet"),
    "twin-suns": Phrase("{landmark} under two suns"),
}
SKIES = tuple(_SKY_TITLES)
FAR = ("arch", "butte", "city", "mesa", "peaks", "spires")
_FAR_AND_LOW = ("dunes", "mesa", "peaks")
# Each with the height that it is drawn at.
_LANDMARKS = {
    "balanced-rock": 80,
    "crag": 66,
    "crystals": 74,
    "dome": 46,
    "mast": 102,
    "tower": 96,
    "tree": 92,
    "wreck": 72,
    "bones": 50,
}
_COMPANIONS = {"boulders": 17, "bones": 24, "crystals": 27, "tree": 34, "mast": 44, "dome": 21}
_HILL_TOP = 111
_HILL = Path(
    MOVE + CURVE + LINE_TO + CURVE + LINE_TO + CLOSE,
    (
        *(120, _HEIGHT),
        *(170, 118, 190, _HILL_TOP, 232, _HILL_TOP),
        *(372, _HILL_TOP),
        *(392, _HILL_TOP, 408, 113, _WIDTH, 115),
        *(_WIDTH, _HEIGHT),
    ),
)
_GROUND = Figure(_WIDTH, _HEIGHT, "", (Shape(_HILL, Paint(INK)),))
# Pieces stand this far down in the hill, so that no gap shows under them.
_FOOTING = _HILL_TOP + 1.5
_WIDEST_WITH_BIRDS = 100
_KEYLINE = 2.6


def on_foot(piece: Figure, middle: float, foot: float, height: float) -> Group:
    """A piece of a scene at this height, with the middle of its bottom edge at a point."""
    scale = height / piece.height
    return Group((piece,), Matrix.placing(middle - scale * piece.width / 2, foot - height, scale))


@cache
def _keyline(piece: Figure) -> Figure:
    """A dark piece with white around it, which keeps it apart from the accent in a photocopy."""
    white = Stroke(Paint(PAPER), _KEYLINE, "round", "round")
    shapes = [node for node in piece.children if isinstance(node, Shape)]
    edges = tuple(
        Shape(shape.path, stroke=white._replace(width=_KEYLINE + shape.stroke.width))
        if shape.stroke
        else Shape(shape.path, stroke=white)
        for shape in shapes
    )
    return Figure(piece.width, piece.height, piece.title, (*edges, *piece.children))


def _sky(chance: Chance, sky: Figure, middle: float, side: int) -> list[Group]:
    sky_height = sky.height * chance.between("sky size", 1.0, 1.14)
    sky_foot = sky_height + chance.between("sky top", 6, 14)
    pieces = [on_foot(sky, middle - side * _SKY_LEAN, sky_foot, sky_height)]
    if sky.width < _WIDEST_WITH_BIRDS and chance.share("has birds") < _SHARE_WITH_BIRDS:
        birds = figure("landscape/sky-birds")
        x = _BIRDS_RIGHT if side < 0 else _BIRDS_LEFT
        pieces.append(on_foot(birds, x, chance.between("birds", 26, 40), _BIRDS_HEIGHT))
    return pieces


def _distance(chance: Chance) -> list[Group]:
    # No shape comes twice.
    low_name = chance.pick("low", _FAR_AND_LOW)
    far_name = chance.pick("far", [each for each in FAR if each != low_name])
    other_name = chance.pick("other", [each for each in FAR if each not in (low_name, far_name)])
    low, far, other = (figure(f"landscape/far-{each}") for each in (low_name, far_name, other_name))
    return [
        on_foot(low, chance.between("low place", 140, 155), _HEIGHT + 1, _LOW_HEIGHT),
        on_foot(far, _FAR_LEFT, _HEIGHT - 3, chance.between("far size", 40, 50)),
        on_foot(other, _FAR_RIGHT, _HEIGHT - 4, chance.between("other size", 38, 46)),
    ]


def landscape(seed: str) -> Figure:
    """A seeded scene, as large as a course's and with its vignette in the same place."""
    chance = Chance(seed)
    # The landmark stands to one side of the vignette's middle, and the sky leans the other way.
    sky_name = chance.pick("sky", SKIES)
    # From the right, it would hide the crescent's star.
    side = -1 if sky_name == "crescent" else chance.pick("side", (-1, 1))
    middle = _MIDDLE + side * chance.between("middle", 14, 26)
    sky = figure(f"landscape/sky-{sky_name}")
    pieces = _sky(chance, sky, middle, side) + _distance(chance)

    name = chance.pick("landmark", list(_LANDMARKS))
    landmark = _keyline(figure(f"landscape/near-{name}"))
    small = chance.pick("companion", [each for each in _COMPANIONS if each != name])
    companion = _keyline(figure(f"landscape/near-{small}"))
    turned = landmark.mirrored() if chance.share("mirrored") < 0.5 else landmark
    widths = _LANDMARKS[name] * landmark.aspect + _COMPANIONS[small] * companion.aspect
    apart = widths / 2 + _COMPANION_GAP
    pieces += [
        on_foot(companion, middle - side * apart, _FOOTING, _COMPANIONS[small]),
        on_foot(turned, middle, _FOOTING, _LANDMARKS[name]),
    ]
    title = Phrase(_SKY_TITLES[sky_name].source, landmark=landmark.title)
    return Figure(_WIDTH, _HEIGHT, title, (*pieces, _GROUND))
