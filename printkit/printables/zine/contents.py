"""A zine's contents: a map where it is a season of races, and else a list with pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit import art
from printkit.document import links, theme
from printkit.document.drawing.figures import Figure
from printkit.document.layout.blocks import Block, Column, Table, Text, Width
from printkit.document.pages import Page, Sheet, scales
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.courses import Course
from printkit.printables import parts
from printkit.printables.scrib_doon import race_parts
from printkit.printables.zine import season_map
from printkit.printables.zine.season_map import MapStop
from printkit.words import Phrase

_TITLE = Phrase("Contents")
_FEWEST_STOPS = 6
_THUMBNAIL = Width(62)
_THUMBNAIL_HEIGHT = 32
# A list of fewer entries leaves its spare room to notes, and one of more has no pictures.
_FEW_ENTRIES, _MANY_ENTRIES = 6, 24


class ContentsLine(NamedTuple):
    """A page that the contents list."""

    title: str
    page: int
    picture: Figure | None = None
    course: Course | None = None
    """Of a solo race."""


def _thumbnail(entry: ContentsLine) -> Block | str:
    if not entry.picture:
        return ""
    return art.illustration(entry.picture, _THUMBNAIL_HEIGHT, art.BOTTOM, alt="")


def _list(frame: Frame, entries: Sequence[ContentsLine], is_roomy: bool) -> Table:
    words = frame.words
    title_style, number_style = (
        (theme.FIGURE, theme.TAG) if is_roomy else (theme.ENTRY, theme.NUMBER)
    )
    titles = tuple(Text(each.title, title_style, link=links.to_page(each.page)) for each in entries)
    numbers = tuple(str(entry.page) for entry in entries)
    columns = [
        Column(
            words.in_context("a column's head", "Page"),
            numbers,
            Width(28, natural=True),
            number_style,
        ),
        Column(words("What is there"), titles, align="left"),
    ]
    if is_roomy and any(entry.picture for entry in entries):
        columns.append(Column("", tuple(map(_thumbnail, entries)), _THUMBNAIL))
    return Table(words(_TITLE), tuple(columns), grow=1 if len(entries) > _FEW_ENTRIES else 0)


def _signpost(entry: ContentsLine) -> Block:
    number = Text(str(entry.page), theme.INDEX, "right")
    title = Text(entry.title, theme.SUBHEADING, link=links.to_page(entry.page))
    return parts.beside(number, 14, title, gap=4)


def _map(
    frame: Frame, entries: Sequence[ContentsLine], welcome: Sequence[Block], seed: str
) -> Page | None:
    """The contents as a season's map, if the zine has the races for one and the page has room."""
    stops = [
        MapStop(entry.course, art.vignette(race_parts.scene(entry.course)), entry.page)
        for entry in entries
        if entry.course and frame.theme.scenes
    ]
    if parts.narrow(frame) or not _FEWEST_STOPS <= len(stops) <= season_map.MOST_STOPS:
        return None
    on_the_map = {stop.page for stop in stops}
    others = [_signpost(entry) for entry in entries if entry.page not in on_the_map]
    scene = art.landscape(seed)
    words, title = frame.words, frame.words(_TITLE)
    count, unit = str(len(stops)), words.plural("race", "races", len(stops))
    blocks = [
        parts.masthead(frame, title, words("The Season"), count, unit, scene=scene, compact=True),
        *welcome,
        season_map.season_map(words, stops, frame.width),
    ]
    if others:
        blocks.append(parts.section(words("In the pits"), parts.grid(others, season_map.ACROSS, 2)))
    return Sheet(title, blocks, key="contents").single(frame, scales(frame))


def pages(
    frame: Frame, entries: Sequence[ContentsLine], welcome: Sequence[Block], seed: str
) -> list[Page]:
    if page := _map(frame, entries, welcome, seed):
        return [page]
    title, kicker = frame.words(_TITLE), frame.words("In this zine")
    head = parts.masthead(frame, kicker, title, scene=art.landscape(seed), compact=True)
    if not parts.narrow(frame) and len(entries) <= _MANY_ENTRIES:
        # Pictures and large type are not worth a second page.
        roomy = Sheet(title, [head, *welcome, _list(frame, entries, is_roomy=True)], key="contents")
        if page := roomy.single(frame, scales(frame)):
            return [page]
    blocks = [head, *welcome, _list(frame, entries, is_roomy=False)]
    again = parts.continued(frame.words, title)
    return Sheet(title, blocks, again=again, key="contents").fit(frame)
