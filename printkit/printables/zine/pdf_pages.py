"""Reads a user's PDF into pages that a zine can place."""

from collections.abc import Iterator
from pathlib import Path

from printkit.document import links
from printkit.document.drawing.paths import Area
from printkit.document.foreign import Foreign, Hotspot, upright
from printkit.document.sizes import Size
from printkit.errors import note, quoted
from printkit.impose.foreign_pictures import ink_of
from printkit.impose.hidden import examined
from printkit.inputs.pdfs import OwnPage, damaged, read_pdf
from printkit.render import seal


def _check_values(page: Foreign, values: list[str]) -> None:
    """Warns of a form value that the page does not show, as when its viewer lacked the letters."""
    shown = set(examined(page._replace(shown=page.trim)).text)
    for value in values:
        if any(each.isalpha() and each not in shown for each in value):
            note(
                f"{Path(page.source).name} has {quoted(value)} in a form field, but does not show "
                "all of it. Check the page, or fill it in with another viewer."
            )


def _parts(pdf: bytes, source: str, is_sealed: bool, page: OwnPage) -> Iterator[Foreign]:
    """The page, or its two halves if it is still landscape."""
    from_pdf = upright(Area(*page.edges.trim), page.edges.turn)
    trim = Area(*page.edges.trim).transformed(from_pdf)
    bleed = Area(*page.edges.bleed).transformed(from_pdf)
    spots = []
    for box, to in page.links:
        if target := links.to_page(to) if isinstance(to, int) else links.to_web(to):
            spots.append(Hotspot(Area(*box).transformed(from_pdf), target))
    size = Size(trim.width, trim.height)
    whole = Foreign(
        pdf,
        page.number,
        source,
        from_pdf,
        size,
        bleed,
        tuple(spots),
        page.needs_picture,
        not page.has_tags,
        page.has_substitute_text,
        is_sealed,
    )
    whole = whole._replace(ink=ink_of(whole))
    if page.values:
        _check_values(whole, page.values)
    if page.edges.is_landscape:
        yield whole._replace(half="left")
        yield whole._replace(half="right")
    else:
        yield whole


def read(path: Path, pages: str, spread: bool) -> list[Foreign]:
    """The chosen pages, such as "1-3,5". With `spread`, a landscape page gives two."""
    pdf, chosen = read_pdf(path, pages, upright=not spread)
    source = str(path.resolve())
    with path.open("rb") as file:
        is_sealed = seal.is_intact(file, "pdf")
    try:
        found = [part for page in chosen for part in _parts(pdf, source, is_sealed, page)]
    except RuntimeError:
        raise damaged(path) from None
    if blank := sorted({each.number + 1 for each in found if not each.ink}):
        numbers = ", ".join(map(str, blank))
        note(f"{path.name} has nothing to print on {'pages' if blank[1:] else 'page'} {numbers}.")
    return found
