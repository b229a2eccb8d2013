"""Reads a user's picture into a block or a figure, and warns where it will print coarsely."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path, PurePath

from msgspec.structs import replace

from printkit import art
from printkit.document.drawing.figures import Bitmap, Figure
from printkit.document.drawing.marks import Art
from printkit.document.layout.blocks import Drawing, Picture
from printkit.document.layout.boxes import Box, PictureBox
from printkit.document.pages import Page
from printkit.document.sizes import INCH
from printkit.errors import note
from printkit.inputs.pictures.bitmaps import decode_picture, embedded_picture, pixels_across
from printkit.inputs.text import MAX_MEDIA_BYTES, read_bytes
from printkit.words import Phrase

LEAST_DPI = 150
_LEAST_HEIGHT = 40
# A file's name would give away more than it tells.
_NO_DESCRIPTION = Phrase("Picture")


def is_svg(path: PurePath) -> bool:
    return path.suffix.casefold() == ".svg"


def figure_from_bytes(content: bytes, file: PurePath) -> Figure:
    """The picture as a figure. Its file's name tells an SVG, and is for messages."""
    if not is_svg(file):
        return art.of_bitmap(*decode_picture(content, file.name), _NO_DESCRIPTION, file.name)
    from printkit.art.svg import read_svg

    drawn = read_svg(content, file.name, embedded_picture)
    return replace(drawn, title=drawn.title or _NO_DESCRIPTION)


def picture_figure(path: Path) -> Figure:
    """The picture in a file as a figure, which can be cropped or placed in a drawing."""
    return figure_from_bytes(read_bytes(path, MAX_MEDIA_BYTES), path)


def picture_block(path: Path, alt: str = "", grow: float = 0) -> Picture | Drawing:
    """The whole picture in a file."""
    return block_from_bytes(read_bytes(path, MAX_MEDIA_BYTES), path.name, alt, grow)


def block_from_bytes(
    content: bytes, name: str, alt: str = "", grow: float = 0
) -> Picture | Drawing:
    """The whole picture. Messages call it `name`, which for an SVG ends in .svg."""
    file = PurePath(name)
    if is_svg(file):
        return art.illustration(
            figure_from_bytes(content, file), _LEAST_HEIGHT, alt=alt or None, grow=grow
        )
    data, aspect = decode_picture(content, name)
    return Picture(alt or _NO_DESCRIPTION, data, aspect, _LEAST_HEIGHT, name, grow=grow)


def shown_again(block: Picture | Drawing) -> Drawing:
    """The picture as a figure, which HTML too stores only once however often it shows."""
    if isinstance(block, Drawing):
        return block
    figure = art.of_bitmap(block.data, block.aspect, _NO_DESCRIPTION, block.file)
    return art.illustration(figure, block.height, alt=block.alt)


def _bitmaps(box: Box) -> Iterator[tuple[str, bytes, float]]:
    """The file, the data and the printed width of each of a box's own bitmaps."""
    if isinstance(box, PictureBox) and box.block.file:
        yield box.block.file, box.block.data, box.image.width
    for mark in box.marks:
        match mark:
            case Art(figure=Figure(children=[Bitmap(data=data, file=file)]) as figure):
                yield file, data, mark.scale * figure.width


def note_if_coarse(file: str, data: bytes, width: float, page: int) -> None:
    """Warns if a picture that prints this wide has too few pixels."""
    inches = width / INCH
    dpi = round(pixels_across(data) / inches)
    if dpi < LEAST_DPI:
        note(
            f"{file} prints at {dpi} dpi on page {page}, and may look coarse. "
            f"Print it smaller, or use a copy at least {LEAST_DPI * inches:,.0f} pixels "
            f"wide, for {LEAST_DPI} dpi.",
            about=f"the pixels of {file}",
        )


def note_coarse_pictures(pages: Iterable[Page]) -> None:
    """Warns of each coarse picture on a whole zine's pages, given in reading order."""
    widest: dict[str, float] = {}
    for number, page in enumerate(pages, 1):
        for file, data, width in chain.from_iterable(map(_bitmaps, page.box().walk())):
            # An ornament on every page is named once, and again only where it is coarser.
            if round(width) > widest.get(file, 0):
                widest[file] = round(width)
                note_if_coarse(file, data, width, number)
