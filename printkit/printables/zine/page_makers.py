"""Reads every file that a zine names, into what lays out each of its entries."""

from collections.abc import Iterator
from functools import partial

from printkit.document.jobs import Pages
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.garage import Garage
from printkit.games.scrib_doon.solo import Race
from printkit.inputs.zine import ZineFile
from printkit.printables.scrib_doon.race_runs import Races
from printkit.printables.zine import (
    entries,
    pocket,
    season_races,
    season_shop,
)
from printkit.printables.zine.backgrounds import Background
from printkit.printables.zine.full_page_pictures import FullPicture
from printkit.printables.zine.page_kinds import ZineContext
from printkit.printables.zine.sources import CAMPAIGN, POCKET, SEASON_RACES


class PageMakers:
    """What a zine's pages are made from. All of its files' problems are raised together."""

    def __init__(self, source: ZineFile, zine: ZineContext, is_pocket_sized: bool) -> None:
        self._zine, self._is_pocket_sized = zine, is_pocket_sized
        self.by_entry: list[Pages] = []
        self.backgrounds: dict[int | None, Background] = {}
        """By the place of their entry."""
        self.own_covers: dict[str, FullPicture] = {}
        """By their key in the file: cover or back."""
        self.pocket_race: Race | None = None

        forms, problems = entries.page_forms(), source.problems()
        for at, entry in enumerate(source.entries):
            with problems.at(entry.place):
                if path := entry.values.get(entries.BACKGROUND.name):
                    self.backgrounds[at] = Background.read(path)
                if entry.kind == POCKET:
                    self.by_entry.append(self._pocket_game())
                elif entry.kind == SEASON_RACES:
                    self.by_entry.append(self._season())
                elif entry.kind == CAMPAIGN:
                    self.by_entry.append(self._campaign())
                else:
                    self.by_entry.append(entries.prepare(entry, forms[entry.kind], zine))
        for key, path in (("cover", source.cover), ("back", source.back)):
            if path:
                with problems.at(key, key):
                    self.own_covers[key] = FullPicture.read(path, source.crop)
        problems.report()

    def _pocket_game(self) -> Pages:
        race = self.pocket_race = pocket.race_for(self._zine.seed, self._zine.rules)
        self._zine.featured.add_courses([race.course])
        return lambda frame: pocket.pages(frame, race)

    def _season(self) -> Pages:
        zine = self._zine
        garage, courses = Garage(rules=zine.rules), zine.rules.courses
        run = Races(zine.seed, [zine.seed], courses, [garage], any_garage=True)
        zine.solo_runs.append(run)
        zine.featured.add_courses(courses)
        races = list(run)

        def pages(frame: Frame) -> Iterator[Page]:
            yield from season_shop.pages(frame, garage, len(races))
            at = season_races.PagesAround(zine.page_of(SEASON_RACES), zine.page_of("record"))
            yield from season_races.pages(frame, races, at)

        return pages

    def _campaign(self) -> Pages:
        from printkit.games.scrib_doon.campaign.races import heats
        from printkit.printables.campaign import booklet
        from printkit.printables.campaign import pocket as pocket_rally

        races = heats(self._zine.seed, in_pocket=self._is_pocket_sized)
        self._zine.featured.add_courses(heat.rally.course for heat in races)
        return partial((pocket_rally if self._is_pocket_sized else booklet).pages, races=races)
