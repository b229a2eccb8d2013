"""Pictures for a track's segments that nobody drew, and how any segment's picture is shown."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from printkit.art.chance import Chance
from printkit.art.landscapes import FAR, SKIES, on_foot
from printkit.art.library import figure
from printkit.art.placing import BOTTOM, place
from printkit.document.drawing.figures import Figure, Group, Lettering, Node, Paint, Shape, Stroke
from printkit.document.drawing.marks import Mark
from printkit.document.drawing.paths import Area, Matrix, Path, Point
from printkit.document.layout.blocks import Drawing
from printkit.document.theme import ACCENT, INK, PAPER, Look
from printkit.words import Phrase

_WIDTH, _HEIGHT = 240, 150
ASPECT = _WIDTH / _HEIGHT
_MIDDLE = _WIDTH / 2
# So much of a built-in scene's width stands alone, around its middle.
_ESSENTIAL_WIDTH = 150
_ROAD_TOP = 136
_ROAD_DASH = (22, 14)
_FAR_HEIGHTS = (34, 48)
_FAR_PLACES = (48, _WIDTH - 48)
_SKY_HEIGHT, _SKY_FOOT = 84, 100
_RACER_WIDTH, _RACER_FOOT = 148, 122
_KEYLINE = 7
_SIGN_CENTER = (_MIDDLE, 62)
_SIGN_RADIUS, _SIGN_RIM = 52, 10
_SIGN_POST = 9
_EMOJI_SIZE = 56
# How far an emoji's middle lies above its baseline, in ems.
_EMOJI_RISE = 0.35
_CORNERS_OF_A_DISK = 72


class Scene(NamedTuple):
    """A segment's picture."""

    figure: Figure
    may_crop: bool = True
    """Its sides are only scenery. A user's picture is always shown whole."""


def _road() -> tuple[Shape, Shape]:
    surface = Path.through(Area(0, _ROAD_TOP, _WIDTH, _HEIGHT).corners)
    y = (_ROAD_TOP + _HEIGHT) / 2
    stripe = Path.through([(0, y), (_WIDTH, y)], closed=False)
    return Shape(surface, Paint(INK)), Shape(
        stripe, stroke=Stroke(Paint(PAPER), 2, dashes=_ROAD_DASH)
    )


def _distance(chance: Chance, foot: float) -> list[Group]:
    """Hatched land to both sides, never the same twice."""
    left = chance.pick("left", FAR)
    right = chance.pick("right", [name for name in FAR if name != left])
    pieces = []
    for name, middle in zip((left, right), _FAR_PLACES, strict=True):
        height = chance.pick(name, _FAR_HEIGHTS)
        pieces.append(on_foot(figure(f"landscape/far-{name}"), middle, foot, height))
    return pieces


@lru_cache(maxsize=8)
def _outlined(racer: Figure) -> Figure:
    """The racer with white around it, which keeps it apart from what lies behind."""
    white = Stroke(Paint(PAPER), _KEYLINE, "round", "round")
    edges = [Shape(node.path, stroke=white) for node in racer.children if isinstance(node, Shape)]
    return Figure(racer.width, racer.height, racer.title, (*edges, *racer.children))


def open_road(seed: str, racer: str) -> Figure:
    """A figure such as "racers/swoop" under a seeded sky. It suits any segment."""
    chance = Chance(seed)
    sky = figure(f"landscape/sky-{chance.pick('sky', SKIES)}")
    rider = _outlined(figure(racer))
    sky_height = min(_SKY_HEIGHT, _ESSENTIAL_WIDTH / sky.aspect)
    pieces = (
        on_foot(sky, _MIDDLE, _SKY_FOOT, sky_height),
        *_distance(chance, _ROAD_TOP),
        on_foot(rider, _MIDDLE, _RACER_FOOT, _RACER_WIDTH / rider.aspect),
    )
    return Figure(_WIDTH, _HEIGHT, rider.title, (*pieces, *_road()))


def _disk(center: Point, radius: float) -> Path:
    x, y = center
    angles = [tau * corner / _CORNERS_OF_A_DISK for corner in range(_CORNERS_OF_A_DISK)]
    return Path.through([(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles])


def road_sign(emoji: str) -> Figure:
    """An emoji on a round sign beside a road."""
    x, y = _SIGN_CENTER
    post = Area(x - _SIGN_POST / 2, y, x + _SIGN_POST / 2, _ROAD_TOP + 1)
    baseline = y + _EMOJI_RISE * _EMOJI_SIZE
    lettering = Lettering(emoji, _EMOJI_SIZE, centered=True)
    nodes: tuple[Node, ...] = (
        *_distance(Chance(emoji), _ROAD_TOP),
        Shape(Path.through(post.corners), Paint(INK)),
        Shape(_disk(_SIGN_CENTER, _SIGN_RADIUS), Paint(PAPER), Stroke(Paint(ACCENT), _SIGN_RIM)),
        Group((lettering,), Matrix.placing(x, baseline)),
        *_road(),
    )
    return Figure(_WIDTH, _HEIGHT, Phrase("A road sign that shows {emoji}", emoji=emoji), nodes)


def _show(
    width: float, height: float, look: Look, drawn: Figure, may_crop: bool, side: float
) -> Iterator[Mark]:
    if not may_crop:
        yield place(drawn, Area(0, 0, width, height), look, (side, 1))
        return
    high = min(height, width * drawn.height / _ESSENTIAL_WIDTH)
    wide = min(width, high * drawn.aspect)
    left = side * (width - wide)
    yield place(drawn, Area(left, height - high, left + wide, height), look, BOTTOM, fill=True)


def standing(scene: Scene, height: float, side: float = 0.5, grow: float = 0) -> Drawing:
    """A block that shows a scene as high as there is room, with its sides cut off where need be.

    `side` is where it stands: 0 at the left, 1 at the right.
    """
    return Drawing(scene.figure.title, _show, height, (*scene, side), grow=grow)
