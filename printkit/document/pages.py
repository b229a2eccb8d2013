"""Pages, the document that they make, and how a sheet's blocks fill them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from printkit.batches import MOST_IN_A_BATCH, in_batches
from printkit.document import links
from printkit.document.drawing.marks import Mark
from printkit.document.foreign import Foreign, Hotspot
from printkit.document.inks import RGB, Inks
from printkit.document.layout import legend
from printkit.document.layout.blocks import Blank, Block, Stack, Text
from printkit.document.layout.boxes import Box
from printkit.document.layout.engine import lay
from printkit.document.layout.enlarging import Enlarged
from printkit.document.layout.measure import TooSmallError
from printkit.document.layout.pager import pages_of
from printkit.document.layout.splitting import Space, least
from printkit.document.plans import Plan, Reach
from printkit.document.play import Play
from printkit.document.sizes import EDGE, Frame, Size
from printkit.document.theme import GAP, LABEL, Look, Theme
from printkit.words import Phrase

THIS_PAGE = "{page}"
"""A key that stands for the page, for blanks that are there only because it had room."""
PRINT_DPI, SCREEN_DPI = 300, 160
"""What a photograph needs on paper, and on a screen."""
_ANY_SHEET = "sheet"
_SPARE_LINES = 3
# Type is at its full size on a page this wide, and shrinks evenly toward a page of no width.
_FULL_WIDTH = 532
_SCALE_AT_NO_WIDTH = 0.62
_STEPS = (1.08, 1, 0.93, 0.86)
# A zine's sheets lie side by side, so none is enlarged to fill its page.
_BOUND_STEPS = tuple(min(step, 1) for step in _STEPS)
_FOOT_GAP = 4.0
# Evening out takes several passes, and a long run has only its last page to gain from it.
_FEW_PAGES = 8
# A batch of pages pushes its first boxes out of `lay`'s own cache before they are written,
# and a writer that looks ahead starts the next batch early.
_lay_page = lru_cache(maxsize=2 * MOST_IN_A_BATCH)(lay)


class PageArt(NamedTuple):
    """Art behind a whole page: `draw(size, reach, look, *args)` gives its marks."""

    alt: str | Phrase
    draw: Callable[..., Iterable[Mark]]
    args: tuple[Hashable, ...] = ()
    reach: Reach | None = None
    """Known only once the page has its place on the paper."""


class Page(NamedTuple):
    """One page: its blocks, its place in a sheet, and what writers need to know of it."""

    frame: Frame
    look: Look
    body: Block
    title: str | Phrase = ""
    """A user's text, or a Phrase. Only a sheet's first page has one."""
    facing: bool = False
    """Wants the next page beside it, as a spread."""
    foreign: Foreign | None = None
    role: Literal["puzzle", "key"] | None = None
    """A key gives the puzzles away, so the two are kept apart on paper."""
    sheet: str = _ANY_SHEET
    """The key of the sheet that it is part of, with which its blanks' names start."""
    number: int = 1
    """Its place in that sheet."""
    art: PageArt | None = None
    hotspots: tuple[Hotspot, ...] = ()
    place: int = 0
    """Its place in the whole document, from 1, once that is being written."""
    play: Callable[[], Play] | None = None
    """On a sheet's first page: which game it is, and how a screen does its sums."""
    public: bool = False
    """It is known to hold no secret, so a shop's preview may show it."""

    @property
    def bookmark(self) -> str:
        """Its title, worded."""
        return self.frame.words.of(self.title)

    @property
    def targets(self) -> list[str]:
        """The links that lead to it."""
        own = [links.to_page(self.place)]
        return [*own, links.to_sheet(self.sheet)] if self.number == 1 else own

    def art_marks(self) -> tuple[Mark, ...]:
        if not self.art:
            return ()
        return tuple(self.art.draw(self.frame.size, self.art.reach, self.look, *self.art.args))

    def enlarged(self) -> "Page":
        """The page as the writers take it, which differs only in large print."""
        if not self.look.theme.large_print:
            return self
        look = replace(self.look, zoom=self.frame.zoom)
        body = Enlarged(self.body, self.frame.width)
        return self._replace(frame=self.frame.enlarged(), look=look, body=body)

    def box(self, slack: float = 0) -> Box:
        """The page laid out, leaving `slack` unused where it can."""
        return _lay_page(self.body, self.frame.width, self.look, self.frame.height - slack)


def laid_ahead(pages: Iterable[Page]) -> Iterator[Page]:
    """The same pages, laid out a batch at a time for a writer that will ask for their boxes."""
    return (page for page, _ in in_batches((page, page.box()) for page in pages))


class Document(Struct, frozen=True):
    """Pages in a theme, ready for a writer, with the plan that puts them on paper."""

    title: str
    size: Size
    pages: Callable[[], Iterable[Page]]
    """Makes the pages one by one, so that a long run is never all in memory."""
    theme: Theme
    plan: Plan | None = None
    flip: str | None = None
    """The duplex flip that its backs are made for."""
    author: str = ""
    margin: float = EDGE
    """What the printer cannot reach."""
    one_sided: bool = False
    """No page may print on the back of another."""
    most_pixels: int | None = None
    """On a picture's longer side, unless the user chooses its resolution."""
    transparent: bool = False
    """Its pictures are clear where a page has no ink."""
    play: Callable[[], Play] | None = None
    """For a file whose sheets make one game, such as a zine."""
    english_title: str = ""
    details: object = None
    """Its job's. With `english_title`, they find its saved games in every edition."""
    inks: Inks = RGB
    picture_dpi: int = PRINT_DPI
    """Users' photographs are scaled down to this."""

    def with_reach(self, page: Page, at: int) -> Page:
        """The page at this place in the document, with its art told how far it may go."""
        if not page.art:
            return page
        plan = self.plan or Plan(self.size, ())
        return page._replace(art=page.art._replace(reach=plan.reach(at, self.size, self.margin)))


def one_sheet(key: str, pages: Iterable[Page]) -> list[Page]:
    """Pages that were made apart, as the pages of one sheet."""
    return [page._replace(sheet=key, number=number) for number, page in enumerate(pages, 1)]


def playable(pages: Sequence[Page], play: Callable[[], Play]) -> list[Page]:
    """The pages of one sheet, with what a screen needs to save it and do its sums."""
    return [pages[0]._replace(play=play), *pages[1:]]


def notes(label: str, lines: int = 2, grow: float = 1, key: str = "notes") -> Block:
    """Ruled lines to write on, under a label."""
    ruled = Blank(label, shape="ruled", lines=lines, grow=1, key=key)
    return Stack((Text(label, LABEL), ruled), gap=0, keep=True, grow=grow)


def scales(frame: Frame, steps: Sequence[float] = ()) -> list[float]:
    """The type scales to try on a page of this size, largest first."""
    steps = steps or (_BOUND_STEPS if frame.bound else _STEPS)
    base = min(1.0, _SCALE_AT_NO_WIDTH + (1 - _SCALE_AT_NO_WIDTH) * frame.width / _FULL_WIDTH)
    return [round(base * step, 3) for step in steps]


class Sheet(Struct, frozen=True):
    """Blocks that belong together, on as many pages as they need."""

    title: str | Phrase
    blocks: Iterable[Block]
    footer: Block | None = None
    again: Callable[[int], Block] | None = None
    """Heads every page after the first, given its number."""
    gap: float = GAP
    ruled: bool = True
    """A page with room left, and a growth of less than 1 in all, gets lines for notes."""
    onward: Block | None = None
    """The footer of every page that `fit` follows with another."""
    key: str = _ANY_SHEET

    def _room(self, frame: Frame, look: Look) -> float:
        if not self.footer:
            return frame.height
        return frame.height - (lay(self.footer, frame.width, look).height + _FOOT_GAP * look.scale)

    def _break(self, frame: Frame, look: Look, room: float) -> Iterator[list[Block]]:
        space = Space(frame.width, room, look, self.gap)
        return pages_of(self.blocks, space, running_head=self.again)

    def _page(self, frame: Frame, look: Look, blocks: list[Block], number: int) -> Page:
        body = Stack(tuple(blocks), self.gap, grow=1)
        if self.ruled and sum(block.grow for block in blocks) < 1:
            spare = notes(frame.words("Notes"), _SPARE_LINES, key=f"{THIS_PAGE}/notes")
            filled = Stack((*blocks, spare), self.gap, grow=1)
            if lay(filled, frame.width, look).height <= self._room(frame, look):
                body = filled
        if self.footer:
            boxes = (lay(block, frame.width, look) for block in blocks)
            body = Stack((body, legend.footer_under(boxes, self.footer)), _FOOT_GAP, grow=1)
        title = self.title if number == 1 else ""
        return Page(frame, look, body, title, sheet=self.key, number=number)

    def flow(self, frame: Frame, scale: float) -> Iterator[Page]:
        """Pages at one scale, made as they are asked for."""
        look = frame.look(scale)
        for number, blocks in enumerate(self._break(frame, look, self._room(frame, look)), 1):
            yield self._page(frame, look, blocks, number)

    def _on_one_page(self, blocks: list[Block], frame: Frame, look: Look) -> list[Box] | None:
        """The blocks laid out, or None as soon as one does not fit the page."""
        boxes: list[Box] = []
        used = 0.0
        try:
            room = self._room(frame, look)
            for block in blocks:
                box = lay(block, frame.width, look)
                used += box.height
                if used + self.gap * look.scale * len(boxes) > room:
                    return None
                boxes.append(box)
        except TooSmallError:
            return None
        return boxes

    def single(self, frame: Frame, tries: Iterable[float]) -> Page | None:
        """One page at the first scale that allows it, with every word whole if any scale can."""
        blocks = list(self.blocks)
        with_broken_words = None
        for look in map(frame.look, tries):
            boxes = self._on_one_page(blocks, frame, look)
            if boxes is None:
                continue
            if not any(box.cramped for box in boxes):
                return self._page(frame, look, blocks, 1)
            with_broken_words = with_broken_words or self._page(frame, look, blocks, 1)
        return with_broken_words

    def _count(self, frame: Frame, look: Look, room: float) -> float:
        """How many pages it takes; endless where it cannot be set."""
        try:
            return sum(1 for _ in self._break(frame, look, room))
        except TooSmallError:
            return inf

    def _cost(self, frame: Frame, look: Look) -> tuple[float, bool]:
        """How many pages it takes, and whether a word is broken."""
        count, cramped = 0, False
        try:
            for blocks in self._break(frame, look, self._room(frame, look)):
                count += 1
                cramped = cramped or any(lay(each, frame.width, look).cramped for each in blocks)
        except TooSmallError:
            return inf, True
        return count, cramped

    def fit(self, frame: Frame, tries: Sequence[float] = (), *, even: bool = True) -> list[Page]:
        """The fewest pages, at the largest scale that gives them. `even` fills them alike."""
        tries = tries or scales(frame)
        if page := self.single(frame, tries):
            return [page]

        going_on = replace(self, footer=self.onward or self.footer)
        # Every page leaves room for the higher of the two footers.
        tighter = min(self, going_on, key=lambda each: each._room(frame, frame.look(tries[0])))
        costs = {look: tighter._cost(frame, look) for look in map(frame.look, tries)}
        look = min(costs, key=costs.__getitem__)
        fewest, _ = costs[look]
        room = tighter._room(frame, look)
        if even and fewest <= _FEW_PAGES and not frame.theme.large_print:
            room = least(lambda lower: self._count(frame, look, lower) <= fewest, room / 2, room)

        *earlier, last = self._break(frame, look, room)
        pages = [going_on._page(frame, look, each, at) for at, each in enumerate(earlier, 1)]
        return [*pages, self._page(frame, look, last, len(earlier) + 1)]
