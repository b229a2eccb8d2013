"""Pages of users' PDFs in a bound zine: their places on the page, and where their links lead."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from printkit.document import links
from printkit.document.drawing.paths import Area
from printkit.document.foreign import Foreign, Hotspot
from printkit.document.pages import Page
from printkit.document.plans import Reach
from printkit.errors import note

# In points. A gap this thin is rounding.
_SLIVER = 1.0

_LinkTargets = dict[tuple[str, str], str]
"""For a file and a link to one of its pages, the link to that page in the zine."""


def _link_targets(pages: Sequence[Page]) -> _LinkTargets:
    targets: _LinkTargets = {}
    for place, page in enumerate(pages, 1):
        if own := page.foreign:
            targets.setdefault((own.source, links.to_page(own.number + 1)), links.to_page(place))
    return targets


def _hotspots(foreign: Foreign, targets: _LinkTargets) -> Iterator[Hotspot]:
    """The page's links as they lead in the zine, less those to pages that were left out."""
    for spot in foreign.hotspots():
        if not links.is_inside(spot.target):
            yield spot
        elif target := targets.get((foreign.source, spot.target)):
            yield spot._replace(target=target)


def _lacks_bleed(foreign: Foreign, reach: Area) -> bool:
    """Whether ink that runs to the page's own edge stops short of the bleed's."""
    if not foreign.ink:
        return False
    edges = zip(foreign.ink, foreign.trim, foreign.shown, reach, strict=True)
    return any(
        abs(ink - trim) < _SLIVER < abs(shown - wanted) for ink, trim, shown, wanted in edges
    )


def _words_of(foreign: Foreign) -> Area | None:
    from printkit.impose.foreign_pictures import words_of

    return words_of(foreign)


def placed(pages: Sequence[Page], reach_of: Callable[[int], Reach], safe: float) -> list[Page]:
    """The pages, with each of a user's fitted to the room that `reach_of` gives its index.

    Its words stay `safe` inside the page's edges.
    """
    targets = _link_targets(pages)
    short: dict[str, None] = {}
    done = []
    for at, page in enumerate(pages):
        if page.foreign:
            area, bleed = reach_of(at)
            if bleed:
                foreign = page.foreign.bled(page.frame.size, area)
            else:
                foreign = page.foreign.fitted(page.frame.size, area)
            if safe and (words := _words_of(page.foreign)):
                inside = Area(0, 0, *page.frame.size).grown(-safe)
                foreign = foreign.with_words_inside(words, inside, area)
            if bleed and _lacks_bleed(foreign, area):
                short[Path(foreign.source).name] = None
            page = page._replace(foreign=foreign, hotspots=tuple(_hotspots(foreign, targets)))
        done.append(page)
    for name in short:
        note(
            f"{name} has ink at its edge, but too little bleed of its own, so the cut may leave a "
            "white line. Export it with bleed and a trim box, in the shape of the zine’s pages."
        )
    return done
