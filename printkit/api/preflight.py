"""A release's last file: one page that says what its files for a print shop measure."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printkit.document import theme
from printkit.document.drawing.figures import Bitmap, walk
from printkit.document.drawing.marks import Art, Image, hairline
from printkit.document.inks import Inks
from printkit.document.jobs import Job
from printkit.document.layout.blocks import SHARE, Block, Drawing, Row, Text, Width
from printkit.document.pages import PRINT_DPI, Page, Sheet
from printkit.document.sizes import INCH, MM, Frame, Size
from printkit.document.text.direction import isolated
from printkit.host.pictures import pictures
from printkit.output import measurements
from printkit.output.measurements import Measurements, PlacedPicture
from printkit.printables import parts
from printkit.words import Phrase, Words

_TITLE = Phrase("Preflight")
# A press shows what a home printer would forgive.
_COARSE_DPI = 200
# In points. A PDF's numbers are rounded.
_ROUNDING, _EXACT = 0.05, 0.002
_HEAD_WIDTH = 92
_SCALES = (1.25, 1.1, 1, 0.85, 0.7)
_RULE = Drawing("", hairline, 1, (1,))
_MOST_NAMED = 40


class ShopFiles(NamedTuple):
    """The finished PDFs for a print shop, and what was asked of them."""

    whole: Mapping[str, bytes]
    """By name: the file with all the pages, or each plate of it."""
    inside: Mapping[str, bytes]
    cover: Mapping[str, bytes]
    in_order: bytes
    """The pages in reading order: the first of `whole`, unless that is a sheet to fold."""
    pages: Sequence[Page]
    inks: Inks
    safe: float | None
    black_inside: bool
    spine_is_a_guess: bool


def _number(words: Words, length: float, unit: float, places: int) -> str:
    """With `places` decimals, or with as many as make it exact, such as 148 or 6.35."""
    value = length / unit
    exact = (each for each in range(places + 2) if abs(length - unit * round(value, each)) < _EXACT)
    return words.number(value, next(exact, places))


def _figures(words: Words, length: float) -> dict[str, str]:
    return {"mm": _number(words, length, MM, 1), "inches": _number(words, length, INCH, 2)}


def _length(words: Words, length: float) -> str:
    return words("{mm} mm ({inches} in)", **_figures(words, length))


def _size(words: Words, size: Size) -> str:
    width, height = (_figures(words, side) for side in size)
    return words(
        "{width} × {height} mm ({inches_wide} × {inches_high} in)",
        width=width["mm"],
        height=height["mm"],
        inches_wide=width["inches"],
        inches_high=height["inches"],
    )


def _names(words: Words, files: Mapping[str, bytes]) -> str:
    return words.all_of(map(isolated, files))


def _first(files: Mapping[str, bytes]) -> Measurements:
    return measurements.measure(next(iter(files.values())))


def _pages(words: Words, files: ShopFiles, found: Measurements) -> Iterator[str]:
    yield words.plural(
        "{count} page, with the covers, in {files}.",
        "{count} pages, with the covers, in {files}.",
        found.page_count,
        files=_names(words, files.whole),
    )
    if files.inside:
        yield words(
            "For a shop that wants the cover apart: {pages} pages in {files}. The first and the "
            "last are blank, so that each page stays on its side of the fold.",
            pages=_first(files.inside).page_count,
            files=_names(words, files.inside),
        )


def _cover(words: Words, files: ShopFiles, found: Measurements) -> Iterator[str]:
    if not files.cover:
        return
    size = _first(files.cover).trim
    yield words(
        "Back and front in one piece of {size}, in {files}.",
        size=_size(words, size),
        files=_names(words, files.cover),
    )
    spine = size.width - 2 * found.trim.width
    if spine < _ROUNDING:
        yield words("It has no spine, as for staples.")
        return
    yield words("Its spine is {width} wide.", width=_length(words, spine))
    if files.spine_is_a_guess:
        yield words("Check: that is a guess, for thin paper. Ask your shop, and set the spine.")


def _bleed(words: Words, found: Measurements) -> Iterator[str]:
    if found.bleed < _ROUNDING:
        yield words("None. Nothing prints past the page’s edge.")
    else:
        yield words("{length} past the cut on every side.", length=_length(words, found.bleed))


def _safe_margin(words: Words, files: ShopFiles, found: Measurements) -> Iterator[str]:
    if found.nearest_words:
        distance, page = min(found.nearest_words)
        yield words(
            "The word nearest the edge is {length} from it, on page {page}.",
            length=_length(words, distance),
            page=page,
        )
    if files.safe:
        asked = _length(words, files.safe)
        near = [page for distance, page in found.nearest_words if distance < files.safe - _ROUNDING]
        if near:
            yield words.plural(
                "Check: page {pages} has words within {length} of the edge.",
                "Check: pages {pages} have words within {length} of the edge.",
                len(near),
                pages=words.all_of(map(str, near)),
                length=asked,
            )
        else:
            yield words("All keep the {length} that was asked for.", length=asked)
    yield words("Words that are part of a picture are not measured.")


def _inks(words: Words, files: ShopFiles) -> Iterator[str]:
    if files.inks.kind == "cmyk":
        most = words.percent(max(map(measurements.most_ink, files.whole.values())))
        yield words("CMYK, as PDF/X-4. The heaviest spot has {share} ink.", share=most)
        yield words("Black text and line art are in black ink alone.")
        profile = isolated(files.inks.profile_name or "FOGRA39")
        yield words("Colors are converted by the profile {name}.", name=profile)
    elif files.inks.kind == "riso":
        most = words.percent(max(map(measurements.heaviest_solid, files.whole.values())))
        yield words("For a risograph: one gray plate for each ink.")
        yield words("Text is solid, and the heaviest other area is {share}.", share=most)
    else:
        yield words("RGB, which the shop converts. An offset press needs CMYK.")
    if files.black_inside and files.inside:
        yield words("For a black inside, send the inside pages and the cover apart.")
    if files.inks.kind != "rgb" and any(page.foreign for page in files.pages):
        yield words(
            "Pages of your own PDFs have become pictures, and their parts are not measured."
        )


def _own_pictures(page: Page) -> Iterator[tuple[str, bytes]]:
    """The file and the data of each of the user's pictures on a page."""
    for mark in (*page.art_marks(), *(mark for box in page.box().walk() for mark in box.marks)):
        if isinstance(mark, Image):
            yield mark.file, mark.data
        elif isinstance(mark, Art) and mark.figure.has_bitmap:
            nodes = (node for node, _ in walk(mark.figure.children))
            yield from ((node.file, node.data) for node in nodes if isinstance(node, Bitmap))


def _files_of(picture: PlacedPicture, page: Page) -> list[str]:
    """What a coarse picture may be called. It is never scaled, so its pixels tell."""
    if page.foreign:
        return [Path(page.foreign.source).name]
    alike = (
        file for file, data in _own_pictures(page) if pictures.header(data).size == picture.pixels
    )
    return list(dict.fromkeys(filter(None, alike)))


def _coarse_pictures(words: Words, files: ShopFiles, found: Measurements) -> Iterator[str]:
    coarse = [each for each in found.pictures if round(each.dpi) < _COARSE_DPI]
    if not coarse:
        yield words("No picture is coarse: none is under {dpi} dpi.", dpi=_COARSE_DPI)
        return
    yield words("Check: these may look coarse. Shops ask for {dpi} dpi.", dpi=PRINT_DPI)
    if len(coarse) > _MOST_NAMED:
        pages = words.all_of(dict.fromkeys(str(each.page) for each in coarse))
        yield words("They are too many to name, and lie on pages {pages}.", pages=pages)
        return
    yield from dict.fromkeys(
        words(
            "Page {page}: {file}, {dpi} dpi.",
            page=each.page,
            file=isolated(file),
            dpi=round(each.dpi),
        )
        for each in coarse
        for file in _files_of(each, files.pages[each.page - 1]) or [words("Picture")]
    )


def _sheet(title: str | Phrase, files: ShopFiles, frame: Frame) -> list[Page]:
    words, found = frame.words, measurements.measure(files.in_order)
    topics = {
        words.in_context("in a preflight", "Size"): [
            words("The finished page is {size}.", size=_size(words, found.trim))
        ],
        words.in_context("in a preflight", "Pages"): list(_pages(words, files, found)),
        words.in_context("in a preflight", "Cover"): list(_cover(words, files, found)),
        words("Bleed"): list(_bleed(words, found)),
        words("Safe margin"): list(_safe_margin(words, files, found)),
        words("Inks"): list(_inks(words, files)),
        words("Pictures"): list(_coarse_pictures(words, files, found)),
    }
    blocks: list[Block] = [parts.masthead(frame, _TITLE, words.of(title))]
    blocks.append(Text(words("Measured in the finished files. Send this page along."), theme.QUOTE))
    for head, sentences in topics.items():
        if sentences:
            said = Text(" ".join(sentences), theme.BLURB)
            row = Row((Text(head, theme.SECTION), said), (Width(_HEAD_WIDTH), SHARE))
            blocks += [_RULE, row]
    return Sheet(words(_TITLE), blocks, gap=2 * theme.GAP, ruled=False).fit(frame, _SCALES)


def preflight(title: str | Phrase, files: ShopFiles, style: Mapping[str, object]) -> Job:
    """`style` is the zine's own theme and wording."""
    return Job(_TITLE, "preflight", partial(_sheet, title, files), style=style)
