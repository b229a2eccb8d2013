"""A zine's pages in reading order: its entries, spaced, padded and numbered between the covers."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from printkit.document.jobs import PageRun
from printkit.document.layout.blocks import NOTHING, Text
from printkit.document.pages import Page
from printkit.document.play import Play
from printkit.document.sizes import MM, Frame, Size
from printkit.document.text.direction import isolated
from printkit.errors import PrintkitError
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.impose.folding import MINI_PAGES
from printkit.inputs.zine import ZineFile
from printkit.inputs.zine_keys import MAX_PAGES
from printkit.printables import credits
from printkit.printables.zine import (
    colophon,
    entries,
    filler_pages,
    lengths,
    page_order,
    pocket,
    pocket_refusal,
    references,
    spine_and_numbers,
)
from printkit.printables.zine.contents import ContentsLine
from printkit.printables.zine.cover_text import CoverText, blurb_pages
from printkit.printables.zine.covers import BackCoverFullError, covers
from printkit.printables.zine.fonts_and_pictures import font_families, picture_on
from printkit.printables.zine.full_page_pictures import note_coarse_pages
from printkit.printables.zine.page_kinds import ZineContext
from printkit.printables.zine.page_makers import PageMakers
from printkit.printables.zine.page_order import BoundPage, Sections
from printkit.printables.zine.sources import CAMPAIGN, SEASON_RACES
from printkit.user_pictures import note_coarse_pictures
from printkit.words import ENGLISH

_LEAST_TOP = 2 * MM

_CONTENTS, _COLOPHON = "contents", "colophon"
_ABOUT_THE_OTHERS = (_CONTENTS, _COLOPHON)
# A page's number can change a text's length, and so other numbers. That seldom takes three rounds.
_MOST_ROUNDS = 6
_MOST_REPRINTS_ON_A_BACK = 3


class Binding:
    """Reads every file that a zine names when it is made, and lays pages out when asked."""

    def __init__(
        self, source: ZineFile, seed: str, rules: Ruleset, mini: bool, page_count: int | None = None
    ) -> None:
        self.source = source
        self._is_pocket_sized = self._mini = mini
        lang = str(source.style.get("lang", ENGLISH.lang))
        self._zine = ZineContext(source.folder, seed, rules, lang, source.welcome)
        self._kinds = {entry.kind for entry in source.entries}
        self._asked_length = self._length = lengths.asked_for(source, page_count, mini)
        self._runs: list[PageRun] = []
        self._blurb_inside = False
        """The back cover is too small for its own words in large print."""
        self._first_number = 2 if source.covers else 1
        self._cover_count = 2 if source.covers else 0
        self._public = entries.public(source.entries, source.covers)
        self.pages = lru_cache(maxsize=1)(self._pages)
        """Keeps the last layout, which a PDF and its HTML share."""
        self._makers = PageMakers(source, self._zine, mini)
        self.inner_seeds = tuple(self._zine.inner_seeds)

    def _lay_out(self, frame: Frame, sections: Sections, wanted: Callable[[str], bool]) -> None:
        """Fills in the sections of the entries whose kinds are `wanted`."""
        problems = self.source.problems()
        room = MAX_PAGES
        for at, entry in enumerate(self.source.entries):
            if room < 0 or not wanted(entry.kind):
                continue
            background = self._makers.backgrounds.get(at)
            with problems.at(entry.place):
                made = self._makers.by_entry[at](background.room(frame) if background else frame)
                sections[at] = [
                    page._replace(public=self._public[at] and page.role != "key")
                    for page in islice(made, room + 1)
                ]
                room -= len(sections[at])
                if room < 0:
                    raise PrintkitError(
                        f"This takes the zine past {MAX_PAGES} pages.", "Split it into two zines."
                    )
                if background:
                    background.check(sections[at])
        problems.report()

    def _in_order(self, frame: Frame, sections: Sections, credits: list[Page]) -> list[BoundPage]:
        """All that lies between the covers, filled up to its length, and then what is left loose.

        A mini zine is one sheet, so its key is loose, and its `credits` if it has no room for them.
        """
        source, zine = self.source, self._zine
        ids = source.fillers
        if ids is None:
            ids = tuple(filler_pages.usual(zine.featured.main_game, "notes" in self._kinds))
        unused = filler_pages.fillers(frame, ids, zine.seed, repeats=not source.is_makers)
        loose = [
            BoundPage(page, at, is_loose=True)
            for at, section in enumerate(sections)
            for page in section
            if self._mini and page.role == "key"
        ]
        if loose:
            sections = [[page for page in each if page.role != "key"] for each in sections]
        row = page_order.spaced(sections, unused, self._first_number, self._mini)
        ending = [BoundPage(page, name=_COLOPHON, why="for the credits") for page in credits]
        if self._blurb_inside:
            about = blurb_pages(frame, frame.words.of(source.blurb), source.licence)
            ending[:0] = [BoundPage(page, name="blurb", why="for the back") for page in about]
        if self._mini and len(row) + len(ending) + self._cover_count > MINI_PAGES:
            loose, ending = [*loose, *(each._replace(is_loose=True) for each in ending)], []
        lacking, why = lengths.lacking(len(row) + len(ending) + self._cover_count, self._length)
        padding = [page_order.added(each, why) for each in islice(unused, lacking)]
        # With no covers of ours, a last entry of one page is the back cover, and stays last.
        taken = [len(section) for section in sections if section]
        has_own_back = not source.covers and len(taken) > 1 and taken[-1] == 1
        end = len(row) - 1 if has_own_back else len(row)
        return [*row[:end], *padding, *ending, *row[end:], *loose]

    def _listed(self, page: Page, number: int) -> ContentsLine:
        course = None
        if page.role == "puzzle":
            raced = (each for run in self._zine.solo_runs for each in run.courses)
            course = next((each for each in raced if page.sheet.endswith(each.id)), None)
        return ContentsLine(page.bookmark, number, picture_on(page), course)

    def _credits(self, frame: Frame, pages: list[Page]) -> list[str]:
        """The sentences that credit the games, and the fonts on these pages."""
        closing = colophon.MADE_WITH if self.source.is_makers else credits.UNOFFICIAL
        fonts = credits.of_fonts(frame.words, font_families(pages, frame.theme))
        return [*self._zine.featured.credits(frame.words, closing), fonts]

    def _note_order(self, frame: Frame, row: list[BoundPage], has_colophon: bool) -> None:
        """Notes this order of pages for the contents, the references and any colophon."""
        zine, pages = self._zine, [each.page for each in row]
        zine.listed = [
            self._listed(each.page, number)
            for number, each in enumerate(row, self._first_number)
            if each.page.bookmark and each.entry is not None and not each.is_loose
        ]
        zine.targets = references.targets(row, self.source.entries, self._first_number)
        if has_colophon:
            reprints = colophon.reprints(frame.words, pages, self._first_number)
            seed = frame.words("Seed {seed}.", seed=isolated(zine.seed))
            # The covers' words are set in fonts that the colophon's own page has too.
            own = colophon.pages(
                frame, colophon.Colophon(), [Text(frame.words.of(self.source.title))]
            )
            zine.colophon = colophon.Colophon(self._credits(frame, pages + own), reprints or [seed])

    def _inside(self, frame: Frame, adds_colophon: bool) -> list[BoundPage]:
        """The pages in order, laid out until the numbers that they print are those they have."""
        zine = self._zine
        zine.targets = None
        sections: Sections = [[] for _ in self.source.entries]
        self._lay_out(frame, sections, lambda kind: kind not in _ABOUT_THE_OTHERS)
        # These print page numbers, so they are laid out again once those are known.
        late = self._kinds & {*_ABOUT_THE_OTHERS, SEASON_RACES}
        if zine.refers:
            late.add("text")
        if not late and not adds_colophon:
            return self._in_order(frame, sections, [])
        # The contents and the colophon take one page each, as a first guess.
        for at, entry in enumerate(self.source.entries):
            if entry.kind in _ABOUT_THE_OTHERS:
                title = frame.words(colophon.TITLE) if entry.kind == _COLOPHON else ""
                sections[at] = [Page(frame, frame.look(1), NOTHING, title)]
        row = self._in_order(frame, sections, [])
        for _ in range(_MOST_ROUNDS):
            self._note_order(frame, row, adds_colophon or _COLOPHON in self._kinds)
            self._lay_out(frame, sections, lambda kind: kind in late)
            added = colophon.pages(frame, zine.colophon) if adds_colophon else []
            before, row = row, self._in_order(frame, sections, added)
            if [each.entry for each in before] == [each.entry for each in row]:
                return row
        raise PrintkitError(
            "A page's number keeps changing the length of the text that refers to it.",
            "Add or cut a line of that text.",
        )

    def _covers(self, frame: Frame, inside: list[Page], has_credits: bool) -> tuple[Page, Page]:
        """The front and back, laid out twice: to find their fonts, and then to credit them."""
        source, featured = self.source, self._zine.featured
        words = frame.words
        reprints = []
        if has_credits and source.is_makers:
            reprints = colophon.reprints(words, inside, self._first_number)
        if len(reprints) > _MOST_REPRINTS_ON_A_BACK and not self._mini:
            raise BackCoverFullError
        text = CoverText(
            words.of(source.title),
            words.of(source.subtitle),
            words("by {author}", author=isolated(source.author)) if source.author else "",
            words.of(source.about) or " · ".join(featured.game_names(words)),
            self._zine.seed,
            folds=self._mini,
            blurb=words.of(source.blurb),
            licence=source.licence,
            over_art=source.cover_title,
            place=source.title_place,
            align=source.title_align,
            color=source.title_color,
            says_again=has_credits and not reprints,
        )
        if self._blurb_inside:
            text = text._replace(blurb="", licence="")
        own = self._makers.own_covers.get("cover"), self._makers.own_covers.get("back")
        poster = CAMPAIGN if CAMPAIGN in self._kinds else featured.main_game
        if has_credits:
            first = covers(frame, text._replace(credits=self._credits(frame, [])), poster, *own)
            text = text._replace(credits=(*self._credits(frame, [*inside, *first]), *reprints))
        return covers(frame, text, poster, *own)

    def _roomier(self, inner: Frame, whole: Frame) -> Iterator[Frame]:
        """Frames for a mini zine that overflows: without scenes, then without page numbers too."""
        plain = inner._replace(theme=replace(inner.theme, scenes=False))
        yield plain
        if _CONTENTS not in self._kinds and not self._zine.refers:
            # Every panel's top lies on the sheet's middle fold, which a printer can reach.
            gain = whole.top - _LEAST_TOP
            yield plain._replace(top=_LEAST_TOP, height=whole.height + gain)

    def _length_of(self, row: list[BoundPage]) -> int:
        return sum(not each.is_loose for each in row) + self._cover_count

    def _fitted(self, inner: Frame, whole: Frame, adds_colophon: bool) -> list[BoundPage]:
        """The inside, which in a mini zine gives up what it must to fit the sheet."""
        row = self._inside(inner, adds_colophon)
        for roomier in self._roomier(inner, whole) if self._mini else ():
            if self._length_of(row) > MINI_PAGES:
                inner, row = roomier, self._inside(roomier, adds_colophon)
        if self._mini and self._makers.pocket_race and self._length_of(row) > MINI_PAGES:
            # The last resort, as for an edition whose sentences are longer.
            shorter = pocket.pages(inner, self._makers.pocket_race, sheds=True)
            row = self._in_order(inner, [[page._replace(public=True) for page in shorter]], [])
        return row

    def _runs_of(self, row: list[BoundPage]) -> list[PageRun]:
        bound = [each for each in row if not each.is_loose]
        runs = page_order.page_runs(bound, self.source.entries, self._first_number)
        length = self._length_of(row)
        if self.source.covers:
            runs = [PageRun(1, 1, "front cover"), *runs, PageRun(length, 1, "back cover")]
        return runs + page_order.page_runs(row[len(bound) :], self.source.entries, length + 1)

    def page_runs(self) -> list[PageRun]:
        """What was on a maker's pages when they were last laid out."""
        return self._runs if self.source.is_makers else []

    def play(self) -> Play:
        from printkit.printables.zine import season_sums

        # Its title in English, so that a saved game opens in any edition.
        play = season_sums.zine(ENGLISH.of(self.source.title), self._zine.seed)
        return play._replace(spares=filler_pages.spares())

    def _whole(self, frame: Frame, at_folds: float) -> tuple[Frame, float]:
        """The frame with what it wins back at a fold, and the width that the spine takes of it."""
        if self._mini:
            higher = frame._replace(top=frame.top - at_folds, height=frame.height + at_folds)
            return higher, -at_folds
        return frame, spine_and_numbers.GUTTER - at_folds

    def _bind_for(self, frame: Frame) -> None:
        """Starts a layout. Large print takes the pages that it needs, and is never a mini."""
        is_large = frame.theme.large_print
        self._mini, self._blurb_inside = self._is_pocket_sized and not is_large, False
        self._length = lengths.ZineLength(None, is_mini=False) if is_large else self._asked_length

    def room_in(self, frame: Frame, at_folds: float) -> Size:
        """The most that an inside page can be laid out in."""
        self._bind_for(frame)
        inner = spine_and_numbers.inner(*self._whole(frame, at_folds))
        return Size(inner.width, inner.height)

    def _pages(self, frame: Frame, at_folds: float = 0, room: Size | None = None) -> list[Page]:
        """Every page in reading order. Those that a mini zine leaves loose follow its back.

        Pages may come `at_folds` nearer to a fold than the frame does. In the same `room`, the
        inside pages are the same on any paper.
        """
        self._bind_for(frame)
        source = self.source
        if source.is_makers:
            frame = frame._replace(theme=replace(frame.theme, words=frame.words.under_colophon()))
        lacks_colophon = source.is_makers and _COLOPHON not in self._kinds
        owes_credit = lacks_colophon and not source.covers and bool(self._zine.featured.games)
        try:
            pages = self._bound(frame, at_folds, room, adds_colophon=owes_credit)
        except BackCoverFullError:
            is_large = frame.theme.large_print
            if not is_large and not (lacks_colophon and self._zine.featured.games):
                raise
            self._blurb_inside = is_large and bool(source.blurb or source.licence)
            pages = self._bound(frame, at_folds, room, adds_colophon=_COLOPHON not in self._kinds)
        if source.folder.used:
            note_coarse_pictures(pages)
            note_coarse_pages(pages)
        return pages

    def _bound(
        self, frame: Frame, at_folds: float, room: Size | None, *, adds_colophon: bool
    ) -> list[Page]:
        whole, gutter = self._whole(frame, at_folds)
        inner = spine_and_numbers.inner(whole, gutter)
        # The pocket game is six panels on any paper, and needs all the room that each one has.
        if room and not self._makers.pocket_race:
            inner = spine_and_numbers.within(inner, room)
        row = self._fitted(inner, whole, adds_colophon)
        self._runs = self._runs_of(row)
        if self._mini and self._makers.pocket_race and self._length_of(row) > MINI_PAGES:
            raise pocket_refusal.refusal_on(
                row[0].page.frame, self._zine.seed, self._zine.rules, at_folds > 0
            )
        lengths.check(self._length_of(row), self._length, self._runs, is_narrowed=at_folds > 0)
        inside, loose = [], [each.page for each in row if each.is_loose]
        for number, each in enumerate(row[: len(row) - len(loose)], self._first_number):
            page = spine_and_numbers.off_the_spine(each.page, number, gutter)
            if page.frame.height < whole.height and each.name != filler_pages.BLANK:
                page = spine_and_numbers.numbered(page, number)
            background = self._makers.backgrounds.get(each.entry)
            inside.append(background.behind(page) if background else page)
        if not self.source.covers:
            return [*inside, *loose]
        has_credits = not adds_colophon and _COLOPHON not in self._kinds
        front, back = self._covers(frame, [*inside, *loose], has_credits)
        return [front._replace(public=True), *inside, back, *loose]
