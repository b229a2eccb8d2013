"""The field on the GM's overview: who is likely to finish, and who to win."""

from collections.abc import Sequence
from math import nextafter
from typing import NamedTuple

from printkit.art.routes import meter
from printkit.document import theme
from printkit.document.layout.blocks import Block, Column, Text, Width
from printkit.document.sizes import Frame
from printkit.errors import PrintkitError, note
from printkit.games.d6 import field
from printkit.games.d6.riders import Rider, check_speeds
from printkit.games.d6.track import Track
from printkit.games.d6.vehicles import PACE, Speed
from printkit.printables import parts
from printkit.words import Words

MAX_ROLLS = 2500
"""Riders times segments. It is less than `odds field` takes, so that an overview stays quick."""
_FIGURES = Width(share=0.25, natural=True)
_BARS = Width(30, 0.6)
_PER_CENT = 100
_NO_RIDER = "–"


def percent_above_zero(words: Words, value: float, places: int = 0) -> str:
    """A percentage that is never 0, since the Wild Die can reach any total."""
    return words.percent(max(value, nextafter(0, 1)), places)


def text_style(frame: Frame) -> theme.Style:
    """The style of an overview's sentences, which a full sheet has room to set large."""
    return theme.ENTRY if parts.wide(frame) else theme.SMALL


def figure_style(frame: Frame) -> theme.Style:
    return theme.ENTRY if parts.wide(frame) else theme.DATA


class FieldTable(NamedTuple):
    """Each rider's speed and chances, as more columns for the overview's table of odds."""

    speeds: list[Speed]
    finishes: list[float]
    odds: field.FieldOdds | None
    """None where the race is too large for them."""
    scoring: str

    @classmethod
    def of(cls, riders: Sequence[Rider], track: Track, scoring: str) -> "FieldTable | None":
        """None if there are no riders, or with a note if one keeps to an impossible speed."""
        if not riders:
            return None
        try:
            check_speeds(riders, track.vehicle)
        except PrintkitError as error:
            note(f"The overview leaves out the chances to win. {error}")
            return None
        speeds = [rider.speed_on(track.vehicle) for rider in riders]
        if len(riders) * len(track.segments) > MAX_ROLLS:
            return cls(speeds, [field.finishing(rider, track) for rider in riders], None, scoring)
        odds = field.odds_of_field(riders, track, scoring)
        return cls(speeds, [rider.finish for rider in odds.riders], odds, scoring)

    def columns(self, frame: Frame, rows: int) -> list[Column]:
        """The columns to add to a table that starts with the riders and has so many rows."""
        words, spare = frame.words, rows - len(self.speeds)
        dashes = (_NO_RIDER,) * spare

        def chances(head: str, values: Sequence[float], style: theme.Style) -> Column:
            cells = (*(percent_above_zero(words, each) for each in values), *dashes)
            return Column(head, cells, _FIGURES, style)

        speeds = [words.content(speed.label) for speed in self.speeds]
        columns = [
            Column(
                words.in_context("a column of riders' speeds", "Keeps to"),
                (*speeds, *dashes),
                _FIGURES,
                figure_style(frame),
                ruled=True,
            ),
            chances(
                words.in_context("the chance that a rider", "Finishes"),
                self.finishes,
                figure_style(frame),
            ),
        ]
        if not self.odds:
            return columns
        wins = [rider.win for rider in self.odds.riders]
        columns.append(
            chances(words.in_context("the chance that a rider", "Wins"), wins, theme.NUMBER)
        )
        if parts.wide(frame):
            bars = [meter(round(win * _PER_CENT), _PER_CENT) for win in wins]
            columns.append(Column("", (*bars, *[""] * spare), _BARS))
        return columns

    def footnote(self, frame: Frame) -> Block:
        """What counts as a win, and the chances that no rider has one."""
        words = frame.words
        if not self.odds:
            limit = words.plural(
                "An overview works out the wins for a race of up to {count} roll.",
                "An overview works out the wins for a race of up to {count} rolls.",
                MAX_ROLLS,
            )
            return Text(limit, text_style(frame))
        sentences = [
            words("A win is the highest total of any finisher, scored by pace.†")
            if self.scoring == PACE
            else words("A win is the highest total of any finisher, scored as written.†")
        ]
        if len(self.speeds) > 1:
            tie = percent_above_zero(words, self.odds.tie)
            sentences.append(words("Tie on the total: **{chance}**.", chance=tie))
        nobody = words.percent(self.odds.nobody)
        sentences.append(words("Nobody finishes: **{chance}**.", chance=nobody))
        return parts.prose(" ".join(sentences), text_style(frame))
