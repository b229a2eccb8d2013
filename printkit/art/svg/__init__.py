"""SVG, for printkit's own art and for users' files: bytes in, a Figure out.

Plain shapes and paths stay in vectors. Any other file is handed to resvg, once its size on paper
and its theme are known.

elements  the XML, and the limits on it
css       style sheets and style attributes, as plain attributes
values    numbers, lengths, colors and transforms
plain     the short list of what is kept in vectors
outlines  its shape elements as paths
path_data what a path element draws
markup    any other file, made safe for resvg and freed of what resvg draws wrongly
drawio    draw.io's HTML labels as SVG text
fonts     the theme's fonts, in the form that resvg needs
painting  the markup as a PNG
"""

from collections.abc import Callable

from printkit.art.svg import elements, plain
from printkit.document.drawing.figures import Figure


def read_svg(
    data: bytes, name: str = "The picture", ready_bitmap: Callable[[bytes], bytes] = bytes
) -> Figure:
    """The figure that an SVG file shows, sized in pixels. Errors call the file `name`.

    `ready_bitmap` checks a picture that the file embeds, and gives it as a PNG or JPEG in sRGB.
    """
    with elements.naming(name):
        root = elements.parse(data)
        title = " ".join((root.findtext("title") or root.get("aria-label", "")).split())
        try:
            size, nodes = plain.read(root)
        except plain.NotPlain:
            from printkit.art.svg import markup

            size, nodes = markup.read(root, name, ready_bitmap)
    return Figure(*size, title, nodes)
