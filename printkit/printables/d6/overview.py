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
from printkit.document.pages import Page, Sheet, scales
from printkit.document.sizes import Frame
from printkit.errors import note
from printkit.games.d6.track import Segment, Track, TrackOdds
from printkit.games.d6.vehicles import PACE, WRITTEN, Speed
from printkit.inputs.track import DEFAULT, read_track
from printkit.printables import parts
from printkit.printables.d6 import handout, rollers, speed_tables, wording
from printkit.printables.d6.field_table import FieldTable, figure_style, text_style
from printkit.printables.d6.rollers import Roller
from printkit.printables.d6.route_pages import RoutePages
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
from printkit.words import Phrase, Words, labeled

_NAMES = Width(60, 0.5, natural=True)
_FEATURES = Width(70, 9)
_METERS = Width(30, 0.3)
_FIGURES = Width(26, 0.1, natural=True)
_PAGING = RoutePages("overview", Phrase("Track overview"), Phrase("{track}: overview"), gap=7)
# Less than 1, so that a short track gets lines for notes and not towering rows.
_GROWTH = 0.3
_NAME = theme.HEADING._replace(level=theme.SUBHEADING.level)
# On a full sheet, descriptions are left out before the type goes under 9 points.
_WIDE_STEPS = (1.08, 1, 0.95)


def _named(frame: Frame, segment: Segment, with_feature: bool) -> Cell:
    words = frame.words
    name = Text(words.content(segment.name), _NAME if parts.wide(frame) else theme.SUBHEADING)
    if with_feature and segment.description:
        return Stack((name, Text(words.content(segment.description), text_style(frame))), 0)
    return name


@dataclass(frozen=True)
class Overview:
    """Makes the pages of the GM's overview."""

    track: Track
    scenery: Scenery
    rollers: Sequence[Roller]
    field: FieldTable | None = None
    """Its riders are the first of the rollers."""

    @cached_property
    def _odds(self) -> list[TrackOdds]:
        return [roller.odds(self.track) for roller in self.rollers]

    def _difficulty(self, words: Words, number: int, speed: Speed) -> str:
        """A segment's difficulty, with the chance of meeting it if there is only one roller."""
        target = with_minus(str(self.track.segments[number - 1].targets(self.track.vehicle)[speed]))
        chances = self._odds[0].segments[number - 1]
        if len(self.rollers) > 1 or speed.name not in chances:
            return target
        return f"{target} ({words.percent(chances[speed.name])})"

    def _segments(self, frame: Frame, numbers: range, with_features: bool) -> list[Block]:
        words, track = frame.words, self.track
        segments = [track.segments[number - 1] for number in numbers]
        with_features = with_features and any(segment.description for segment in segments)
        names = tuple(_named(frame, segment, with_features) for segment in segments)
        columns = [
            parts.numbers(numbers),
            Column(words("Segment"), names, _FEATURES if with_features else _NAMES, align="left"),
            Column(
                words("Modifier"), tuple(map(wording.modifier, segments)), _FIGURES, theme.NUMBER
            ),
        ]
        if parts.wide(frame):
            hardest = max(segment.difficulty for segment in track.segments)
            meters = tuple(meter(segment.difficulty, hardest) for segment in segments)
            columns.append(Column("", meters, _METERS))
        for speed in track.vehicle.speeds:
            cells = tuple(self._difficulty(words, number, speed) for number in numbers)
            columns.append(Column(words.content(speed.label), cells, _FIGURES, figure_style(frame)))

        vehicle = wording.VEHICLE_NAMES[track.vehicle].in_heading
        heading = words("Difficulty by speed: {vehicle}", vehicle=vehicle)
        if len(self.rollers) == 1:
            heading = words("Difficulty and chance by speed: {vehicle}", vehicle=vehicle)
        table = Table(words("Segments"), tuple(columns), grow=_GROWTH)
        return [Text(heading, theme.HEADING), *parts.tables(frame, parts.large_heads(frame, table))]

    def _clean_run(self, frame: Frame) -> list[Block]:
        """Each roller's chance of passing every segment, and the field's of winning."""
        words, track = frame.words, self.track
        how = words(
            "At one speed all the way, Wild Die included, with no maneuvers or complications."
        )
        pairs = zip(self.rollers, self._odds, strict=True)
        rows = [(roller.label(words, track), odds.all) for roller, odds in pairs]
        heading, more, rest = words("Chance of passing every segment"), [], []
        if self.field:
            heading = words("The field: who finishes and who wins, complications aside")
            more, rest = self.field.columns(frame, len(rows)), [self.field.footnote(frame)]
        tables = speed_tables.chances(
            frame, track.vehicle, words("Dice"), rows, figure_style(frame), more
        )
        return [
            Stack((Text(heading, theme.HEADING), Text(how, text_style(frame)), *tables, *rest), 2)
        ]

    def _notes(self, frame: Frame, numbers: range) -> list[Block]:
        words, notes = frame.words, []
        for number in numbers:
            segment = self.track.segments[number - 1]
            if segment.notes:
                label = parts.bold(labeled(words, f"{number}. {wording.name(words, segment)}"))
                notes.append(Text((label, words.content(segment.notes)), text_style(frame)))
        return [parts.section(words(wording.NOTES), *notes)] if notes else []

    def _stretch(self, frame: Frame, numbers: range, pages_before: int) -> list[Page]:
        """Some segments' pages, with their descriptions in the table if one page holds them."""
        route = self.scenery.map_or_route(frame, numbers)
        odds = [] if pages_before else self._clean_run(frame)
        notes = self._notes(frame, numbers)
        has_wins = bool(odds and self.field and self.field.odds)
        by_pace = has_wins and self.field and self.field.scoring == PACE
        label = frame.words(wording.PACE_IS_EXTRA) if by_pace else ""

        def sheet(with_features: bool) -> Sheet:
            blocks = [route, *self._segments(frame, numbers, with_features), *odds, *notes]
            return _PAGING.sheet(frame, self.track, pages_before, blocks, has_wins, label)

        tries = scales(frame, _WIDE_STEPS if parts.wide(frame) else ())
        if page := sheet(with_features=True).single(frame, tries):
            return [page]
        return sheet(with_features=False).fit(frame, tries)

    def _pages(self, frame: Frame) -> list[Page]:
        return _PAGING.pages(frame, self.scenery, self._stretch)

    def pages(self, frame: Frame) -> list[Page]:
        """The pages. A mini zine leaves out the field's chances if they would take a panel more."""
        pages = self._pages(frame)
        if self.field and frame == frame.mini():
            without = replace(self, field=None)._pages(frame)
            if len(without) < len(pages):
                note("The overview has no room in a mini zine for the chances to win.")
                return without
        return pages


def _job(track: Track, pages: Pages, details: object, audience: str = GM) -> Job:
    kind, name = Phrase("{track}: track overview"), f"overview {file_name(track)}"
    if audience == PLAYERS:
        kind, name = handout.TITLE, f"{name} {PLAYERS}"
    title = Phrase(kind.source, track=Phrase.content(track.name))
    return Job(title, name, pages, sources=sources(track), style=own_style(track), details=details)


def _samples(kit: Kit) -> list[Sample]:
    return [
        Sample(f"overview-{DEFAULT}", Phrase("Track overview"), overview()),
        Sample(
            f"overview-{DEFAULT}-{PLAYERS}", Phrase("Players’ guide"), overview(audience=PLAYERS)
        ),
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
        guide = handout.Handout(found, Scenery(found, with_modifiers=False))
        return _job(found, guide.pages, race_details(found, ()), PLAYERS)
    chosen = rollers.named(riders, pools) or rollers.usual(found)
    field = FieldTable.of(riders, found, scoring)
    details = race_details(found, riders, list(map(str, pools)), scoring)
    return _job(found, Overview(found, Scenery(found), chosen, field).pages, details)


@printable(Shelf.D6)
def pools_overview(track: Track, *, riders: Riders) -> Job:
    """An overview with each rider's own chances, as if they did not race each other."""
    chosen = rollers.named(each_rider(riders), ())
    pages = Overview(track, Scenery(track), chosen).pages
    return _job(track, pages, race_details(track, each_rider(riders)))
