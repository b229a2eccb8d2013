"""Prints figures, and reads the colors back from a picture of the page."""

import pypdfium2

from printkit import Printable, art
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Stack
from printkit.document.pages import Page
from printkit.user_pictures import block_from_bytes

SIDE = 200
PAPER = f"{SIDE + 10}x{SIDE + 10}pt"
RED, GREEN, BLUE = (255, 0, 0), (0, 128, 0), (0, 0, 255)
WHITE, BLACK, INK, ACCENT = (255, 255, 255), (0, 0, 0), (17, 17, 17), (194, 65, 12)


def svg(body, root='viewBox="0 0 200 200"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {root}>{body}</svg>".encode()


def figure(body, root='viewBox="0 0 200 200"'):
    return block_from_bytes(svg(body, root), "map.svg").args[0]


def drawn(body, root='viewBox="0 0 200 200"'):
    """A block that prints one unit to the point."""
    return art.illustration(figure(body, root), SIDE, (0, 0))


def printable(*blocks):
    """A page for each block, which starts at the paper's top left corner."""

    def pages(paper):
        frame = paper._replace(left=0, top=0, width=SIDE, height=SIDE)
        return [Page(frame, frame.look(1), Stack((block,))) for block in blocks]

    return Printable(Job("Figures", "figures", pages))


def pdf_of(*blocks, **options):
    return printable(*blocks).render(paper=PAPER, **options)


def picture(pdf, at=0, scale=1):
    return pypdfium2.PdfDocument(pdf)[at].render(scale=scale).to_pil().convert("RGB")


def wrong_colors(image, expected, tolerance=10):
    """The points that lack the color expected of them, with the color that they have."""
    found = {point: image.getpixel(point) for point in expected}
    return {
        point: color
        for point, color in found.items()
        if max(abs(a - b) for a, b in zip(color, expected[point], strict=True)) > tolerance
    }
