"""Chase trackers, as many to a page as fit well, or one that tells a story."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Blank,
    Block,
    Cell,
    Column,
    Option,
    Row,
    Stack,
    Table,
    Text,
    Ticks,
    Width,
)
from printkit.document.pages import Page, Sheet, playable, scales
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.games.chase import MOVES, NAME, ChaseMove, open_moves
from printkit.games.chase_story import Obstacle, Story
from printkit.play import keys
from printkit.printables import credits, parts, rulebook
from printkit.printables.chase import teaching
from printkit.printables.parts import NUMBER_BLANK, line, prose, write_in
from printkit.words import Phrase, ProductionLabel, Words

_EXTRA = ProductionLabel(Phrase("The story is an extra"))
_TIE_BREAKS = ("tie-break-1", "tie-break-2")
_MOST_TRACKERS = 3
_MOST_TABLES = 3
# One tracker more is not worth small type.
_SCALE_STEPS = (1.15, 1.08)
_NARROWEST_TABLE = 170
_NUMBER_ROOM = 27
_OBSTACLES = Width(80, 9)
_OBSTACLE_PAD = 4
_WIDE_GAP = 9


def _obstacle(frame: Frame, obstacle: Obstacle, moves: tuple[ChaseMove, ...]) -> Cell:
    """What is in the way, and what each open action means there. With none, room to write one."""
    if not obstacle.name:
        return Blank()
    words = frame.words
    hints = [
        Text((parts.bold(words.content(move.letter)), "\u2002", words.content(hint)))
        for move in moves
        if (hint := getattr(obstacle, move.id))
    ]
    name = Text(words.content(obstacle.name), theme.PERSON)
    if hints and not parts.narrow(frame):
        return Row((name, Stack(tuple(hints), 1)), align=0.5)
    return Stack((name, *hints), 0)


def _told(label: str, key: str, text: str, words: Words) -> Block:
    """A line of the story under its label, or a line to write it on."""
    if not text:
        return line(key, label)
    return Stack((Text(label, theme.LABEL), Text(words.content(text), theme.CALLOUT)), 1)


@dataclass(frozen=True)
class Trackers:
    """Makes the pages on which chases are played."""

    rolls: int
    story: Story | None = None
    seed: str | None = None

    def _table(self, frame: Frame) -> Table:
        """A row for each roll, and rows for a dead heat after them."""
        words, rolls = frame.words, self.rolls
        moves = [open_moves(left) for left in range(rolls, 0, -1)]
        choices = tuple(teaching.move_rings(words, each) for each in moves)
        tie = Text(parts.ruling(words("Dead heat")), theme.HEAD, "center")
        numbers = parts.numbers(range(1, rolls + 1), words(teaching.ROLL))
        if self.story:
            pairs = zip(self.story.obstacles, moves, strict=True)
            cells = tuple(_obstacle(frame, *pair) for pair in pairs)
            leading = [
                numbers,
                Column(
                    words("In the way"),
                    cells,
                    _OBSTACLES,
                    align="left",
                    pad=_OBSTACLE_PAD,
                    key="obstacle",
                ),
            ]
        else:
            leading = [replace(numbers, widest=(tie,))]
        columns = (
            *leading,
            Column(words("Action"), choices, Width(45, 0.3), align="left", key="action"),
            write_in("die", words.in_context("a column's head", "Die"), rolls, _NUMBER_ROOM, 1),
            write_in("result", words("Result"), rolls, _NUMBER_ROOM, 1),
            write_in("total", words("Total"), rolls, _NUMBER_ROOM, 1),
        )
        labels = (
            words.in_context("a sum, to the next page", "Carry over"),
            words.in_context("a sum, from the page before", "Carried"),
        )
        between: tuple[Cell, ...] = ("",) * len(columns[2:-1])
        carry: tuple[tuple[Cell, ...], ...] = tuple(
            ("", Text(label, theme.HEAD), *between, NUMBER_BLANK) for label in labels
        )
        table = Table(words("Rolls"), columns, write_in=True, carry=carry, grow=2, key="rolls")
        named = ("", replace(tie, align="left")) if self.story else (tie,)
        for key in _TIE_BREAKS[:1] if parts.narrow(frame) else _TIE_BREAKS:
            table = table.with_last_row(
                key, (*named, teaching.move_rings(words, MOVES), *[NUMBER_BLANK] * 3)
            )
        return parts.large_heads(frame, table, theme.BRIEF)

    def _who(self, frame: Frame) -> Block:
        """Who runs from whom, and for what. A small blank tracker has its stakes at the end."""
        words, story = frame.words, self.story or Story("", "", "", ())
        # Under a story's labels, a bare "Runner" over its line reads as a heading.
        runner = line("runner", words("Runner’s name") if self.story else words("Runner"))
        pursuer = _told(words("Pursuer"), "pursuer", story.pursuer, words)
        stakes = _told(words("Stakes"), "stakes", story.stakes, words)
        if self.story:
            return Stack((Row((pursuer, stakes), gap=2 * theme.GAP), runner), 2, keep=True)
        return Row((runner, pursuer, stakes) if parts.wide(frame) else (runner, pursuer))

    def _ending(self, frame: Frame) -> Block:
        words = frame.words
        endings = Option("caught", words("Caught")), Option("escaped", words("Escaped"))
        ticks = Ticks(endings, one_of=True, key="ending")
        if self.story or parts.wide(frame):
            return replace(ticks, align="center")
        return Row((line("stakes", words("Stakes")), ticks), (SHARE, NATURAL), align=1)

    def _play(self, frame: Frame, tables: int) -> tuple[Block, ...]:
        """The rolls in so many tables side by side, the track and the ending."""
        rolls = parts.side_by_side(self._table(frame), tables)
        return rolls, teaching.track(frame, grow=0.5), self._ending(frame)

    def _tracker(self, frame: Frame, tables: int, number: int) -> Block:
        """One blank chase."""
        blocks = Stack(
            (self._who(frame), *self._play(frame, tables)), 4 if parts.narrow(frame) else 6, grow=1
        )
        if parts.narrow(frame):
            return replace(blocks, key=str(number))
        return Stack((parts.HORIZON, blocks), 2, keep=True, grow=1, key=str(number))

    def _masthead(self, frame: Frame, compact: bool) -> Block:
        words = frame.words
        unit = words.plural("roll", "rolls", self.rolls)
        if self.story and self.story.place:
            place = words.content(self.story.place)
            return teaching.head(frame, Phrase.content(NAME), self.rolls, unit, compact, place)
        return teaching.head(frame, Phrase("A tug of war · Tracker"), self.rolls, unit, compact)

    def _only_chase(self, frame: Frame, compact: bool) -> list[Block]:
        """A single chase as loose blocks, which can run on. A story comes ahead of the rules."""
        who, *play = (
            replace(block, key=keys.join("1", block.key))
            for block in (self._who(frame), *self._play(frame, 1))
        )
        rules = _rules(frame, compact)
        opening = [who, *rules] if self.story else [*rules, who]
        return [self._masthead(frame, compact), *opening, *play]

    def _one_page_layouts(self, frame: Frame) -> Iterator[list[Block]]:
        """Layouts to try, from the most trackers to the fewest, the whole scene first."""
        if self.story:
            yield from (self._only_chase(frame, compact) for compact in (False, True))
            return
        most_tables = min(frame.fit(_NARROWEST_TABLE), _MOST_TABLES)
        most_trackers = _MOST_TRACKERS if parts.wide(frame) else 1
        shapes = [(count, min(2, most_tables)) for count in range(most_trackers, 0, -1)]
        for (count, tables), compact in product([*shapes, (1, most_tables)], (False, True)):
            trackers = [self._tracker(frame, tables, number) for number in range(1, count + 1)]
            yield [self._masthead(frame, compact), *_rules(frame, compact), *trackers]

    def _pages(self, frame: Frame) -> list[Page]:
        words, title = frame.words, frame.words.content(NAME)
        note = words("Seed {seed}", seed=isolated(self.seed)) if self.seed else ""
        credit = " · ".join(
            filter(None, (words(credits.CHASE), words(_EXTRA) if self.story else ""))
        )
        foot = parts.footer(frame, credit, note, rulings=True)
        tries = scales(frame, _SCALE_STEPS) if parts.wide(frame) else scales(frame)
        gap = _WIDE_GAP if parts.wide(frame) else theme.GAP
        for blocks in self._one_page_layouts(frame):
            if page := Sheet(title, blocks, foot, gap=gap, key="chase").single(frame, tries):
                return [page]
        blocks = self._only_chase(frame, compact=True)
        return Sheet(title, blocks, foot, parts.continued(words, title), key="chase").fit(
            frame, tries
        )

    def pages(self, frame: Frame) -> list[Page]:
        def play() -> Play:
            from printkit.printables.chase import chase_sums

            identity = (self.rolls, self.story) if self.story else self.rolls
            return Play(identity, chase_sums.declare, (self.rolls, _TIE_BREAKS))

        return playable(self._pages(frame), play)


def _rules(frame: Frame, compact: bool) -> list[Block]:
    words = frame.words
    needs = f"{teaching.needs(words)} {words(teaching.WHO_ROLLS)}"
    rulings = parts.ruled(words, teaching.STANDS, teaching.DEAD_HEAT)
    if parts.narrow(frame) or (compact and not parts.wide(frame)):
        steps = rulebook.brief_steps(*teaching.steps(words))
        rules = rulebook.lead_in(f"{needs} {steps} {rulings}", theme.SMALL)
        return [teaching.brief_moves(words), rules]
    how = Stack(
        (rulebook.lead_in(needs), *rulebook.step_list(*teaching.steps(words)), prose(rulings)), 3
    )
    moves = rulebook.action_list(teaching.cards(words, in_one_line=True, style=theme.BODY))
    return [Row((how, moves), gap=2 * theme.GAP)]
