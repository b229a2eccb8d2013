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
from printkit.document.layout.blocks import SHARE, Block, Row, Stack, Table, Text, Width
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
from printkit.games.d6.vehicles import PACE, VEHICLES, Vehicle
from printkit.games.stream import VERSION
from printkit.printables import parts
from printkit.printables.d6 import log_segments, log_steps, log_tables, wording
from printkit.printables.d6.log_segments import ABBREVIATIONS, FAILED, TO_SETTLE, Heads, Starters
from printkit.printables.d6.log_tables import GROWTH, RIDER, TEAM
from printkit.printables.d6.scenery import MASTHEAD, Scenery
from printkit.printables.d6.wording import VEHICLE_NAMES, formula
from printkit.printables.parts import prose
from printkit.words import Phrase, Words

_GAP, _MINI_GAP = 7, 4
_PICTURE_HEIGHT = 24
_FINISHERS = Width(115, natural=True)
_SCALE_STEPS = (1, 0.95)
_ROWS_THAT_CHOOSE_THE_SCALE = 1000
"""`Sheet.fit` lays out all its pages at every scale, so a longer log gives it only its start."""
_MOST_UNPACKED_ROWS = 1000
"""A longer log's rows are packed in HTML, and then need scripts to show."""
_WORKED = Phrase(
    "NPCs’ sums stop at a failure (**{failed}**) or a complication (**{to_settle}**). From there, "
    "or once a rival hinders them, go on by hand.",
    failed=FAILED,
    to_settle=TO_SETTLE,
)


def _text_style(frame: Frame) -> theme.Style:
    return SMALL if parts.narrow(frame) else theme.ENTRY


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

    def _starters(self, words: Words) -> Starters:
        head, usual = words(TEAM) if self.teams else words(RIDER), self.track.vehicle
        if not self._entrants:
            return Starters(head, ("",) * self.racers, (usual,) * self.racers, (0,) * self.racers)
        riders = [entrant.roller for entrant in self._entrants]
        vehicles = tuple(rider.vehicle or usual for rider in riders)
        penalties = ((rider.vehicle or usual).penalty(rider.wrong_skill) for rider in riders)
        return Starters(
            head, tuple(each.name for each in self._entrants), vehicles, tuple(penalties)
        )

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
        table = log_tables.roster(frame, self.riders, rows, vehicle, with_teams=with_teams)
        return [*parts.tables(frame, table)]

    def _teams(self, frame: Frame) -> list[Block]:
        if not self.teams:
            return []
        words = frame.words
        required = parts.box("finishers", words("Finishers required"), self.finishers)
        heading = Text(words(wording.TEAMS_HEADING), theme.HEADING)
        head = Row((heading, required), (SHARE, _FINISHERS), align=0.5)
        table = log_tables.teams(frame, self._entrants, self._rows, self.members)
        return [
            Stack((head, prose(words(wording.TEAMS), _text_style(frame))), 3, keep=True),
            *parts.tables(frame, table),
        ]

    def _how(self, frame: Frame) -> list[Block]:
        if parts.narrow(frame):
            return log_steps.in_brief(frame, self.scoring)
        more = [_WORKED] if any(self._runs) else []
        if self._heads(frame).short:
            more.append(ABBREVIATIONS)
        known = self._baselines(frame) if self.riders else None
        return log_steps.in_full(frame, self.scoring, more, known)

    def _table(self, frame: Frame, number: int, starters: Starters, heads: Heads) -> Table:
        modifier, rolls = wording.modifier(self.track.segments[number - 1]), self._rolls(number)
        worked = [run[number - 1] if number <= len(run) else None for run in self._runs]
        return log_segments.table(frame, number, modifier, starters, rolls, worked, heads)

    def _heads(self, frame: Frame) -> Heads:
        """The plainest heads that do not part a segment's table in two."""
        starters, scale = self._starters(frame.words), scales(frame, _SCALE_STEPS)[0]
        for heads in log_segments.WHOLE_HEADS if parts.wide(frame) else ():
            if len(parts.tables(frame, self._table(frame, 1, starters, heads), scale)) == 1:
                return heads
        return log_segments.SHORT_HEADS

    def _baselines(self, frame: Frame) -> Text:
        """Which speed each figure to circle stands for, on a line for each vehicle in the field."""
        words = frame.words
        lines = (
            words(
                "{vehicle} baselines: {speeds}",
                vehicle=VEHICLE_NAMES[vehicle].alone,
                speeds=wording.by_speed(words, vehicle.speeds),
            )
            for vehicle in self._field
        )
        return Text("\n".join(lines), _text_style(frame))

    def _difficulties(self, words: Words, segment: Segment) -> str:
        """The segment's difficulty at each speed, on a line for each vehicle in the field."""
        lines = []
        for vehicle in self._field:
            speeds = wording.by_speed(words, segment.targets(vehicle))
            name = VEHICLE_NAMES[vehicle].alone
            lines.append(words("{vehicle} difficulty: {speeds}", vehicle=name, speeds=speeds))
        return "\n".join(lines)

    def _segment_head(self, frame: Frame, number: int) -> Block:
        segment = self.track.segments[number - 1]
        name = wording.name(frame.words, segment)
        title = Text(f"{number}. {name} {wording.modifier(segment)}", theme.HEADING)
        lines = Stack(
            (title, Text(self._difficulties(frame.words, segment), _text_style(frame))), 0
        )
        scene = self.scenery.given(segment, frame)
        if not scene or parts.narrow(frame):
            return lines
        widths = (Width(_PICTURE_HEIGHT * ASPECT), SHARE)
        return Row((standing(scene, _PICTURE_HEIGHT), lines), widths, align=1)

    def _segments(self, frame: Frame) -> Iterator[Block]:
        """Each segment's head and table, made only as they are asked for."""
        starters, heads = self._starters(frame.words), self._heads(frame)
        is_long = self._rows * len(self.track.segments) > _MOST_UNPACKED_ROWS
        for number in self.track.numbers:
            table = replace(self._table(frame, number, starters, heads), packed=is_long)
            blocks = (self._segment_head(frame, number), *parts.tables(frame, table, even=True))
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
        blocks = [head, *self._roster(frame), *self._teams(frame), *self._how(frame), *segments]
        seed = ""
        if self.seed:
            seed = words(
                "NPC rolls: seed {seed} · dice v{version}",
                seed=isolated(self.seed),
                version=VERSION,
            )
        speaks_of_pace = not is_mini or self.scoring == PACE
        labels = wording.small_print(words(wording.PACE_IS_EXTRA) if speaks_of_pace else "", seed)
        foot = parts.footer(
            frame, wording.credit(words, track), labels, rulings=not parts.narrow(frame)
        )
        title = words("{track}: race log", track=wording.name(words, track))
        gap = _MINI_GAP if is_mini else _GAP
        again = parts.continued(words, title)
        reminder = formula(words, wording.shortcut(self.scoring), style=_text_style(frame))
        baselines = self._baselines(frame)

        def running_head(page: int) -> Block:
            if frame.theme.large_print:
                return Stack((again(page), reminder), 1)
            return again(page) if is_mini else Stack((again(page), baselines, reminder), 1)

        return Sheet(title, blocks, foot, running_head, gap, key="racelog")

    def _laid_out(self, frame: Frame) -> Iterable[Page]:
        segments, at_first = self._segments(frame), ceil(_ROWS_THAT_CHOOSE_THE_SCALE / self._rows)
        start = self._sheet(frame, islice(segments, at_first))
        pages = start.fit(frame, scales(frame, _SCALE_STEPS), even=False)
        if len(self.track.numbers) <= at_first:
            return pages
        return replace(start, blocks=chain(start.blocks, segments)).flow(frame, pages[0].look.scale)

    def pages(self, frame: Frame) -> Iterator[Page]:
        for page in self._laid_out(frame):
            yield from (playable([page], self._play) if page.number == 1 else [page])

    def _play(self) -> Play:
        from printkit.printables.d6.log_sums import LogSums

        rolls = [[roll and roll.total for roll in self._rolls(at)] for at in self.track.numbers]
        speeds = [run[0].speed if run else None for run in self._runs]
        sums = LogSums(self.track, self.riders, self._entrants, rolls, speeds, self.scoring)
        return sums.play(self.teams and (self.members, self.finishers), self.seed)
