"""Turns colors and pictures into a press's four inks, or a risograph's two.

A picture goes through a table of `STEPS` levels of each of red, green and blue. A pixel gets a
weighted mean of its neighbors in the table, so a limit that the table keeps holds for every pixel.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from printkit.document.inks import MOST_INK, MOST_RISO_SOLID, Inks
from printkit.document.theme import ACCENT, PAPER, WASH, Theme
from printkit.host.pictures import pictures, profiles
from printkit.render.gray import levels, luma

Levels = tuple[float, ...]
"""From 0 to 1: gray, or red, green and blue, or cyan, magenta, yellow and black."""

STEPS = 33
_FULL = 255
# By how far a color's channels lie apart: up to the first it is gray, and from the second on it is
# in full color. The first is over a step of the table, so that gray pixels meet only gray entries.
_GRAY_SPREAD, _COLOR_SPREAD = 9 / _FULL, 24 / _FULL
# PDFium gives black ink a slight cast, so colors from this darkness on may lie further apart.
_CAST_OF_BLACK, _MID_GRAY = 8 / _FULL, 0.3
# By darkness. Viewers show solid black ink as a very dark gray, which has to become solid again.
_NEARLY_BLACK, _BLACK = 0.75, 0.86
# A title this pale may stand on dark art, where solid ink would hide it.
_PALE = 0.5
# So little of one ink in a solid of the other is only the table's error, and would print as specks.
_TRACE = 0.1
_NEXT_TO_NOTHING = 1e-4


def profile_of(inks: Inks) -> bytes:
    return inks.profile or profiles.COATED.read_bytes()


def _share(value: float) -> float:
    return min(max(value, 0), 1)


def _colorfulness(color: Levels) -> float:
    """How far a color is from gray: 0 for a gray, and 1 for full color."""
    spread = max(color) - min(color) - _CAST_OF_BLACK * _share(_darkness(color) / _MID_GRAY)
    return _share((spread - _GRAY_SPREAD) / (_COLOR_SPREAD - _GRAY_SPREAD))


def _darkness(color: Levels) -> float:
    return max(1 - luma(*color), 0)


def _black_ink(darkness: float) -> float:
    """The share of black ink for a gray. The darkest grays become solid."""
    if darkness <= _NEARLY_BLACK:
        return darkness
    way_to_black = _share((darkness - _NEARLY_BLACK) / (_BLACK - _NEARLY_BLACK))
    return _NEARLY_BLACK + way_to_black * (1 - _NEARLY_BLACK)


def _within_limit(inks: Levels) -> Levels:
    """The inks with less cyan, magenta and yellow, if the four are too much for the paper."""
    *colored, black = inks
    if sum(inks) <= MOST_INK:
        return inks
    kept = (MOST_INK - black) / sum(colored)
    return (*(kept * each for each in colored), black)


def _as_line_art(color: Levels, inks: Levels) -> Levels:
    """The inks of a color, which turn to black alone as it nears gray."""
    share = _colorfulness(color)
    cyan, magenta, yellow, black = (share * each for each in inks)
    return cyan, magenta, yellow, black + (1 - share) * _black_ink(_darkness(color))


def _packed(colors: Iterable[Levels]) -> bytes:
    return bytes([round(_FULL * level) for color in colors for level in color])


def _for_press(colors: Sequence[Levels], inks: Inks, is_photograph: bool) -> list[Levels]:
    converted = [each / _FULL for each in pictures.in_cmyk(_packed(colors), profile_of(inks))]
    found = [_within_limit(tuple(converted[at : at + 4])) for at in range(0, len(converted), 4)]
    return found if is_photograph else list(map(_as_line_art, colors, found))


def _dot(first: Levels, second: Levels) -> float:
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2]


def _absorbed(color: Levels) -> Levels:
    return 1 - color[0], 1 - color[1], 1 - color[2]


def _apart_from(absorbed: Levels, other: Levels) -> Levels:
    """Weights that give 1 for the light that one ink absorbs, and 0 for any tint of another."""
    along = _dot(absorbed, other) / max(_dot(other, other), _NEXT_TO_NOTHING)
    rest = tuple(own - along * others for own, others in zip(absorbed, other, strict=True))
    return tuple(each / max(_dot(rest, rest), _NEXT_TO_NOTHING) for each in rest)


class _Drums(NamedTuple):
    """The colors of a risograph's two inks, and what tells the accent in a color."""

    ink: Levels
    accent: Levels
    beside_gray: Levels
    beside_ink: Levels

    @classmethod
    def of(cls, theme: Theme) -> "_Drums":
        ink, accent = (levels(each, Theme()) for each in (theme.ink, theme.accent))
        own = _absorbed(accent)
        return cls(ink, accent, _apart_from(own, (1, 1, 1)), _apart_from(own, _absorbed(ink)))

    def tint(self, darkness: float, solid: Levels) -> float:
        """The share of the `solid` ink that prints this dark."""
        return _share(darkness / max(_darkness(solid), _NEXT_TO_NOTHING))

    def split(self, color: Levels) -> tuple[float, float]:
        """A color's shares of ink and accent. The accent gives its hue, and the ink the rest."""
        absorbed, darkness = _absorbed(color), _darkness(color)
        of_hue = _share(min(_dot(absorbed, self.beside_gray), _dot(absorbed, self.beside_ink)))
        accent = _colorfulness(color) * min(of_hue, self.tint(darkness, self.accent))
        light_left = max(1 - accent * _darkness(self.accent), _NEXT_TO_NOTHING)
        ink = self.tint(_black_ink(1 - (1 - darkness) / light_left), self.ink)
        return _share(ink - _TRACE * accent), _share(accent - _TRACE * ink)

    def shown(self, kind: str, ink: float, accent: float) -> Levels:
        """The gray on one plate, or the color of both printed."""
        if kind != "riso":
            return (1 - (ink if kind == "ink" else accent),)
        pairs = zip(_absorbed(self.ink), _absorbed(self.accent), strict=True)
        return tuple((1 - ink * first) * (1 - accent * second) for first, second in pairs)

    def as_solid(self, kind: str, ink: float, accent: float) -> Levels:
        """As `shown`, but held to the heaviest solid that a risograph prints."""
        return self.shown(kind, MOST_RISO_SOLID * ink, MOST_RISO_SOLID * accent)


def _for_riso(color: str, is_text: bool, kind: str, theme: Theme) -> Levels:
    drums, own = _Drums.of(theme), _in_rgb(color, theme)
    if color not in theme.colors:
        ink, accent = drums.split(own)
        if is_text and max(ink, accent) > _PALE:
            return drums.shown(kind, float(ink > accent), float(ink <= accent))
        return drums.as_solid(kind, ink, accent)
    is_accent = color in (ACCENT, WASH) and not theme.mono
    tint = drums.tint(_darkness(own), drums.accent if is_accent else drums.ink)
    if is_text and color != PAPER:
        return drums.shown(kind, float(not is_accent), float(is_accent))
    return drums.as_solid(kind, 0, tint) if is_accent else drums.as_solid(kind, tint, 0)


def _in_rgb(color: str, theme: Theme) -> Levels:
    found = levels(color, theme)
    return found * 3 if theme.mono else found


@lru_cache(maxsize=4096)
def separated(color: str, is_text: bool, inks: Inks, theme: Theme) -> Levels:
    """The levels to write for a role or a #rrggbb color."""
    if inks.kind != "cmyk":
        return _for_riso(color, is_text, inks.kind, theme)
    own = _in_rgb(color, theme)
    if _colorfulness(own):
        return _for_press([own], inks, is_photograph=False)[0]
    black = _black_ink(_darkness(own))
    # A screen of dots would fray small dark letters.
    return 0, 0, 0, 1 if is_text and black > _NEARLY_BLACK else black


@lru_cache(maxsize=8)
def _table(inks: Inks, drums: _Drums, is_photograph: bool) -> bytes:
    steps = [at / (STEPS - 1) for at in range(STEPS)]
    colors: list[Levels] = [(red, green, blue) for blue, green, red in product(steps, repeat=3)]
    if inks.kind == "cmyk":
        return _packed(_for_press(colors, inks, is_photograph))
    return _packed(drums.as_solid(inks.kind, *drums.split(color)) for color in colors)


def separated_pixels(rgb: bytes, is_photograph: bool, inks: Inks, theme: Theme) -> bytes:
    """The levels to write for a picture's red, green and blue. They have one, three or four."""
    is_gray = rgb[0::3] == rgb[1::3] == rgb[2::3]
    if inks.kind == "cmyk" and is_gray:
        # A press prints PDF's gray in black ink alone.
        grays = _packed((1 - _black_ink(1 - level / _FULL),) for level in range(_FULL + 1))
        return rgb[0::3] if is_photograph else rgb[0::3].translate(grays)
    table = _table(inks, _Drums.of(theme), is_photograph and inks.kind == "cmyk")
    return pictures.looked_up(rgb, table, STEPS)
