"""A track at a glance: its map, its difficulties, and the chance of a clean run."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from printkit.art.routes import meter
from printkit.document import theme
from printkit.document.drawing.marks import with_minus
from printkit.document.jobs import Job, Pages
from printkit.document.layout.blocks import Block, Cell, Column, Stack, Table, Text, Width
from printkit.document.pages import Page, Sheet, one_sheet, scales
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.errors import note
from printkit.games.d6.track import Segment, Track, TrackOdds
from printkit.games.d6.vehicles import WRITTEN, Speed
from printkit.games.odds import percent
from printkit.inputs.track import DEFAULT, read_track
from printkit.printables import parts
from printkit.printables.d6 import rollers, speed_tables, wording
from printkit.printables.d6.field_table import Field
from printkit.printables.d6.handout import Handout, track_head
from printkit.printables.d6.rollers import Roller
from printkit.printables.d6.scenery import Scenery
from printkit.printables.d6.settings import (
    GM,
    PLAYERS,
    AnyTrack,
    Pools,
    Riders,
    Scoring,
    VehicleId,
    each_rider,
    file_name,
    for_whom,
    own_style,
    race_details,
    sources,
)
from printkit.printables.declaration import Kit, Sample, Shelf, printable

_NAMES = Width(60, 0.5, natural=True)
_FEATURES = Width(70, 9)
_METERS = Width(30, 1)
_FIGURES = Width(26, 0.3, natural=True)
_GAP = 7
# Less than 1, so that a short track gets lines for notes and not towering rows.
_GROWTH = 0.3


def _named(segment: Segment, with_feature: bool) -> Cell:
    name = Text(segment.name, theme.SUBHEADING)
    if with_feature and segment.description:
        return Stack((name, Text(segment.description, theme.SMALL)), 0)
    return name


@dataclass(frozen=True)
class Overview:
    track: Track
    scenery: Scenery
    rollers: Sequence[Roller]
    field: Field | None = None
    """Its riders are the first of the rollers."""

    @cached_property
    def _odds(self) -> list[TrackOdds]:
        return [roller.odds(self.track) for roller in self.rollers]

    def _difficulty(self, number: int, speed: Speed) -> str:
        """Where only one pool was asked for, its chance stands beside each difficulty."""
        target = with_minus(str(self.track.segments[number - 1].targets(self.track.vehicle)[speed]))
        chances = self._odds[0].segments[number - 1]
        if len(self.rollers) > 1 or speed.name not in chances:
            return target
        return f"{target} ({percent(chances[speed.name])})"

    def _segments(self, frame: Frame, numbers: range, with_features: bool) -> list[Block]:
        track = self.track
        segments = [track.segments[number - 1] for number in numbers]
        with_features = with_features and any(segment.description for segment in segments)
        names = tuple(_named(segment, with_features) for segment in segments)
        columns = [
            parts.numbers(numbers),
            Column("Segment", names, _FEATURES if with_features else _NAMES, align="left"),
            Column("Modifier", tuple(map(wording.modifier, segments)), _FIGURES, theme.NUMBER),
        ]
        if parts.wide(frame):
            hardest = max(segment.difficulty for segment in track.segments)
            meters = tuple(meter(segment.difficulty, hardest) for segment in segments)
            columns.append(Column("", meters, _METERS))
        for speed in track.vehicle.speeds:
            cells = tuple(self._difficulty(number, speed) for number in numbers)
            columns.append(Column(speed.label, cells, _FIGURES, theme.DATA))

        what = "Difficulty and chance" if len(self.rollers) == 1 else "Difficulty"
        heading = f"{what} by speed: {wording.vehicle_name(track.vehicle).lower()}"
        table = Table("Segments", tuple(columns), grow=_GROWTH)
        return [Text(heading, theme.HEADING), *parts.tables(frame, table)]

    def _clean_run(self, frame: Frame) -> list[Block]:
        how = "At one speed all the way, Wild Die included, with no maneuvers or complications."
        rows = [(each.name, odds.all) for each, odds in zip(self.rollers, self._odds, strict=True)]
        heading, more, rest = "Chance of passing every segment", [], []
        if self.field:
            heading = "The field: who finishes and who wins, complications aside"
            more, rest = self.field.columns(frame, len(rows)), [self.field.rest()]
        tables = speed_tables.chances(frame, self.track.vehicle, "Dice", rows, theme.DATA, more)
        return [Stack((Text(heading, theme.HEADING), Text(how, theme.SMALL), *tables, *rest), 2)]

    def _notes(self, numbers: range) -> list[Block]:
        notes = [
            Text((parts.bold(f"{number}. {isolated(segment.name)}: "), segment.notes), theme.SMALL)
            for number in numbers
            if (segment := self.track.segments[number - 1]).notes
        ]
        return [parts.section(wording.NOTES, *notes)] if notes else []

    def _stretch(self, frame: Frame, numbers: range, pages_before: int) -> list[Page]:
        """With each segment's feature in the table, if the page has room for them."""
        track = self.track
        again = parts.continued(frame.words, track.name)
        route = self.scenery.map_or_route(frame, numbers)

        def sheet(with_features: bool) -> Sheet:
            table, notes = self._segments(frame, numbers, with_features), self._notes(numbers)
            has_wins = bool(self.field and self.field.odds) and not pages_before
            foot = parts.footer(frame, wording.credit(track), rulings=has_wins)
            if pages_before:
                return Sheet(
                    "", [again(pages_before + 1), route, *table, *notes], foot, again, _GAP
                )
            blocks = [
                *track_head(frame, track, "Track overview"),
                route,
                *table,
                *self._clean_run(frame),
                *notes,
            ]
            return Sheet(f"{isolated(track.name)}: overview", blocks, foot, again, _GAP)

        if page := sheet(with_features=True).single(frame, scales(frame)):
            return [page]
        return sheet(with_features=False).fit(frame)

    def _pages(self, frame: Frame) -> list[Page]:
        found: list[Page] = []
        for numbers in self.scenery.stretches(frame):
            found += self._stretch(frame, numbers, len(found))
        return one_sheet("overview", found)

    def pages(self, frame: Frame) -> list[Page]:
        """A mini zine has no panel to spare, so there the field has to fit in with the rest."""
        pages = self._pages(frame)
        if self.field and frame == frame.mini():
            without = replace(self, field=None)._pages(frame)
            if len(without) < len(pages):
                note("The overview has no room in a mini zine for the chances to win.")
                return without
        return pages


def overview_job(track: Track, pages: Pages, details: object, audience: str = GM) -> Job:
    title, name = f"{track.name}: track overview", f"overview {file_name(track)}"
    if audience == PLAYERS:
        title, name = f"{track.name}: players’ guide", f"{name} {PLAYERS}"
    return Job(title, name, pages, sources=sources(track), style=own_style(track), details=details)


def _samples(kit: Kit) -> list[Sample]:
    return [
        Sample(f"overview-{DEFAULT}", "Track overview", overview()),
        Sample(f"overview-{DEFAULT}-{PLAYERS}", "Players’ guide", overview(audience=PLAYERS)),
    ]


@printable(Shelf.D6, samples=_samples, in_name=("track", "audience"), title="Track overview")
def overview(
    track: AnyTrack = DEFAULT,
    *,
    vehicle: VehicleId = None,
    audience: Annotated[str, for_whom("Players get the map and the descriptions alone.")] = GM,
    riders: Riders = (),
    pools: Pools = (),
    scoring: Scoring = WRITTEN,
) -> Job:
    """A D6 track on one page: its route, its difficulties, and who may finish and win."""
    found, riders = read_track(track, vehicle=vehicle), each_rider(riders)
    if audience == PLAYERS:
        handout = Handout(found, Scenery(found, with_modifiers=False))
        return overview_job(found, handout.pages, race_details(found, ()), PLAYERS)
    chosen = rollers.named(found, riders, pools) or rollers.usual(found)
    field = Field.of(riders, found, scoring)
    details = race_details(found, riders, list(map(str, pools)), scoring)
    return overview_job(found, Overview(found, Scenery(found), chosen, field).pages, details)


@printable(Shelf.D6)
def pools_overview(track: Track, *, riders: Riders) -> Job:
    """For riders who only stand for their pools, and do not race each other."""
    chosen = rollers.named(track, each_rider(riders), ())
    pages = Overview(track, Scenery(track), chosen).pages
    return overview_job(track, pages, race_details(track, each_rider(riders)))
