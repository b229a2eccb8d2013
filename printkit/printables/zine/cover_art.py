"""The picture that runs across a zine's back and front, and the band that it stands on."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit import art
from printkit.document.drawing.figures import Figure
from printkit.document.drawing.marks import Mark, Rect
from printkit.document.drawing.paths import Area
from printkit.document.pages import PageArt
from printkit.document.plans import Reach
from printkit.document.sizes import Size
from printkit.document.theme import INK, Look
from printkit.printables.zine.featured_games import CHASE, D6
from printkit.printables.zine.sources import CAMPAIGN

# In a poster's own units: how far down its sky is clear on each page, and where its ground may
# be cut off.
_CLEAR_ON_FRONT, _CLEAR_ON_BACK = 180, 326
_FOOT = 572
_FURTHEST_MOVE = 20
_SHOWN_SHARE = 0.75


class _Poster(NamedTuple):
    name: str
    optional: tuple[str, ...]
    """Groups that a seed may leave out."""
    movable: tuple[str, ...]
    leftward: tuple[str, ...] = ()
    """Groups that run off the left edge, and so move only that way."""


_DESERT = _Poster(
    "desert",
    optional=("sky-small-sun", "sky-birds", "far-masts"),
    movable=("sky-sun", "sky-birds", "far-mesas", "far-masts"),
)
_POSTERS = {
    CAMPAIGN: _Poster("delivery", (), ()),
    D6: _Poster("city", ("sky-traffic",), ("sky-traffic",), ("far-skyline",)),
    CHASE: _Poster("rooftops", ("sky-birds",), ("sky-birds",), ("far-skyline",)),
}


def seeded(game: str | None, seed: str) -> Figure:
    """A game's poster, with its sky and its distance as the seed has them."""
    poster = _POSTERS.get(game or "", _DESERT)
    chance = art.Chance(seed)
    figure = art.figure(f"covers/{poster.name}")
    for group in (*poster.movable, *poster.leftward):
        furthest_right = 0 if group in poster.leftward else _FURTHEST_MOVE
        figure = figure.moved(group, chance.between(group, -_FURTHEST_MOVE, furthest_right))
    absent = [group for group in poster.optional if chance.share(f"has {group}") > _SHOWN_SHARE]
    return figure.without(*absent)


class Horizon(NamedTuple):
    """Where the words in each sky end and the band starts, in points from the top of the page."""

    front_text: float
    back_text: float
    band: float


def sky(figure: Figure, page_width: float, band: float) -> Horizon:
    """How far down words may go on each cover with the whole poster still showing."""
    scale = 2 * page_width / figure.width
    top = band - _FOOT * scale
    return Horizon(top + _CLEAR_ON_FRONT * scale, top + _CLEAR_ON_BACK * scale, band)


def _draw(
    size: Size, reach: Reach, look: Look, figure: Figure, horizon: Horizon, is_front: bool
) -> Iterator[Mark]:
    area = reach.area
    spine = 0 if is_front else size.width
    half_width = area.right if is_front else size.width - area.left
    scale = 2 * half_width / figure.width
    # Where words need more sky than there is, the picture sinks behind the band.
    top = max(
        horizon.band - _FOOT * scale,
        horizon.front_text - _CLEAR_ON_FRONT * scale,
        horizon.back_text - _CLEAR_ON_BACK * scale,
    )
    box = Area(spine - half_width, top, spine + half_width, top + scale * figure.height)
    placed = art.place(figure, box, look)
    yield placed._replace(shown=placed.shown.within(area._replace(bottom=horizon.band + 1)))
    yield Rect(area.left, horizon.band, area.width, area.bottom - horizon.band, weight=0, fill=INK)


def halves(figure: Figure, horizon: Horizon) -> tuple[PageArt, PageArt]:
    """The poster as the art of the front and of the back."""
    return (
        PageArt(figure.title, _draw, (figure, horizon, True)),
        PageArt("", _draw, (figure, horizon, False)),
    )
