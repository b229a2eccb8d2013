"""The sums of a race log: each row's difficulty, overage, running total and place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from printkit.document.play import Play
from printkit.games.d6 import vehicles
from printkit.games.d6.riders import Entrant, Rider
from printkit.games.d6.track import Track
from printkit.games.d6.vehicles import SPEEDS, VEHICLES, Speed
from printkit.play.formulas import (
    ENTERED,
    Expression,
    Term,
    at,
    every,
    first,
    known,
    listed,
    named,
    number,
    rank,
    readable,
    some,
    total,
    unless,
    when,
)
from printkit.play.sums import PREVIOUS, THIS, Sums
from printkit.printables.d6 import log_roster_sums, log_speeds
from printkit.printables.d6.log_segments import FAILED, TO_SETTLE
from printkit.printables.d6.settings import race_details
from printkit.words import Phrase

_VEHICLES = list(VEHICLES.values())
_ADDED = ("maneuvers", "speed-maneuvers", "penalty")
"""The columns that add to a difficulty."""
_GIVEN = {
    "~rings": [log_speeds.baselines(vehicle) for vehicle in _VEHICLES],
    "~baselines": [vehicle.baselines for vehicle in _VEHICLES],
    "~wrong-skill": [vehicle.penalty(wrong_skill=True) for vehicle in _VEHICLES],
}
_NO_VEHICLE = Phrase("Rider {row}: choose a vehicle from the list.")
_NO_SPEED = Phrase("Segment {segment}, row {row}: choose a speed that the vehicle has.")
_NO_NUMBER = Phrase(
    "Segment {segment}, row {row}: the marked entry is not a number. Its sums wait for it."
)
_NEGATIVE = Phrase(
    "Segment {segment}, row {row}: maneuvers and penalties add to the difficulty. "
    "Type them without a minus."
)


class _Choices(NamedTuple):
    """Things that are typed by name, in the edition shown or in English, and saved by id."""

    key: str
    names: Mapping[str, Sequence[str]]
    """In English, by id. A blank shows the first."""

    def declare(self, sheet: Sums) -> None:
        english = (listed((id, *own)) for id, own in self.names.items())
        worded = (listed(map(sheet.words.content, own)) for own in self.names.values())
        sheet.fill(f"{self.key}/english", listed(english))
        sheet.fill(f"{self.key}/worded", listed(worded))

    def typed_in(self, sheet: Sums, row: Sums, key: str) -> Expression:
        """Makes a row's blank take one of the things, and gives that one's place among them."""
        english, worded = sheet[f"{self.key}/english"], sheet[f"{self.key}/worded"]
        meant = first(named(ENTERED, worded), named(ENTERED, english))
        row.pass_on(key, (row.key(key), first(at(english, meant, 0), ENTERED)))
        row.show_as(key, at(worded, named(ENTERED, english), 0))
        return named(row[key], english)

    def circled_in(self, sheet: Sums, row: Sums, key: str) -> Expression:
        """The place among the things of the one that a row's rings mark.

        A game of release 0.2.0 holds the name as it was typed, which marks its ring too.
        """
        english = sheet[f"{self.key}/english"]
        row.show_as(key, at(english, named(ENTERED, english), 0))
        return named(row[key], english)


_SPEED = _Choices("~speeds", {each.id: (each.label, each.name, each.short) for each in SPEEDS})
_VEHICLE = _Choices("~vehicles", {each.id: (each.name,) for each in _VEHICLES})


@dataclass(frozen=True, eq=False)
class LogSums:
    """What a race log's formulas need to know of it."""

    track: Track
    riders: Sequence[Rider]
    entrants: Sequence[Entrant]
    """Empty for a blank log."""
    rolls: Sequence[Sequence[int | None]]
    """For each segment and row, the roll that is printed there."""
    speeds: Sequence[Speed | None]
    """For each row, the speed that its NPC keeps to, where their sums are printed."""
    scoring: str

    def play(self, *options: object) -> Play:
        """The log's game. `options` are plain values that also set it apart from other logs."""
        track = self.track
        identity = (
            track.name,
            track.vehicle.id,
            [(segment.name, segment.difficulty) for segment in track.segments],
            [(each.name, str(each.roller.pool)) for each in self.entrants],
            self.rolls,
            self.scoring,
        )
        details = race_details(track, self.riders, *options)
        given: dict[str, object] = {**_GIVEN}
        for place, segment, rolls in zip(track.numbers, track.segments, self.rolls, strict=True):
            given[f"segments/{place}/~modifier"] = segment.difficulty
            if any(roll is not None for roll in rolls):
                given[f"segments/{place}/~rolls"] = rolls
        return Play(identity, self._declare, given=given, details=details)

    @property
    def _rows(self) -> range:
        return range(1, len(self.rolls[0]) + 1)

    def _racer(self, sums: Sums, row: int) -> None:
        """Declares a row's rings, baselines and penalty, which follow from its rider."""
        if self.entrants:
            rider = self.entrants[row - 1].roller
            roster = sums.within(f"riders/{self.riders.index(rider) + 1}")
            vehicle: Term = _VEHICLES.index(rider.vehicle or self.track.vehicle)
        else:
            roster = sums.within(f"riders/{row}")
            chosen = _VEHICLE.typed_in(sums, roster, "vehicle")
            usual = _VEHICLES.index(self.track.vehicle)
            vehicle = when(known(roster["vehicle"]), chosen, usual)
            roster.note("vehicle", when(known(vehicle), None, sums.words(_NO_VEHICLE, row=row)))
            roster.suggest("vehicle", listed(sums.words.content(it.name) for it in _VEHICLES))
            log_roster_sums.pool(roster, row)
        sums.fill(f"~{row}/rings", at(sums["~rings"], vehicle))
        sums.fill(f"~{row}/baselines", at(sums["~baselines"], vehicle))
        sums.fill(f"~{row}/wrong", when(roster["wrong-skill"], at(sums["~wrong-skill"], vehicle)))

    def _difficulty(self, sums: Sums, cells: Sums, segment: str, row: int) -> Expression:
        if not self.entrants:
            cells.relabel("speed", sums[f"~{row}/rings"])
        speed = _SPEED.circled_in(sums, cells, "speed")
        baseline = cells.fill("~baseline", at(sums[f"~{row}/baselines"], speed))
        added = [cells[key] for key in _ADDED]
        is_negative = cells.fill("~negative", some(*(each < 0 for each in added)))
        maneuvers, speed_maneuvers, penalty = added
        parts: list[Any] = [
            baseline,
            sums[f"segments/{segment}/~modifier"],
            total((0, maneuvers)),
            total((0, speed_maneuvers)),
            total((0, penalty, sums[f"~{row}/wrong"])),
        ]
        asked = vehicles.Attempt(*parts).difficulty
        return cells.fill("difficulty", when(is_negative, "", first(asked, "")))

    def _overage(self, cells: Sums, roll: Term) -> Term:
        """It follows the difficulty in the row, which the GM may have typed over."""
        baseline, maneuvers = (total((0, cells[key])) for key in ("~baseline", "speed-maneuvers"))
        spare: Term = vehicles.overage(roll, cells["difficulty"], baseline, maneuvers, self.scoring)
        return spare

    def _faults(self, cells: Sums, segment: str, row: int) -> None:
        """Names what holds up a row's sums."""
        keys = (*_ADDED, "difficulty", "roll", "overage", "total")
        typed = [cells.typed(key) for key in keys if cells.has(key)]
        needs_speed = known(cells["speed"])
        if cells.has("roll"):
            is_rolled = known(number(cells["roll"]))
            needs_speed = some(needs_speed, every(is_rolled, unless(known(cells["overage"]))))
        lacks_speed = every(unless(known(cells["~baseline"])), needs_speed)
        place = {"segment": segment, "row": row}
        others = when(
            cells["~negative"],
            cells.words(_NEGATIVE, **place),
            when(lacks_speed, cells.words(_NO_SPEED, **place)),
        )
        are_numbers = known(readable(total((0, *typed))))
        cells.note("speed", when(are_numbers, others, cells.words(_NO_NUMBER, **place)))

    def _row(self, sums: Sums, segment: str, previous: str | None, row: int) -> None:
        cells = sums.within(f"segments/{segment}/{row}")
        before = sums.within(f"segments/{previous}/{row}")
        so_far = before["~so-far"] if previous else 0
        if not self.entrants:
            named_in = "teams" if sums.has("teams/1/name") else "riders"
            cells.through("name", sums[f"{named_in}/{row}/name"])
        difficulty = self._difficulty(sums, cells, segment, row)
        self._faults(cells, segment, row)

        printed_roll = at(sums[f"segments/{segment}/~rolls"], row - 1)
        roll = cells["roll"] if cells.has("roll") else printed_roll
        failed = cells.fill("~failed", vehicles.fails(roll, difficulty))
        made = every(known(failed), unless(failed))
        overage = cells.fill("overage", when(made, self._overage(cells, roll), ""))
        to_settle = when(every(made, cells["complication"]), sums.words.of(TO_SETTLE), "")
        cells.fill("status", when(failed, sums.words.of(FAILED), to_settle))
        running = number(cells.fill("total", first(overage + so_far, "")))
        standing = listed((running, first(number(overage), 0)))
        cells.fill("~standing", readable(when(known(running), standing)))

        # A row that is begun and has no difficulty holds up the totals after it.
        is_begun = known(number(roll) if cells.has("roll") else cells["speed"])
        is_held = every(is_begun, unless(known(difficulty)))
        # With a dash for its total, the row's overage still counts in the next.
        cells.fill("~so-far", first(running, overage + so_far, when(is_held, None, so_far)))

        if speed := self.speeds[row - 1]:
            # Without a speed nothing is worked out, until the GM circles one.
            was_stopped = before["~stopped"] if previous else False
            cells.fill("speed", when(was_stopped, "", speed.id))
            cells.fill("~stopped", some(was_stopped, readable(failed), cells["complication"]))

    def _places(self, table: Sums) -> None:
        rows = self._rows
        field = table.fill("~field", listed(table[f"{row}/~standing"] for row in rows))
        # NPCs are worked out ahead, and have no places until a player gets there.
        players = [row for row in rows if table.has(f"{row}/roll")]
        arrivals = (table[f"{row}/{key}"] for row in players for key in ("roll", "total"))
        is_run = table.fill("~run", some(*map(readable, arrivals)) if players else True)
        for row in rows:
            table.fill(f"{row}/place", when(is_run, rank(table[f"{row}/~standing"], field)))

    def _segment(self, sums: Sums, segment: str, previous: str | None) -> None:
        for row in self._rows:
            self._row(sums, segment, previous, row)
        self._places(sums.within(f"segments/{segment}"))

    def _declare(self, sums: Sums) -> None:
        _SPEED.declare(sums)
        _VEHICLE.declare(sums)
        for row in self._rows:
            self._racer(sums, row)
        if sums.has("finishers"):
            log_roster_sums.finishers(sums, self._rows)
        self._segment(sums, "1", None)
        sums.repeat(self.track.numbers[1:], lambda part: self._segment(part, THIS, PREVIOUS))
