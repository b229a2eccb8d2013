"""The sums of a race log: each row's difficulty, overage, running total and place."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.document.play import Play
from printkit.games.d6.riders import Entrant, Rider
from printkit.games.d6.track import Track
from printkit.games.d6.vehicles import SPEEDS, VEHICLES, Attempt, Speed
from printkit.play.formulas import (
    ENTERED,
    Formula,
    Term,
    above,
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
from printkit.play.sums import Sums
from printkit.printables.d6 import log_roster_sums
from printkit.printables.d6.log_tables import FAILED, TO_SETTLE
from printkit.printables.d6.settings import race_details
from printkit.words import Words

_VEHICLES = list(VEHICLES.values())
_LABEL = 1
"""The place of the name that a log prints, among those of a speed."""
_GIVEN = {
    "~speeds": [(speed.name, speed.label, speed.short) for speed in SPEEDS],
    "~vehicles": [(vehicle.id, vehicle.name) for vehicle in _VEHICLES],
    "~speed-names": [[speed.label for speed in vehicle.speeds] for vehicle in _VEHICLES],
    "~vehicle-names": [vehicle.name for vehicle in _VEHICLES],
    "~baselines": [vehicle.baselines for vehicle in _VEHICLES],
    "~wrong-skill": [vehicle.penalty(wrong_skill=True) for vehicle in _VEHICLES],
}
_ADDED = ("maneuvers", "speed-maneuvers", "penalty")
"""The columns that add to a difficulty."""
_NO_VEHICLE = "Rider {row}: choose a vehicle from the list."
_NO_SPEED = "Segment {segment}, row {row}: choose a speed that the vehicle has."
_NO_NUMBER = "Segment {segment}, row {row}: the marked entry is not a number. Its sums wait for it."
_NEGATIVE = (
    "Segment {segment}, row {row}: maneuvers and penalties add to the difficulty. "
    "Type them without a minus."
)


@dataclass(frozen=True, eq=False)
class LogSums:
    words: Words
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
        """`options` are the plain values that also set this log apart from others."""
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
        return Play(identity, self._declare, given=_GIVEN, details=details)

    def _racer(self, sums: Sums, row: int) -> None:
        """What a row's vehicle and skill make of every segment."""
        if self.entrants:
            rider = self.entrants[row - 1].roller
            roster = sums.within(f"riders/{self.riders.index(rider) + 1}")
            vehicle: Term = _VEHICLES.index(rider.vehicle or self.track.vehicle)
        else:
            roster = sums.within(f"riders/{row}")
            words = roster["vehicle"]
            usual = _VEHICLES.index(self.track.vehicle)
            vehicle = when(known(words), named(words, sums["~vehicles"]), usual)
            roster.note("vehicle", when(known(vehicle), None, _NO_VEHICLE.format(row=row)))
            roster.suggest("vehicle", sums["~vehicle-names"])
            log_roster_sums.pool(roster, row)
        sums.fill(f"~{row}/speed-names", at(sums["~speed-names"], vehicle))
        sums.fill(f"~{row}/baselines", at(sums["~baselines"], vehicle))
        sums.fill(f"~{row}/wrong", when(roster["wrong-skill"], at(sums["~wrong-skill"], vehicle)))

    def _overage(self, cells: Sums, roll: Term) -> Formula:
        """What the roll has to spare, and what the rules add back for ground gained."""
        gains: list[Term] = [-cells["difficulty"] + roll]
        for key, attempt in (
            ("~baseline", Attempt(baseline=1, segment=0)),
            ("speed-maneuvers", Attempt(0, 0, speed_maneuvers=1)),
        ):
            if factor := attempt.overage(attempt.difficulty, self.scoring):
                gains.append(cells[key] * factor)
        return total(gains)

    def _difficulty(self, sums: Sums, cells: Sums, segment: int, row: int) -> Formula:
        in_full = at(sums["~speeds"], named(ENTERED, sums["~speeds"]), _LABEL)
        cells.pass_on("speed", (cells.key("speed"), first(in_full, ENTERED)))
        cells.suggest("speed", sums[f"~{row}/speed-names"])
        speed = named(cells["speed"], sums["~speeds"])
        baseline = cells.fill("~baseline", at(sums[f"~{row}/baselines"], speed))
        added = [cells[key] for key in _ADDED]
        is_negative = cells.fill("~negative", some(*(above(0, each) for each in added)))
        modifier = self.track.segments[segment - 1].difficulty
        asked = baseline + total((modifier, sums[f"~{row}/wrong"], *added))
        return cells.fill("difficulty", when(is_negative, "", first(asked, "")))

    def _faults(self, cells: Sums, segment: int, row: int) -> None:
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
            _NEGATIVE.format(**place),
            when(lacks_speed, _NO_SPEED.format(**place)),
        )
        are_numbers = known(readable(total((0, *typed))))
        cells.note("speed", when(are_numbers, others, _NO_NUMBER.format(**place)))

    def _row(self, sums: Sums, segment: int, row: int) -> None:
        cells = sums.within(f"segments/{segment}/{row}")
        before = sums.within(f"segments/{segment - 1}/{row}")
        so_far = before["~so-far"] if segment > 1 else 0
        if not self.entrants:
            named_in = "teams" if sums.has("teams/1/name") else "riders"
            cells.through("name", sums[f"{named_in}/{row}/name"])
        difficulty = self._difficulty(sums, cells, segment, row)
        self._faults(cells, segment, row)

        roll = cells["roll"] if cells.has("roll") else self.rolls[segment - 1][row - 1]
        failed = cells.fill("~failed", above(difficulty, roll))
        made = every(known(failed), unless(failed))
        overage = cells.fill("overage", when(made, self._overage(cells, roll), ""))
        to_settle = when(every(made, cells["complication"]), self.words(TO_SETTLE), "")
        cells.fill("status", when(failed, self.words(FAILED), to_settle))
        running = number(cells.fill("total", first(overage + so_far, "")))
        standing = listed((running, first(number(overage), 0)))
        cells.fill("~standing", readable(when(known(running), standing)))

        # A row that is begun and has no difficulty holds up the totals after it.
        is_begun = known(number(roll) if cells.has("roll") else cells["speed"])
        is_held = every(is_begun, unless(known(difficulty)))
        # With a dash for its total, the row's overage still counts in the next.
        cells.fill("~so-far", first(running, overage + so_far, when(is_held, None, so_far)))

        if speed := self.speeds[row - 1]:
            # Without a speed nothing is worked out, until the GM types one.
            was_stopped = before["~stopped"] if segment > 1 else False
            cells.fill("speed", when(was_stopped, "", speed.label))
            cells.fill("~stopped", some(was_stopped, readable(failed), cells["complication"]))

    def _places(self, table: Sums, rows: range) -> None:
        field = table.fill("~field", listed(table[f"{row}/~standing"] for row in rows))
        # NPCs are worked out ahead, and have no places until a player gets there.
        players = [row for row in rows if table.has(f"{row}/roll")]
        arrivals = (table[f"{row}/{key}"] for row in players for key in ("roll", "total"))
        is_run = table.fill("~run", some(*map(readable, arrivals)) if players else True)
        for row in rows:
            table.fill(f"{row}/place", when(is_run, rank(table[f"{row}/~standing"], field)))

    def _declare(self, sums: Sums) -> None:
        rows = range(1, len(self.rolls[0]) + 1)
        for row in rows:
            self._racer(sums, row)
        if sums.has("finishers"):
            log_roster_sums.finishers(sums, rows)
        for segment in range(1, len(self.rolls) + 1):
            for row in rows:
                self._row(sums, segment, row)
            self._places(sums.within(f"segments/{segment}"), rows)
