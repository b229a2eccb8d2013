"""A zine's pages in reading order: its entries, spaced, padded and numbered between the covers."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from printkit.document.jobs import Pages
from printkit.document.pages import Page
from printkit.document.play import Play
from printkit.document.sizes import MM, Frame
from printkit.document.text.direction import isolated
from printkit.errors import PrintkitError, refusal
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.scrib_doon.solo import Race
from printkit.impose.folding import MINI_PAGES, SHEET_PAGES
from printkit.inputs.zine import MAX_PAGES, ZineFile
from printkit.printables import credits
from printkit.printables.zine import entries, pocket, pocket_refusal, spine_and_numbers
from printkit.printables.zine.contents import ContentsLine
from printkit.printables.zine.covers import CoverText, covers
from printkit.printables.zine.filler_pages import fillers
from printkit.printables.zine.fonts_and_pictures import font_families, picture_on
from printkit.printables.zine.full_page_pictures import FullPicture, note_coarse_pages
from printkit.printables.zine.page_kinds import ZineContext
from printkit.printables.zine.sources import POCKET
from printkit.user_pictures import note_coarse_pictures
from printkit.words import ENGLISH

_LEAST_TOP = 2 * MM

Sections = list[list[Page]]
"""Each entry's pages."""


class Binding:
    """Reads every file that a zine names when it is made, and lays pages out when asked."""

    def __init__(self, source: ZineFile, seed: str, rules: Ruleset, mini: bool) -> None:
        self.source = source
        self._mini = mini
        lang = str(source.style.get("lang", ENGLISH.lang))
        self._zine = ZineContext(source.folder, seed, rules, lang, source.welcome)
        self._has_contents = any(entry.kind == "contents" for entry in source.entries)
        self._first_number = 2 if source.covers else 1
        self._cover_count = 2 if source.covers else 0
        self._public = entries.public(source.entries, source.covers)
        self._makers: list[Pages] = []
        self._own_covers: dict[str, FullPicture] = {}
        self._pocket_race: Race | None = None
        self._read()
        self.inner_seeds = tuple(self._zine.inner_seeds)

    def _read(self) -> None:
        source, forms = self.source, entries.page_forms()
        problems = source.problems()
        for entry in source.entries:
            with problems.at(entry.place):
                if entry.kind == POCKET:
                    self._makers.append(self._pocket_game())
                else:
                    self._makers.append(entries.prepare(entry, forms[entry.kind], self._zine))
        for key, path in (("cover", source.cover), ("back", source.back)):
            if path:
                with problems.at(key, key):
                    self._own_covers[key] = FullPicture.read(path, source.crop)
        problems.report()

    def _pocket_game(self) -> Pages:
        race = self._pocket_race = pocket.race_for(self._zine.seed, self._zine.rules)
        self._zine.featured.add_courses([race.course])
        return lambda frame: pocket.pages(frame, race)

    def _lay_out(self, frame: Frame, sections: Sections, contents: bool) -> None:
        """Fills in the sections of the contents pages, or of all the others."""
        problems = self.source.problems()
        room = MAX_PAGES
        for at, entry in enumerate(self.source.entries):
            if room < 0 or (entry.kind == "contents") != contents:
                continue
            with problems.at(entry.place):
                sections[at] = [
                    page._replace(public=self._public[at] and page.role != "key")
                    for page in islice(self._makers[at](frame), room + 1)
                ]
                room -= len(sections[at])
                if room < 0:
                    raise PrintkitError(
                        f"This takes the zine past {MAX_PAGES} pages.", "Split it into two zines."
                    )
        problems.report()

    def _fillers(self, frame: Frame) -> Iterator[Page]:
        return fillers(frame, self._zine.featured.main_game, self._zine.seed)

    def _spaced(self, sections: Sections, fillers: Iterator[Page]) -> list[Page]:
        """The pages in a row, with fillers that start spreads on the left and keep keys apart."""
        pages: list[Page] = []
        for section in sections:
            for page in section:
                # Neighbors either face each other or are the two sides of one leaf.
                if pages and {pages[-1].role, page.role} == {"puzzle", "key"}:
                    pages.append(next(fillers))
                is_right_page = spine_and_numbers.is_right_page(self._first_number + len(pages))
                if page.facing and is_right_page and (page.foreign or not self._mini):
                    pages.append(next(fillers))
                pages.append(page)
        return pages

    def _listed(self, page: Page, number: int) -> ContentsLine:
        course = None
        if page.role == "puzzle":
            raced = (each for run in self._zine.solo_runs for each in run.courses)
            course = next((each for each in raced if page.sheet.endswith(each.id)), None)
        return ContentsLine(page.bookmark, number, picture_on(page), course)

    def _with_contents(self, frame: Frame, sections: Sections) -> None:
        """Lays the contents out twice: to find their length, and then with the page numbers."""
        if not self._has_contents:
            return
        titled = [page for section in sections for page in section if page.bookmark]
        self._zine.listed = [self._listed(page, MAX_PAGES - at) for at, page in enumerate(titled)]
        self._lay_out(frame, sections, contents=True)
        pages = enumerate(self._spaced(sections, self._fillers(frame)), self._first_number)
        numbers = [number for number, page in pages if page.bookmark]
        self._zine.listed = [
            entry._replace(page=number)
            for entry, number in zip(self._zine.listed, numbers, strict=True)
        ]
        self._lay_out(frame, sections, contents=True)

    def _too_long_for_mini(
        self, frame: Frame, sections: Sections, total: int, is_narrowed: bool
    ) -> PrintkitError:
        if self._pocket_race:
            return pocket_refusal.refusal_on(frame, self._zine.seed, self._zine.rules, is_narrowed)

        pairs = zip(self.source.entries, sections, strict=True)
        shares = [f"{entry.place} takes {len(section)}" for entry, section in pairs]
        if self.source.covers:
            shares.insert(0, f"the covers take {self._cover_count}")
        remedy = "Use a smaller {margin}, cut it down" if is_narrowed else "Cut it down"
        return refusal(
            "A mini zine holds {most} pages, and this one has {total}: {shares}.",
            f"{remedy}, or use {{layout:booklet}}.",
            field="margin" if is_narrowed else "layout",
            most=MINI_PAGES,
            total=total,
            shares="; ".join(shares),
        )

    def _inside(self, frame: Frame, sections: Sections, is_narrowed: bool) -> list[Page]:
        """All that lies between the covers, filled up to whole sheets."""
        unused = self._fillers(frame)
        pages = self._spaced(sections, unused)
        total = len(pages) + self._cover_count
        if self._mini and total > MINI_PAGES:
            raise self._too_long_for_mini(frame, sections, total, is_narrowed)
        lacking = -total % (MINI_PAGES if self._mini else SHEET_PAGES)
        if total + lacking > MAX_PAGES:
            raise PrintkitError(
                f"With its covers the zine has {total} pages.", f"Keep to {MAX_PAGES}."
            )
        # With no covers of ours, a last entry of one page is the back cover, and stays last.
        lengths = [len(section) for section in sections if section]
        has_own_back = not self.source.covers and len(lengths) > 1 and lengths[-1] == 1
        end = len(pages) - 1 if has_own_back else len(pages)
        return [*pages[:end], *islice(unused, lacking), *pages[end:]]

    def _covers(self, frame: Frame, inside: list[Page]) -> tuple[Page, Page]:
        """The front and back, laid out twice: to find their fonts, and then to credit them."""
        source, featured = self.source, self._zine.featured
        words = frame.words
        text = CoverText(
            words.of(source.title),
            words.of(source.subtitle),
            words("by {author}", author=isolated(source.author)) if source.author else "",
            words.of(source.about) or " · ".join(featured.game_names(words)),
            self._zine.seed,
            folds=self._mini,
            blurb=source.blurb,
            licence=source.licence,
            over_art=source.cover_title,
        )
        own = self._own_covers.get("cover"), self._own_covers.get("back")

        def crediting(*more: str) -> tuple[Page, Page]:
            credited = text._replace(credits=(*featured.credits(words), *more))
            return covers(frame, credited, featured.main_game, *own)

        families = font_families([*inside, *crediting()], frame.theme)
        return crediting(credits.of_fonts(words, families))

    def _sections(self, frame: Frame) -> tuple[Sections, list[Page]]:
        """Each entry's pages, and those that a mini zine leaves loose: its key."""
        sections: Sections = [[] for _ in self.source.entries]
        self._lay_out(frame, sections, contents=False)
        loose: list[Page] = []
        if self._mini:
            loose = [page for section in sections for page in section if page.role == "key"]
            sections = [[page for page in each if page.role != "key"] for each in sections]
        self._with_contents(frame, sections)
        return sections, loose

    def _roomier(self, inner: Frame, whole: Frame) -> Iterator[Frame]:
        """Frames for a mini zine that overflows: without scenes, then without page numbers too."""
        plain = inner._replace(theme=replace(inner.theme, scenes=False))
        yield plain
        if not self._has_contents:
            # Every panel's top lies on the sheet's middle fold, which a printer can reach.
            gain = whole.top - _LEAST_TOP
            yield plain._replace(top=_LEAST_TOP, height=whole.height + gain)

    def _overflows(self, sections: Sections) -> bool:
        return self._mini and sum(map(len, sections)) + self._cover_count > MINI_PAGES

    def play(self) -> Play:
        from printkit.printables.zine import season_sums

        # Its title in English, so that a saved game opens in any edition.
        return season_sums.zine(ENGLISH.of(self.source.title), self._zine.seed)

    def pages(self, frame: Frame, at_folds: float = 0) -> list[Page]:
        pages = self._bound(frame, at_folds)
        if self.source.folder.used:
            note_coarse_pictures(pages)
            note_coarse_pages(pages)
        return pages

    def _bound(self, frame: Frame, at_folds: float) -> list[Page]:
        """Every page in reading order. A mini zine is one sheet, so its key follows the back.

        Pages may come `at_folds` nearer to a fold than the frame does.
        """
        gutter = (0 if self._mini else spine_and_numbers.GUTTER) - at_folds
        whole = frame
        if self._mini:
            whole = frame._replace(top=frame.top - at_folds, height=frame.height + at_folds)
        inner = spine_and_numbers.inner(whole, gutter)
        sections, loose = self._sections(inner)
        for roomier in self._roomier(inner, whole):
            if self._overflows(sections):
                inner = roomier
                sections, _ = self._sections(inner)
        if self._pocket_race and self._overflows(sections):
            # The last resort, as for an edition whose sentences are longer.
            shorter = pocket.pages(inner, self._pocket_race, sheds=True)
            sections = [[page._replace(public=True) for page in shorter]]
        has_room_for_numbers = inner.height < whole.height
        inside = []
        pages = self._inside(inner, sections, is_narrowed=at_folds > 0)
        for number, page in enumerate(pages, self._first_number):
            page = spine_and_numbers.off_the_spine(page, number, gutter)
            inside.append(
                spine_and_numbers.numbered(page, number) if has_room_for_numbers else page
            )
        if not self.source.covers:
            return [*inside, *loose]
        front, back = self._covers(frame, [*inside, *loose])
        return [front._replace(public=True), *inside, back, *loose]
