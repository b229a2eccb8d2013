"""A D6 race log: who rides, how a row is worked out, and a table for each segment."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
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
from printkit.games.d6.pool import Roll
from printkit.games.d6.riders import Entrant, Rider, entrants
from printkit.games.d6.runs import Leg, legs
from printkit.games.d6.track import Segment, Track
from printkit.games.d6.vehicles import VEHICLES, Vehicle
from printkit.games.dice import signed
from printkit.games.stream import VERSION
from printkit.printables import parts
from printkit.printables.d6 import log_tables, speed_tables, wording
from printkit.printables.d6.log_tables import FAILED, GROWTH, HEADS, TO_SETTLE, WILD_HEAD
from printkit.printables.d6.scenery import MASTHEAD, Scenery
from printkit.printables.d6.wording import formula, ruled
from printkit.printables.parts import prose
from printkit.words import ENGLISH

_GAP, _MINI_GAP = 8, 4
_NARROWEST_COLUMN = 165
_PICTURE_HEIGHT = 27
_FINISHERS = Width(115, natural=True)
_SCALE_STEPS = (1, 0.93)
_ROWS_THAT_CHOOSE_THE_SCALE = 1000
"""A longer log keeps to the scale that suits its start, and is laid out as it is written."""
_WORKED = (
    "NPCs keep to one speed, with no maneuvers. Their sums stop at a failure "
    f"(**{FAILED}**) or a complication (**{TO_SETTLE}**): settle it, and go on by hand."
)


def _abbreviations() -> str:
    meanings = (f"{short} is {full.lower()}" for full, short in HEADS.values() if short)
    return f"{'; '.join(meanings)}."


@dataclass(frozen=True)
class Log:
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

    def _name(self, entrant: Entrant) -> str:
        """With what picks or changes this racer's difficulties."""
        rider = entrant.roller
        vehicle = rider.vehicle or self.track.vehicle
        notes = []
        if len(self._field) > 1:
            notes.append(vehicle.name.lower())
        if penalty := vehicle.penalty(rider.wrong_skill):
            notes.append(signed(penalty))
        return f"{isolated(entrant.name)} ({', '.join(notes)})" if notes else entrant.name

    @cached_property
    def _names(self) -> tuple[str, ...]:
        """Of the rows in each segment's table."""
        return tuple(map(self._name, self._entrants)) or ("",) * self.racers

    @property
    def _numbers(self) -> range:
        return range(1, len(self.track.segments) + 1)

    @cached_property
    def _rolled(self) -> dict[int, list[Roll | None]]:
        return {}

    def _rolls(self, number: int) -> list[Roll | None]:
        """Each row's, in one segment."""
        if not self.seed:
            return [None] * len(self._names)
        if number not in self._rolled:
            self._rolled[number] = [each.roll(self.seed, number) for each in self._entrants]
        return self._rolled[number]

    @cached_property
    def _runs(self) -> list[list[Leg]]:
        """For each row, the segments that are worked out."""
        runs: list[list[Leg]] = [[] for _ in self._names]
        for at, entrant in enumerate(self._entrants):
            if not self.seed or not self._rolls(1)[at]:
                continue
            rolls = filter(None, (entrant.roll(self.seed, number) for number in self._numbers))
            try:
                runs[at] = list(legs(entrant.roller, self.track, rolls, self.scoring))
            except PrintkitError as error:
                note(f"The log leaves one NPC's sums to you. {error.problems[0]}")
        return runs

    @property
    def _who(self) -> str:
        return "Team" if self.teams else "Rider"

    def _roster(self, frame: Frame) -> list[Block]:
        # Blank teams get their names in a table of their own.
        blank_teams = self.teams and not self.riders
        who = "Rider who rolls" if blank_teams else "Rider"
        rows = len(self.riders) or self.racers
        vehicle = self.track.vehicle
        table = log_tables.roster(self.riders, rows, vehicle, who, with_teams=not blank_teams)
        return [*parts.tables(frame, table)]

    def _teams(self, frame: Frame) -> list[Block]:
        if not self.teams:
            return []
        required = parts.box("finishers", "Finishers required", self.finishers)
        head = Row((Text("Teams", theme.HEADING), required), (SHARE, _FINISHERS), align=0.5)
        table = log_tables.teams(self._entrants, len(self._names), self.members)
        return [
            Stack((head, prose(wording.TEAMS, SMALL)), 3, keep=True),
            *parts.tables(frame, table),
        ]

    def _in_brief(self) -> Block:
        """For a mini zine, which has no panel to spare."""
        blocks = (
            formula(wording.DIFFICULTY, SMALL),
            formula(f"{wording.overage(self.scoring)} {wording.NO_OVERAGE}", SMALL),
            prose(ruled(*wording.PLACES, wording.COMPLICATIONS), SMALL),
            Text(f"{_abbreviations()} {ENGLISH(parts.RULINGS)}", SMALL),
            speed_tables.baselines(),
        )
        return Stack(blocks, 2)

    def _how(self, frame: Frame) -> Block:
        """A row's columns from left to right."""
        before = (
            prose(f"{wording.PICK} {wording.what_speed_does(self.scoring)}", SMALL),
            speed_tables.baselines(),
        )
        rolling = (
            prose(ruled(*wording.MANEUVERS), SMALL),
            formula(wording.DIFFICULTY, SMALL),
            prose(f"{wording.WRONG} {wording.CARRIED}", SMALL),
            prose(
                f"{ruled(wording.COMPLICATIONS)} Tick **{WILD_HEAD}**. {ruled(*wording.ORDER)}",
                SMALL,
            ),
        )
        after = [
            formula(f"{wording.overage(self.scoring)} {wording.shortcut(self.scoring)}", SMALL),
            prose(f"**Example.** {wording.example(self.scoring)}", SMALL),
            prose(ruled(*wording.PLACES), SMALL),
        ]
        if any(self._runs) and not parts.narrow(frame):
            after.append(prose(_WORKED, SMALL))
        if not parts.wide(frame):
            after.append(Text(_abbreviations(), SMALL))
        steps = (
            parts.section("Pick a speed", *before),
            parts.section("Roll", *rolling),
            parts.section("Score", *after),
        )
        across = frame.fit(_NARROWEST_COLUMN)
        if across >= len(steps):
            return Row(steps, gap=2 * theme.GAP)
        return Columns(steps, across, theme.GAP)

    def _difficulties(self, segment: Segment) -> str:
        """A line for each vehicle in the field."""
        lines = []
        for vehicle in self._field:
            targets = segment.targets(vehicle).items()
            speeds = " · ".join(f"{speed.name} {target}" for speed, target in targets)
            lines.append(f"{wording.vehicle_name(vehicle)} difficulty: {with_minus(speeds)}")
        return "\n".join(lines)

    def _segment_head(self, frame: Frame, number: int) -> Block:
        segment = self.track.segments[number - 1]
        title = Text(
            f"{number}. {isolated(segment.name)} {wording.modifier(segment)}", theme.HEADING
        )
        lines = Stack((title, Text(self._difficulties(segment), SMALL)), 0)
        scene = self.scenery.given(segment, frame)
        if not scene or parts.narrow(frame):
            return lines
        widths = (Width(_PICTURE_HEIGHT * ASPECT), SHARE)
        return Row((standing(scene, _PICTURE_HEIGHT), lines), widths, align=1)

    def _segment(self, frame: Frame, number: int) -> Block:
        worked = [run[number - 1] if number <= len(run) else None for run in self._runs]
        rolls = self._rolls(number)
        table = log_tables.segment(frame, number, self._who, self._names, rolls, worked)
        blocks = (self._segment_head(frame, number), *parts.tables(frame, table))
        return Stack(blocks, 1, keep=True, grow=len(self._names) * GROWTH)

    def _sheet(self, frame: Frame, numbers: range) -> Sheet:
        track = self.track
        count, is_mini = len(track.segments), frame == frame.mini()
        head = parts.masthead(
            frame,
            f"{wording.GAME} · Race log",
            track.name,
            str(count),
            wording.segments_unit(track),
            scene=None if is_mini else figure(MASTHEAD),
            compact=True,
        )
        blocks = [
            head,
            *self._roster(frame),
            *self._teams(frame),
            self._in_brief() if is_mini else self._how(frame),
            *(self._segment(frame, number) for number in numbers),
        ]
        seed = f"NPC rolls: seed {isolated(self.seed)} · dice v{VERSION}" if self.seed else ""
        foot = parts.footer(frame, wording.credit(track), seed, rulings=not is_mini)
        title = f"{isolated(track.name)}: race log"
        gap = _MINI_GAP if is_mini else _GAP
        return Sheet(title, blocks, foot, parts.continued(frame.words, title), gap, key="racelog")

    def _laid_out(self, frame: Frame) -> Iterable[Page]:
        first = self._numbers[: ceil(_ROWS_THAT_CHOOSE_THE_SCALE / len(self._names))]
        start = self._sheet(frame, first)
        pages = start.fit(frame, scales(frame, _SCALE_STEPS), even=False)
        if first == self._numbers:
            return pages
        rest = (self._segment(frame, number) for number in self._numbers[len(first) :])
        return replace(start, blocks=chain(start.blocks, rest)).flow(frame, pages[0].look.scale)

    def pages(self, frame: Frame) -> Iterator[Page]:
        for page in self._laid_out(frame):
            if not self.riders:
                page = page._replace(body=log_tables.names_once(page.body, self._who, set()))
            yield from playable([page], self._play) if page.number == 1 else [page]

    def _play(self) -> Play:
        from printkit.printables.d6.log_sums import LogSums

        rolls = [[roll and roll.total for roll in self._rolls(at)] for at in self._numbers]
        speeds = [run[0].speed if run else None for run in self._runs]
        sums = LogSums(self.track, self.riders, self._entrants, rolls, speeds, self.scoring)
        return sums.play(self.teams and (self.members, self.finishers), self.seed)
