"""What a page gains by being bound: room at the spine, and its number."""

from printkit.document.layout.blocks import Stack, Text
from printkit.document.pages import Page
from printkit.document.sizes import MM, Frame, Size
from printkit.document.theme import HEAD

GUTTER = 4 * MM
_NUMBER_HEIGHT = 13.0


def inner(frame: Frame, gutter: float) -> Frame:
    """A frame that leaves room for the spine and the page number."""
    return frame._replace(
        width=frame.width - gutter / frame.zoom, height=frame.height - _NUMBER_HEIGHT, bound=True
    )


def within(frame: Frame, room: Size) -> Frame:
    """The frame cut down to the room, in its middle."""
    room = Size(min(room.width, frame.width), min(room.height, frame.height))
    return frame._replace(
        left=frame.left + frame.zoom * (frame.width - room.width) / 2,
        top=frame.top + frame.zoom * (frame.height - room.height) / 2,
        width=room.width,
        height=room.height,
    )


def is_right_page(number: int) -> bool:
    return number % 2 == 1


def off_the_spine(page: Page, number: int, gutter: float) -> Page:
    """The page moved clear of the spine. A left page is so already, by its narrower frame."""
    if not is_right_page(number):
        return page
    return page._replace(frame=page.frame._replace(left=page.frame.left + gutter))


def numbered(page: Page, number: int) -> Page:
    """The page with its number at the outer corner, unless a picture or someone's PDF fills it."""
    if page.foreign or page.art:
        return page
    frame = page.frame._replace(height=page.frame.height + _NUMBER_HEIGHT)
    corner = Text(str(number), HEAD, "right" if is_right_page(number) else "left", ornament=True)
    return page._replace(frame=frame, body=Stack((page.body, corner), 2, grow=1))
