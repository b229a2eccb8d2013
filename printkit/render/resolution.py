"""Users' pictures with no more pixels than their printed size needs."""

from functools import lru_cache
from math import ceil

from msgspec.structs import replace

from printkit.document.drawing.figures import Bitmap, Figure, Group, Node
from printkit.document.drawing.marks import Art, Image
from printkit.document.pages import PRINT_DPI
from printkit.document.sizes import INCH

# Sharp edges show steps at the resolution that is enough for a photograph.
_LINE_ART_FINENESS = 2
# Line art packs into less than this as a PNG. A photograph does not.
_MOST_LINE_ART_BYTES_A_PIXEL = 0.4
# Scaling a picture by less would blur it for little gain.
_WORTH_SCALING = 1.1
_SCREEN_QUALITY, _PRINT_QUALITY = 82, 92


@lru_cache(maxsize=64)
def _scaled(data: bytes, width: int, dpi: int) -> bytes:
    """Scales a PNG or JPEG down to what a printed width, in points, needs at this dpi."""
    from printkit.host.pictures import pictures

    format, (across, down), _ = pictures.header(data)
    is_line_art = format == "PNG" and len(data) < _MOST_LINE_ART_BYTES_A_PIXEL * across * down
    needed = ceil(width / INCH * dpi * (_LINE_ART_FINENESS if is_line_art else 1))
    if across < _WORTH_SCALING * needed:
        return data
    is_for_screens = dpi < PRINT_DPI
    picture = pictures.decoded(data).resized((needed, max(round(down * needed / across), 1)))
    if is_line_art or (format == "PNG" and not is_for_screens):
        return picture.encoded("PNG")
    return picture.encoded("JPEG", quality=_SCREEN_QUALITY if is_for_screens else _PRINT_QUALITY)


def image_data(image: Image, dpi: int) -> bytes:
    """What a file stores for a picture. One that printkit drew has the right size already."""
    return _scaled(image.data, ceil(image.width), dpi) if image.file else image.data


def _scaled_node(node: Node, scale: float, dpi: int) -> Node:
    match node:
        case Bitmap() if node.file:
            return node._replace(data=_scaled(node.data, ceil(scale * node.area.width), dpi))
        case Group():
            inner = scale * node.matrix.scale
            children = tuple(_scaled_node(each, inner, dpi) for each in node.children)
            return node._replace(children=children)
        case Figure() if node.has_bitmap:
            children = tuple(_scaled_node(each, scale, dpi) for each in node.children)
            return replace(node, children=children)
    return node


def placed_figure(art: Art, dpi: int) -> Group:
    """A mark's figure in its place, with its pictures as a file stores them."""
    return Group((_scaled_node(art.figure, art.scale, dpi),), art.matrix)
