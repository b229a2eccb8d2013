"""Portraits: a helmeted head for any name, an emoji as one, and either between speed lines."""

from collections.abc import Iterator
from functools import cache, lru_cache

from printkit.art.chance import Chance
from printkit.art.library import figure, names
from printkit.art.placing import BOTTOM, place
from printkit.document.drawing.figures import Figure, Group, Lettering
from printkit.document.drawing.marks import Mark, across
from printkit.document.drawing.paths import Area, Matrix
from printkit.document.layout.blocks import Drawing
from printkit.document.sizes import MM
from printkit.document.theme import ACCENT, Look
from printkit.words import Phrase

# From the back to the front, with how often each is there.
_LAYERS = {"back": 1, "shell": 1, "mark": 0.85, "visor": 1, "extra": 0.75}
_EMOJI_BOX, _EMOJI_SIZE, _EMOJI_BASELINE = 100, 76, 78
_STREAKS = ((0.42, 0.7), (0.54, 1.0), (0.66, 0.55), (0.78, 0.85))
"""How far down each speed line lies and how long it is, as shares of the room beside a portrait."""
_STREAK_WEIGHT = 2.2
_CLEAR = 5.0
# A theme with no scenes is there to save ink.
_PLAIN_PORTRAIT = 16 * MM


@cache
def _choices(layer: str) -> list[str]:
    return [f"helmets/{name}" for name in names("helmets") if name.startswith(f"{layer}-")]


@lru_cache(maxsize=512)
def helmet(name: str, shown_name: str | Phrase | None = None) -> Figure:
    """The head that `name` always gets. Its alt text has `shown_name`, if that is another."""
    chance = Chance(name)
    layers = tuple(
        figure(chance.pick(layer, _choices(layer)))
        for layer, how_often in _LAYERS.items()
        if chance.share(f"has {layer}") < how_often
    )
    title = Phrase("{name} in a helmet", name=name if shown_name is None else shown_name)
    return Figure(layers[0].width, layers[0].height, title, layers)


def emoji_portrait(emoji: str) -> Figure:
    lettering = Lettering(emoji, _EMOJI_SIZE, centered=True)
    centered = Group((lettering,), Matrix.placing(_EMOJI_BOX / 2, _EMOJI_BASELINE))
    return Figure(_EMOJI_BOX, _EMOJI_BOX, emoji, (centered,))


def _portrait(width: float, height: float, look: Look, face: Figure) -> Iterator[Mark]:
    top = 0 if look.theme.scenes else max(height - _PLAIN_PORTRAIT, 0)
    art = place(face, Area(0, top, width, height), look, BOTTOM)
    yield art
    room = art.shown.left - _CLEAR
    if room > _CLEAR and look.theme.scenes:
        for level, length in _STREAKS:
            y = level * height
            yield across(room * (1 - length), room, y, _STREAK_WEIGHT, ACCENT)
            yield across(width - room, width - room * (1 - length), y, _STREAK_WEIGHT, ACCENT)


def portrait(face: Figure, height: float, alt: str | Phrase) -> Drawing:
    """A face between speed lines. It takes the room that its card has to spare."""
    return Drawing(alt, _portrait, height, (face,), grow=1)
