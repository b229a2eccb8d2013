"""The first page of a race night, which tells the GM what to print and how the night runs."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.art import figure
from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Block,
    Column,
    Row,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.pages import Page, Sheet, scales
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.games.d6.pool import COMPLICATION, SIDES
from printkit.games.d6.riders import Rider
from printkit.games.d6.track import Track
from printkit.printables import parts, rulebook
from printkit.printables.d6 import wording
from printkit.printables.d6.outcome_rulings import OUTCOME_RULINGS
from printkit.printables.d6.scenery import MASTHEAD
from printkit.printables.d6.settings import GM, PLAYERS
from printkit.printables.parts import prose, said
from printkit.words import Phrase, Words

FIRST_PAGE = "gm/1-start-here.pdf"
CARDS = "gm/2-segment-cards.pdf"
LOG = "gm/3-race-log.pdf"
RIDERS = "gm/4-riders.pdf"
OVERVIEW = "gm/5-overview.pdf"
LOG_ON_SCREEN = "gm/race-log.html"
GUIDE = "players/guide.pdf"
GUIDE_ON_SCREEN = "players/guide.html"
PLAYERS_CARDS = "players/segment-cards.pdf"
PLAYERS_RIDERS = "players/riders.pdf"
RULES = "players/rules.pdf"

_TO_PRINT = {
    CARDS: Phrase("Cut out, and stack in order. For your eyes only."),
    LOG: Phrase("Your score sheet. Or fill in {file} on a screen.", file=LOG_ON_SCREEN),
    RIDERS: Phrase("Cards, tokens and the board. Cut out, and fold the tokens."),
    OVERVIEW: Phrase("The track and the odds. Read it once before you start."),
    GUIDE: Phrase("The map, for the middle of the table."),
    RULES: Phrase("The rules in full, if anyone is new."),
}
_SETTING_UP = (
    Phrase("**Hand out** the rider cards. Keep those marked for the GM."),
    Phrase("**Lay out** the map and the board, with the tokens in any order."),
    Phrase("**Bring** pencils and plenty of six-sided dice. One, the Wild Die, looks different."),
)
_SCALE_STEPS = (1.3, 1.2, 1.15, 1.08)
_STEPS_SHARE = Width(share=1.6)
_GAP = 12


def _part(heading: str, *blocks: Block) -> Block:
    return Stack((Text(heading, theme.SECTION), *blocks), 4, grow=1)


def _printing(words: Words) -> Block:
    uses = tuple(map(words, _TO_PRINT.values()))
    columns = (
        Column(words("File"), tuple(_TO_PRINT), NATURAL, theme.SUBHEADING, "left"),
        Column(words("What to do with it"), uses, SHARE, theme.BODY, "left", pad=theme.GAP),
    )
    heading = words("Print these, on one side")
    sharing = words(
        "**Playing online?** Send the whole **{players}** folder, which holds no secret. "
        "Never send the **{gm}** folder.",
        players=f"{PLAYERS}/",
        gm=f"{GM}/",
    )
    return _part(heading, Table(heading, columns, grow=1), prose(sharing))


def _each_segment(words: Words, scoring: str) -> list[str]:
    """The steps. Totals come before mishaps, since a mishap may name a place."""
    rolling = Phrase("**Each player rolls** their pool. Meeting the difficulty passes.†")
    again = Phrase("A {face} on the Wild Die is added and rolled again.†", face=SIDES)
    adding = Phrase(
        "**Add each overage** to the rider’s total, and stand the tokens in that order.†"
    )
    return [
        words("**Read aloud** the top card’s italic text and its modifier."),
        words(
            "**Each rider picks a speed,** and anything from the Maneuvers card. Add up the "
            "difficulty in the log."
        ),
        said(words, rolling, wording.how_to_read_a_pool(words), again),
        said(words, adding, wording.shortcut(scoring), wording.NO_OVERAGE),
        words(
            "**Settle failures** from the card, then maneuvers, then complications: a first "
            "{face} on the Wild Die, pass or fail.†",
            face=COMPLICATION,
        ),
    ]


@dataclass(frozen=True)
class NightPlan:
    """Makes the GM's first page."""

    track: Track
    field: Sequence[Rider]
    scoring: str
    seed: str | None

    def _who(self, words: Words) -> list[Block]:
        """Who plays whom."""
        known = [rider for rider in self.field if not rider.surprise]
        groups = {
            words("The players ride:"): [rider for rider in known if not rider.npc],
            words("You ride, with the rolls in the log:"): [rider for rider in known if rider.npc],
            words("Out of sight until you bring them in:"): [
                rider for rider in self.field if rider.surprise
            ],
        }
        return [
            Text((parts.bold(label), " ", words.all_of([isolated(each.name) for each in riders])))
            for label, riders in groups.items()
            if riders
        ]

    def pages(self, frame: Frame) -> list[Page]:
        words, track = frame.words, self.track
        name = words.content(track.name)
        head = parts.masthead(
            frame,
            wording.kicker(words, words("Race night · for the GM")),
            name,
            *wording.segments_badge(words, track),
            flavor=words.content(track.location),
            scene=figure(MASTHEAD),
        )
        setting_up = parts.listing(prose(words(each)) for each in _SETTING_UP)
        before = _part(words("Before the start"), setting_up, *self._who(words))
        steps = rulebook.step_list(*_each_segment(words, self.scoring))
        during = _part(words("Each segment"), *steps)
        outcomes = parts.listing(prose(parts.ruled(words, each)) for each in OUTCOME_RULINGS)
        winner = words("After the last segment, the highest total among the finishers **wins**.†")
        ending = prose(winner), prose(wording.which_scoring(words, self.scoring))
        side_by_side = Row((before, during), (SHARE, _STEPS_SHARE), 2 * _GAP)
        blocks = [
            head,
            _printing(words),
            *([side_by_side] if parts.wide(frame) else [before, during]),
            _part(words("When a card says so"), outcomes),
            _part(words("At the flag"), *ending),
        ]
        note = words("Seed {seed}", seed=isolated(self.seed)) if self.seed else ""
        credit = wording.small_print(wording.credit(words, track), words(wording.PACE_IS_EXTRA))
        foot = parts.footer(frame, credit, note, rulings=True)
        sheet = Sheet(
            words("Race night"), blocks, foot, parts.continued(words, name), _GAP, key="night"
        )
        return sheet.fit(frame, scales(frame, _SCALE_STEPS))
