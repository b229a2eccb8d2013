"""The field on the GM's overview: who is likely to finish, and who to win."""

from collections.abc import Sequence
from math import nextafter
from typing import NamedTuple

from printkit.art.routes import meter
from printkit.document import theme
from printkit.document.layout.blocks import Block, Cell, Column, Text, Width
from printkit.document.sizes import Frame
from printkit.errors import PrintkitError, note
from printkit.games.d6 import field
from printkit.games.d6.riders import Rider, check_speeds
from printkit.games.d6.track import Track
from printkit.games.d6.vehicles import PACE
from printkit.games.odds import percent
from printkit.printables import parts

MAX_ROLLS = 2500
"""Riders times segments. It is less than `odds field` takes, so that an overview stays quick."""
_FIGURES = Width(share=0.25, natural=True)
_BARS = Width(30, 0.6)
_PER_CENT = 100
_NO_RIDER = "–"


def chance(of_anything: float, places: int = 0) -> str:
    """The Wild Die has no end, so a chance of 0 is only one too small to be counted."""
    return percent(max(of_anything, nextafter(0, 1)), places)


class Field(NamedTuple):
    speeds: list[str]
    finishes: list[float]
    odds: field.FieldOdds | None
    """None where the race is too large for them."""
    scoring: str

    @classmethod
    def of(cls, riders: Sequence[Rider], track: Track, scoring: str) -> "Field | None":
        """With a speed that cannot be ridden there is no field, and the rest is printed."""
        if not riders:
            return None
        try:
            check_speeds(riders, track.vehicle)
        except PrintkitError as error:
            note(f"The overview leaves out the chances to win. {error}")
            return None
        odds = None
        if len(riders) * len(track.segments) <= MAX_ROLLS:
            odds = field.odds_of_field(riders, track, scoring)
        speeds = [rider.speed_on(rider.vehicle or track.vehicle).label for rider in riders]
        return cls(speeds, [field.finishing(rider, track) for rider in riders], odds, scoring)

    def columns(self, frame: Frame, rows: int) -> list[Column]:
        """For a table that starts with the riders, and has so many rows in all."""
        spare = rows - len(self.speeds)

        def column(head: str, cells: Sequence[Cell], style: theme.Style = theme.DATA) -> Column:
            return Column(head, (*cells, *[_NO_RIDER] * spare), _FIGURES, style)

        columns = [
            Column(
                "Keeps to", (*self.speeds, *[_NO_RIDER] * spare), _FIGURES, theme.DATA, ruled=True
            ),
            column("Finishes", list(map(chance, self.finishes))),
        ]
        if not self.odds:
            return columns
        wins = [rider.win for rider in self.odds.riders]
        columns.append(column("Wins", list(map(chance, wins)), theme.NUMBER))
        if parts.wide(frame):
            bars = [meter(round(win * _PER_CENT), _PER_CENT) for win in wins]
            columns.append(Column("", (*bars, *[""] * spare), _BARS))
        return columns

    def rest(self) -> Block:
        """The races that no rider wins."""
        if not self.odds:
            limit = f"{MAX_ROLLS:,} rolls"
            return Text(f"An overview works out the wins for a race of up to {limit}.", theme.SMALL)
        scoring = "by pace, a printkit extra" if self.scoring == PACE else "as written"
        words = [parts.ruling(f"A win is the highest total of any finisher, scored {scoring}.")]
        if len(self.speeds) > 1:
            words.append(f"Tie on the total: **{chance(self.odds.tie)}**.")
        words.append(f"Nobody finishes: **{percent(self.odds.nobody)}**.")
        return parts.prose(" ".join(words), theme.SMALL)
