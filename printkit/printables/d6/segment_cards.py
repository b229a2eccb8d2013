"""A segment's card: the GM's side with its outcomes, and the players' side with its picture."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import NamedTuple

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout.blocks import NATURAL, SHARE, Block, Row, Stack, Text
from printkit.document.layout.engine import lay
from printkit.document.pages import THIS_PAGE, Sheet, notes
from printkit.document.sizes import Frame
from printkit.document.theme import CARD_STORY, CARD_TEXT, FINE, LABEL
from printkit.games.d6.pool import COMPLICATION
from printkit.games.d6.track import Segment, Track, TrackOdds, is_checked_first, without_keyword
from printkit.games.d6.vehicles import WRITTEN, WRONG_SKILL
from printkit.games.dice import signed
from printkit.printables import parts
from printkit.printables.d6 import card_parts, speed_tables, wording
from printkit.printables.d6.card_fitting import Card
from printkit.printables.d6.card_parts import PLAYERS_SIDE, CardSizes, Sign
from printkit.printables.d6.rollers import Roller, usual
from printkit.printables.d6.scenery import Scenery
from printkit.printables.d6.settings import GM, PLAYERS
from printkit.words import Phrase, Words

NamedOdds = Sequence[tuple[str, TrackOdds]]
"""Each roller's name and chances."""

# A section that takes more of a card than this keeps no room on the other cards.
_LARGEST_SLOT = 0.2


def _checked_first(words: Words, outcome: str) -> Text:
    text = words("Check first: {outcome}", outcome=words.content(without_keyword(outcome)))
    return Text((parts.bold(text),), CARD_TEXT)


def _outcomes(words: Words, heading: str, when: str, outcomes: Sequence[str]) -> list[Block]:
    """A heading, what to check first, and the rest numbered to roll for."""
    if not outcomes:
        return []
    texts = (Text(heading, theme.HEADING), Text(when, CARD_STORY, "right"))
    head = Row(texts, (NATURAL, SHARE), align=1)
    first = [_checked_first(words, each) for each in outcomes if is_checked_first(each)]
    rest = [Text(words.content(each), CARD_TEXT) for each in outcomes if not is_checked_first(each)]
    listed = [parts.listing(rest, numbered=True, gap=0.5)] if len(rest) > 1 else rest
    return [Stack((head, *first, *listed), 0.5)]


def _failure(words: Words, segment: Segment) -> list[Block]:
    when = words.in_context("follows the heading Failure", "the roll falls short")
    if len(segment.failure) > 1:
        when = words.in_context(
            "follows the heading Failure", "the roll falls short: pick or roll one†"
        )
    return _outcomes(words, words("Failure"), when, segment.failure)


def _complications(words: Words, segment: Segment) -> list[Block]:
    when = words("Wild Die shows {face}†", face=COMPLICATION)
    if len(segment.complications) > 1:
        when = words("Wild Die {face}: pick or roll one†", face=COMPLICATION)
    return _outcomes(words, words("Complications"), when, segment.complications)


def _notes(words: Words, segment: Segment) -> list[Block]:
    if not segment.notes:
        return []
    heading = Text(words(wording.NOTES), theme.HEADING)
    return [Stack((heading, Text(words.content(segment.notes), CARD_TEXT)), 1)]


def _story(words: Words, segment: Segment) -> list[Block]:
    return [Text(words.content(segment.description), CARD_STORY)] if segment.description else []


def _at_least(height: float, section: list[Block]) -> list[Block]:
    """The section in a slot of this height, which stays empty if there is no such section."""
    return [Stack(tuple(section), height=height)] if height else section


class _Odds(NamedTuple):
    """The chances that a side shows."""

    in_line: NamedOdds = ()
    """One pool's, in a row under the difficulties."""
    apart: NamedOdds = ()
    """Those of several rollers, in a table at the foot."""


@dataclass(frozen=True)
class SegmentDeck:
    """The segments that get a card, and what their cards say."""

    track: Track
    scenery: Scenery
    scoring: str = WRITTEN
    audience: str = GM
    gm_rollers: Sequence[Roller] = ()
    """With none, the GM's side shows the odds of one usual pool."""
    players_rollers: Sequence[Roller] = ()
    labels: Sequence[Phrase] = ()
    """For cards to shuffle: a few words for each, in place of its number and the route."""

    def cards(self, frame: Frame) -> list[Card]:
        """A card for each segment. A back is the players' side."""
        pools = usual(self.track)
        for_gm = self._odds(frame.words, self.gm_rollers or [pools[len(pools) // 2]])
        for_players = self._odds(frame.words, self.players_rollers)
        sides = cache(partial(_Sides, self, for_gm, for_players))

        def card(number: int) -> Card:
            return Card(
                lambda sizes: sides(sizes).front(number),
                lambda sizes: sides(sizes).players_side(number, is_a_back=True),
                lambda sizes: sides(sizes).spare_side(number),
            )

        return [card(number) for number in self.track.numbers]

    def _odds(self, words: Words, rollers: Sequence[Roller]) -> _Odds:
        if len(rollers) == 1 and not rollers[0].rider:
            label = words.in_context(
                "the chances with these dice", "{pool} passes", pool=words.dice(rollers[0].pool)
            )
            return _Odds(in_line=[(label, rollers[0].odds(self.track))])
        return _Odds(
            apart=[(each.label(words, self.track), each.odds(self.track)) for each in rollers]
        )


class _Sides:
    """Makes the sides of a deck's segment cards, all in one set of sizes."""

    def __init__(
        self, deck: SegmentDeck, for_gm: _Odds, for_players: _Odds, sizes: CardSizes
    ) -> None:
        self._deck, self._track = deck, deck.track
        self._for_gm, self._for_players = for_gm, for_players
        self._sizes, self._frame, self.words = sizes, sizes.frame, sizes.frame.words

    def _label(self, number: int) -> str:
        if self._deck.labels:
            return self.words(self._deck.labels[number - 1])
        total = len(self._track.segments)
        return self.words.in_context(
            "a segment's number", "{segment} of {total}", segment=number, total=total
        )

    @cached_property
    def _race(self) -> str:
        """The track and the vehicle that the difficulties are for."""
        words, vehicle = self.words, self._track.vehicle
        labels = [wording.name(words, self._track), words(wording.VEHICLE_NAMES[vehicle].alone)]
        if vehicle.own_skill and not self._sizes.is_brief:
            labels.append(words("wrong skill {penalty}", penalty=signed(WRONG_SKILL)))
        return " · ".join(labels)

    def _card(self, title: str | Phrase, blocks: list[Block], label: Phrase | None = None) -> Sheet:
        foot = card_parts.footer(self._race, self.words(label) if label else "")
        return card_parts.card(self.words, title, blocks, foot)

    def _strip(self, number: int) -> list[Block]:
        if self._deck.labels:
            return []
        return [self._deck.scenery.strip(self._frame, self._sizes.look, number)]

    def _difficulties(self, number: int, odds: _Odds) -> list[Block]:
        rows = [(name, each.segments[number - 1]) for name, each in odds.in_line]
        segment = self._track.segments[number - 1]
        return [*speed_tables.difficulties(self._frame, segment, self._track.vehicle, rows)]

    def _chances(self, number: int, odds: _Odds) -> list[Block]:
        if not odds.apart:
            return []
        rows = [(name, each.segments[number - 1]) for name, each in odds.apart]
        label = self.words("Pass chance")
        return [*speed_tables.chances(self._frame, self._track.vehicle, label, rows, FINE)]

    def _sign(self, segment: Segment) -> Sign:
        label = self.words.in_context("what a segment adds to a difficulty", "Modifier")
        return card_parts.sign(self._sizes, label, wording.modifier(segment))

    def _slot(self, section: Callable[[Segment], list[Block]]) -> float:
        """The height that every card keeps for a section, so that the next starts level."""
        width, look = self._frame.width, self._sizes.look
        blocks = (block for segment in self._track.segments for block in section(segment))
        heights = (lay(block, width, look).height for block in blocks)
        most = _LARGEST_SLOT * self._frame.height
        return max((height for height in heights if height <= most), default=0)

    @cached_property
    def _slots(self) -> tuple[float, float]:
        return self._slot(partial(_story, self.words)), self._slot(partial(_failure, self.words))

    def _gm_side(self, number: int, story: float, failure: float) -> Sheet:
        """The GM's side, with at least these heights for its story and its failure."""
        words, segment = self.words, self._track.segments[number - 1]
        label = self._label(number)
        if not self._deck.labels:
            label = " · ".join((words("GM’s side"), label))
        scene = self._deck.scenery.picture(segment, self._frame)
        blocks = [
            card_parts.head(
                self._sizes, label, words.content(segment.name), self._sign(segment), scene
            ),
            *_at_least(story, _story(words, segment)),
            *self._difficulties(number, self._for_gm),
            *_at_least(failure, _failure(words, segment)),
            *_complications(words, segment),
            *_notes(words, segment),
            *self._chances(number, self._for_gm),
        ]
        if not parts.narrow(self._frame):
            blocks += self._strip(number)
        has_rulings = bool(segment.complications) or len(segment.failure) > 1
        return self._card(
            Phrase.content(segment.name), blocks, parts.RULINGS if has_rulings else None
        )

    def front(self, number: int) -> Sheet:
        if self._deck.audience == PLAYERS:
            return self.players_side(number, is_a_back=False)
        sheet = self._gm_side(number, *self._slots)
        if not self._sizes.strict and not self._fits(sheet):
            sheet = self._gm_side(number, 0, 0)
        lines = notes(self.words("Notes"), lines=1, key=f"{THIS_PAGE}/notes")
        with_lines = replace(sheet, blocks=[*sheet.blocks, lines])
        return with_lines if self._fits(with_lines) else sheet

    def _fits(self, sheet: Sheet) -> bool:
        return sheet.single(self._frame, [self._sizes.scale]) is not None

    def _poster(self, number: int) -> list[Block]:
        segment = self._track.segments[number - 1]
        side, place = self.words(PLAYERS_SIDE), self._label(number)
        kicker = Row((Text(side, LABEL), Text(place, LABEL, "right")), (NATURAL, SHARE))
        line = card_parts.beside_sign(
            Text(self.words.content(segment.name), self._sizes.title), self._sign(segment)
        )
        if scene := self._deck.scenery.picture(segment, self._frame):
            return [kicker, card_parts.poster(scene), line]
        return [kicker, card_parts.clear_of_horizon(line)]

    def players_side(self, number: int, *, is_a_back: bool) -> Sheet:
        """The side with no secrets. A back has no description, since the GM reads that aloud."""
        words, segment = self.words, self._track.segments[number - 1]
        blocks = self._poster(number)
        if not is_a_back:
            blocks += _story(words, segment)
        blocks += [
            *self._difficulties(number, self._for_players),
            *self._chances(number, self._for_players),
            parts.prose(wording.what_speed_does(words, self._deck.scoring), CARD_TEXT),
            *self._strip(number),
        ]
        label = parts.RULINGS if self._deck.scoring == WRITTEN else wording.PACE_IS_EXTRA
        return self._card(Phrase.content(segment.name), blocks, label)

    def spare_side(self, number: int) -> Sheet:
        """The other side of a card that only continues its segment."""
        blocks = [*self._poster(number), *self._strip(number)]
        return self._card("", blocks)
