"""A D6 race log: who rides, how a row is worked out, and a table for each segment."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from math import ceil

from msgspec.structs import replace

from printkit.art import figure
from printkit.art.segment_scenes import ASPECT, standing
from printkit.document import theme
from printkit.document.drawing.marks import with_minus
from printkit.document.layout.blocks import SHARE, Block, Columns, Row, Stack, Text, Width
from printkit.document.pages import Page, Sheet, playable, scales
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import SMALL
from printkit.errors import PrintkitError, note
from printkit.games.d6.pool import COMPLICATION, Roll
from printkit.games.d6.riders import Entrant, Rider, entrants
from printkit.games.d6.runs import Leg, legs
from printkit.games.d6.track import Segment, Track
from printkit.games.d6.vehicles import VEHICLES, Vehicle
from printkit.games.stream import VERSION
from printkit.printables import parts
from printkit.printables.d6 import log_tables, speed_tables, wording
from printkit.printables.d6.log_tables import ABBREVIATIONS, FAILED, GROWTH, RIDER, TEAM, TO_SETTLE
from printkit.printables.d6.scenery import MASTHEAD, Scenery
from printkit.printables.d6.wording import VEHICLE_NAMES, formula
from printkit.printables.parts import prose, ruled, said
from printkit.words import Phrase, Words

_GAP, _MINI_GAP = 8, 4
_NARROWEST_COLUMN = 165
_STEPS = 3
_PICTURE_HEIGHT = 27
_FINISHERS = Width(115, natural=True)
_SCALE_STEPS = (1, 0.93)
_ROWS_THAT_CHOOSE_THE_SCALE = 1000
"""`Sheet.fit` lays out all its pages at every scale, so a longer log gives it only its start."""
_WORKED = Phrase(
    "NPCs keep to one speed, with no maneuvers. Their sums stop at a failure "
    "(**{failed}**) or a complication (**{to_settle}**): settle it, and go on by hand.",
    failed=FAILED,
    to_settle=TO_SETTLE,
)


@dataclass(frozen=True)
class Log:
    """Makes the pages of a race log."""

    track: Track
    scenery: Scenery
    riders: Sequence[Rider]
    racers: int
    """Rows to fill in by hand, where there are no riders."""
    teams: bool
    members: int
    finishers: int | None
    seed: str | None
    scoring: str

    @cached_property
    def _entrants(self) -> list[Entrant]:
        return entrants(self.riders, self.teams)

    @cached_property
    def _field(self) -> list[Vehicle]:
        """The vehicles in the race: the riders', or on a blank log the track's."""
        ridden = {rider.vehicle or self.track.vehicle for rider in self.riders}
        return [each for each in VEHICLES.values() if each in ridden] or [self.track.vehicle]

    def _name(self, words: Words, entrant: Entrant) -> str:
        """A row's name, with the vehicle and the penalty that set its difficulties."""
        rider = entrant.roller
        vehicle = rider.vehicle or self.track.vehicle
        own = words(VEHICLE_NAMES[vehicle].in_log) if len(self._field) > 1 else ""
        after = wording.handicap(own, vehicle.penalty(rider.wrong_skill))
        return isolated(entrant.name) + after if after else entrant.name

    @property
    def _rows(self) -> int:
        """How many rows each segment's table has."""
        return len(self._entrants) or self.racers

    @cached_property
    def _rolled(self) -> dict[int, list[Roll | None]]:
        return {}

    def _rolls(self, number: int) -> list[Roll | None]:
        """Each row's roll in one segment, or None where a player makes it."""
        if not self.seed:
            return [None] * self._rows
        if number not in self._rolled:
            self._rolled[number] = [each.roll(self.seed, number) for each in self._entrants]
        return self._rolled[number]

    @cached_property
    def _runs(self) -> list[list[Leg]]:
        """For each row, the segments that are worked out."""
        runs: list[list[Leg]] = [[] for _ in range(self._rows)]
        for at, entrant in enumerate(self._entrants):
            if not self.seed or not self._rolls(1)[at]:
                continue
            rolls = filter(None, (entrant.roll(self.seed, number) for number in self.track.numbers))
            try:
                runs[at] = list(legs(entrant.roller, self.track, rolls, self.scoring))
            except PrintkitError as error:
                note(f"The log leaves one NPC's sums to you. {error.problems[0]}")
        return runs

    def _roster(self, frame: Frame) -> list[Block]:
        # Blank teams get their names in a table of their own.
        with_teams = bool(self.riders) or not self.teams
        rows, vehicle = len(self.riders) or self.racers, self.track.vehicle
        table = log_tables.roster(frame.words, self.riders, rows, vehicle, with_teams=with_teams)
        return [*parts.tables(frame, table)]

    def _teams(self, frame: Frame) -> list[Block]:
        if not self.teams:
            return []
        words = frame.words
        required = parts.box("finishers", words("Finishers required"), self.finishers)
        heading = Text(words(wording.TEAMS_HEADING), theme.HEADING)
        head = Row((heading, required), (SHARE, _FINISHERS), align=0.5)
        table = log_tables.teams(words, self._entrants, self._rows, self.members)
        return [
            Stack((head, prose(words(wording.TEAMS), SMALL)), 3, keep=True),
            *parts.tables(frame, table),
        ]

    def _in_brief(self, frame: Frame) -> Block:
        """The shortest form of the rules, for a mini zine."""
        words = frame.words
        blocks = (
            formula(words, wording.DIFFICULTY, style=SMALL),
            formula(words, wording.overage(self.scoring), wording.NO_OVERAGE, style=SMALL),
            prose(ruled(words, *wording.PLACES, wording.COMPLICATIONS), SMALL),
            Text(said(words, ABBREVIATIONS, parts.RULINGS), SMALL),
            *speed_tables.baselines(frame),
        )
        return Stack(blocks, 2)

    def _how(self, frame: Frame) -> Block:
        """Explains a row's columns from left to right."""
        words, scoring = frame.words, self.scoring
        across = min(frame.fit(_NARROWEST_COLUMN), _STEPS)
        before = (
            prose(f"{words(wording.PICK)} {wording.what_speed_does(words, scoring)}", SMALL),
            *speed_tables.baselines(frame, across),
        )
        mishaps = (
            ruled(words, wording.COMPLICATIONS),
            words("Tick **Wild {face}**.", face=COMPLICATION),
            ruled(words, *wording.ORDER),
        )
        rolling = (
            prose(ruled(words, *wording.MANEUVERS), SMALL),
            formula(words, wording.DIFFICULTY, style=SMALL),
            prose(said(words, wording.WRONG, wording.CARRIED), SMALL),
            prose(" ".join(mishaps), SMALL),
        )
        overage = (wording.overage(scoring), wording.shortcut(scoring), wording.NO_OVERAGE)
        after = [
            formula(words, *overage, style=SMALL),
            prose(wording.labeled_example(words, scoring), SMALL),
            prose(ruled(words, *wording.PLACES), SMALL),
        ]
        if any(self._runs) and not parts.narrow(frame):
            after.append(prose(words(_WORKED), SMALL))
        if not parts.wide(frame):
            after.append(Text(words(ABBREVIATIONS), SMALL))
        steps = (
            parts.section(words(wording.PICK_A_SPEED), *before),
            parts.section(words(wording.ROLLING), *rolling),
            parts.section(words.in_context("a step of a turn: to score", "Score"), *after),
        )
        if across == _STEPS:
            return Row(steps, gap=2 * theme.GAP)
        return Columns(steps, across, theme.GAP)

    def _difficulties(self, words: Words, segment: Segment) -> str:
        """The segment's difficulty at each speed, on a line for each vehicle in the field."""
        lines = []
        for vehicle in self._field:
            targets = segment.targets(vehicle).items()
            speeds = " · ".join(
                f"{words.content(speed.name)} {with_minus(str(target))}"
                for speed, target in targets
            )
            name = VEHICLE_NAMES[vehicle].alone
            lines.append(words("{vehicle} difficulty: {speeds}", vehicle=name, speeds=speeds))
        return "\n".join(lines)

    def _segment_head(self, frame: Frame, number: int) -> Block:
        segment = self.track.segments[number - 1]
        name = wording.name(frame.words, segment)
        title = Text(f"{number}. {name} {wording.modifier(segment)}", theme.HEADING)
        lines = Stack((title, Text(self._difficulties(frame.words, segment), SMALL)), 0)
        scene = self.scenery.given(segment, frame)
        if not scene or parts.narrow(frame):
            return lines
        widths = (Width(_PICTURE_HEIGHT * ASPECT), SHARE)
        return Row((standing(scene, _PICTURE_HEIGHT), lines), widths, align=1)

    def _segments(self, frame: Frame) -> Iterator[Block]:
        """Each segment's head and table, made only as they are asked for."""
        words = frame.words
        who = words(TEAM) if self.teams else words(RIDER)
        names = tuple(self._name(words, each) for each in self._entrants) or ("",) * self.racers
        for number in self.track.numbers:
            worked = [run[number - 1] if number <= len(run) else None for run in self._runs]
            table = log_tables.segment(frame, number, who, names, self._rolls(number), worked)
            blocks = (self._segment_head(frame, number), *parts.tables(frame, table))
            yield Stack(blocks, 1, keep=True, grow=self._rows * GROWTH)

    def _sheet(self, frame: Frame, segments: Iterable[Block]) -> Sheet:
        words, track, is_mini = frame.words, self.track, frame == frame.mini()
        head = parts.masthead(
            frame,
            wording.kicker(words, words("Race log")),
            words.content(track.name),
            *wording.segments_badge(words, track),
            scene=None if is_mini else figure(MASTHEAD),
            compact=True,
        )
        rules = self._in_brief(frame) if is_mini else self._how(frame)
        blocks = [head, *self._roster(frame), *self._teams(frame), rules, *segments]
        seed = ""
        if self.seed:
            seed = words(
                "NPC rolls: seed {seed} · dice v{version}",
                seed=isolated(self.seed),
                version=VERSION,
            )
        foot = parts.footer(frame, wording.credit(words, track), seed, rulings=not is_mini)
        title = words("{track}: race log", track=wording.name(words, track))
        gap = _MINI_GAP if is_mini else _GAP
        return Sheet(title, blocks, foot, parts.continued(words, title), gap, key="racelog")

    def _laid_out(self, frame: Frame) -> Iterable[Page]:
        segments, at_first = self._segments(frame), ceil(_ROWS_THAT_CHOOSE_THE_SCALE / self._rows)
        start = self._sheet(frame, islice(segments, at_first))
        pages = start.fit(frame, scales(frame, _SCALE_STEPS), even=False)
        if len(self.track.numbers) <= at_first:
            return pages
        return replace(start, blocks=chain(start.blocks, segments)).flow(frame, pages[0].look.scale)

    def pages(self, frame: Frame) -> Iterator[Page]:
        for page in self._laid_out(frame):
            if not self.riders:
                page = page._replace(body=log_tables.names_once(page.body, self.teams, set()))
            yield from (playable([page], self._play) if page.number == 1 else [page])

    def _play(self) -> Play:
        from printkit.printables.d6.log_sums import LogSums

        rolls = [[roll and roll.total for roll in self._rolls(at)] for at in self.track.numbers]
        speeds = [run[0].speed if run else None for run in self._runs]
        sums = LogSums(self.track, self.riders, self._entrants, rolls, speeds, self.scoring)
        return sums.play(self.teams and (self.members, self.finishers), self.seed)
