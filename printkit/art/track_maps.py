"""The drawn maps of the built-in tracks, with their stops numbered and named."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.art.library import figure
from printkit.art.placing import place
from printkit.art.routes import numbered_stop
from printkit.document.drawing.figures import Figure
from printkit.document.drawing.marks import Mark, caption, text_width
from printkit.document.drawing.paths import Area
from printkit.document.layout.blocks import Drawing
from printkit.document.theme import BOLD, Look

# The white that a map keeps clear for each name, and the type that suits it, in the map's units.
_LABEL_WIDTH = 94
_LABEL_SIZE = 9


class Label(NamedTuple):
    name: str
    note: str
    """Follows the name where there is room."""


def _fitting(labels: Sequence[Label], scale: float, look: Look) -> tuple[list[str], float]:
    """The fullest labels that the map has room for at this scale, and their size."""
    with_notes = [f"{label.name} {label.note}".strip() for label in labels]
    for texts in (with_notes, [label.name for label in labels]):
        widest = max(text_width(look.theme, each, BOLD, 1) for each in texts)
        size = round(scale * min(_LABEL_SIZE, _LABEL_WIDTH / widest), 2)
        if size >= look.floor:
            return texts, size
        if widest * look.floor <= scale * _LABEL_WIDTH:
            return texts, look.floor
    return [], 0


def _map(
    width: float, height: float, look: Look, drawn: Figure, labels: tuple[Label, ...]
) -> Iterator[Mark]:
    art = place(drawn, Area(0, 0, width, height), look)
    yield art
    texts, size = _fitting(labels, art.scale, look)
    for number in range(1, len(labels) + 1):
        ring = art.area_of(f"stop-{number}")
        yield from numbered_stop(ring.center, number, look, least_radius=ring.width / 2)
        if texts:
            yield caption(look, *art.point(f"label-{number}"), texts[number - 1], BOLD, size)


def track_map(id: str, labels: tuple[Label, ...], width: float) -> Drawing:
    """A built-in track's map, up to `width` wide. Too small for labels, it has numbers alone."""
    drawn = figure(f"tracks/{id}")
    # A drawing's height shrinks with the type, so ask for plenty and let the aspect limit it.
    return Drawing(drawn.title, _map, width, (drawn, labels), aspect=drawn.aspect)
