"""A page of exact odds for a race or a chase, with which action to take when."""

import re
from itertools import accumulate
from typing import Annotated

from printkit import art
from printkit.art.charts import Series, line_chart
from printkit.declare.parameters import Ask
from printkit.document import theme
from printkit.document.jobs import Job
from printkit.document.layout.blocks import SHARE, Block, Column, Stack, Table, Text, Width
from printkit.document.pages import Page, Sheet
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.games.chase import MOVES
from printkit.games.dice import signed
from printkit.games.odds import MAX_TARGET, Odds
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS
from printkit.games.strategy import Advice
from printkit.printables import credits, parts
from printkit.printables.chase.teaching import ROLL
from printkit.printables.declaration import Shelf, printable
from printkit.printables.parts import prose
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.words import Phrase, ProductionLabel, Words

Over = Annotated[
    int,
    Ask(
        "The total to beat.",
        limits=(-MAX_TARGET, MAX_TARGET),
        label="Total to beat",
        hint="",
        common=True,
    ),
]

# The chance that the chart leaves out at each end.
_TAIL = 0.002
_BEST = Phrase("Best play")


def _totals(words: Words, advice: Advice) -> str:
    """The running totals that a piece of advice is for, such as "+3 or more"."""
    _, low, high = advice
    if low is None and high is not None:
        return words("{total} or less", total=signed(high))
    if low is None:
        return words.in_context("whatever the running total is", "any")
    if high is None:
        return words("{total} or more", total=signed(low))
    if low == high:
        return signed(low)
    return words("{low} to {high}", low=signed(low), high=signed(high))


def _stage_name(words: Words, odds: Odds) -> str:
    if odds.strategy.on_negatives:
        return words("Negatives left")
    return words(ROLL) if odds.is_chase else words.in_context("a turn of a race", "Turn")


def advice_rows(words: Words, odds: Odds) -> tuple[list[str], list[list[str]]]:
    """The "which action, when" table: its heads, and a row for each stage."""
    strategy = odds.strategy
    options = strategy.options(1)
    rows = []
    for number, stages_left in enumerate(range(strategy.stages, 0, -1), 1):
        runs = strategy.advice(stages_left, odds.over)
        row = [str(stages_left if strategy.on_negatives else number)]
        for option in options:
            row.append(
                ", ".join(_totals(words, run) for run in runs if run.option == option) or "–"
            )
        rows.append(row)
    return [_stage_name(words, odds), *(words.content(option.name) for option in options)], rows


def _ties_are_dead_heats(odds: Odds) -> bool:
    return odds.is_chase and odds.over == 0


def chance_rows(words: Words, odds: Odds) -> tuple[list[str], list[list[str]]]:
    """The table of chances: its heads, and a row for each way of playing."""
    target, ties = signed(odds.over), odds.level
    heads = [
        words("Way of playing"),
        words("Above {total}", total=target),
        words("Dead heat")
        if _ties_are_dead_heats(odds)
        else words("Exactly {total}", total=target),
        words("Below {total}", total=target),
    ]

    def row(name: str, win: float, tie: float) -> list[str]:
        # Rounding can leave a chance of nothing a hair below 0.
        return [name, *(words.percent(max(chance, 0), 1) for chance in (win, tie, 1 - win - tie))]

    rows = [row(words(_BEST), odds.best, ties["best"])]
    for option in odds.alone:
        name = words("Always {action}", action=words.content(option.name))
        rows.append(row(name, odds.always[option.id], ties[option.id]))
    return heads, rows


def _chances(frame: Frame, odds: Odds) -> Table:
    words = frame.words
    heads, rows = chance_rows(words, odds)
    ways, wins, ties, losses = zip(*rows, strict=True)
    columns = (
        Column(heads[0], ways, Width(share=2.4), theme.BRIEF, "left"),
        Column(heads[1], wins, SHARE, theme.FIGURE),
        Column(heads[2], ties, SHARE, theme.BRIEF),
        Column(heads[3], losses, SHARE, theme.BRIEF),
    )
    return parts.large_heads(frame, Table(words("Chances"), columns))


def _likely(scores: dict[int, float]) -> list[int]:
    """The scores without the unlikely ones at both ends, which would be flat lines."""
    likely = []
    for (score, chance), up_to in zip(scores.items(), accumulate(scores.values()), strict=True):
        if up_to > _TAIL and up_to - chance < 1 - _TAIL:
            likely.append(score)
    return likely


def _chart(words: Words, odds: Odds) -> Block:
    curves = {words(_BEST): odds.scores}
    for option, alone in odds.alone.items():
        curves[words.content(option.short)] = alone.scores(odds.over)
    shown = [score for scores in curves.values() for score in _likely(scores)]
    span = range(min(shown) - 1, max(shown) + 2)
    series = tuple(
        Series(name, tuple(scores.get(score, 0.0) for score in span))
        for name, scores in curves.items()
    )
    alt = words("The chance of each final score, for each way of playing")
    reading = words(
        "How likely each score is. The bars are the scores with which best play finishes above "
        "{total}.",
        total=signed(odds.over),
    )
    chart = line_chart(alt, span.start, odds.over, series)
    heading = Text(words("Final scores"), theme.HEADING)
    return Stack((heading, prose(reading, theme.BRIEF), chart), 3, keep=True, grow=4)


def _signs(words: Words, odds: Odds) -> list[Block]:
    letters = [move.letter for move in MOVES] if odds.is_chase else ACTION_LETTERS.values()
    return [
        art.action_badge(*pair)
        for pair in zip(art.SHAPES, map(words.content, letters), strict=True)
    ]


def _advice(frame: Frame, odds: Odds) -> list[Block]:
    words = frame.words
    (stage, *names), rows = advice_rows(words, odds)
    stages, *advice = zip(*rows, strict=True)
    columns = [Column(stage, stages, Width(40), theme.NUMBER)]
    if odds.rules:
        names = [house_marks.name(words, action) for action in odds.rules.actions]
    for name, cells, sign in zip(names, advice, _signs(words, odds), strict=True):
        columns.append(Column(name, cells, SHARE, theme.BRIEF, ruled=True, sign=sign))
    heading = words("Which action, when")
    return [
        Text(heading, theme.HEADING),
        prose(
            words("Before you roll, find your running total in the row, and take that action."),
            theme.BRIEF,
        ),
        parts.large_heads(frame, Table(heading, tuple(columns), grow=len(rows) / 3)),
    ]


def _opening(words: Words, odds: Odds) -> Text:
    text = words(
        "**Best play** means following the table at the end, which gives the best chance to finish "
        "above {total}.",
        total=signed(odds.over),
    )
    if _ties_are_dead_heats(odds):
        text += " " + words("A dead heat goes on to a tie-break, which is not counted here.†")
    return prose(text, theme.BRIEF)


def pages(frame: Frame, odds: Odds) -> list[Page]:
    words = frame.words
    title = race_parts.curled_name(frame, odds.title)
    scene = race_parts.scene(odds.course) if odds.course else art.figure("racers/chase")
    # Its first letter may come after an invisible mark of its language.
    about = re.sub(r"\w", lambda first: first[0].upper(), odds.describe(words), count=1)
    body = [
        _opening(words, odds),
        _chances(frame, odds),
        _chart(words, odds),
        *_advice(frame, odds),
    ]
    note = words(ProductionLabel(Phrase("An extra: worked out, not simulated")))
    if odds.rules:
        foot = race_parts.footer(frame, odds.rules, words(credits.SCRIB_DOON), note)
    else:
        foot = parts.footer(frame, words(credits.CHASE), note, rulings=_ties_are_dead_heats(odds))

    # A Phrase cannot curl quotes, so a name that has some goes in as it is printed.
    has_quotes = title != words.content(odds.title)
    race = isolated(title) if has_quotes else Phrase.content(isolated(odds.title))
    bookmark = Phrase("{race}: odds", race=race)

    def sheet(compact: bool) -> Sheet:
        head = parts.masthead(
            frame,
            words("Exact odds"),
            title,
            words.percent(odds.best),
            words.in_context("follows a percentage", "at best"),
            flavor=f"{about}.",
            scene=scene,
            compact=compact,
        )
        return Sheet(bookmark, [head, *body], foot, parts.continued(words, title), key="odds")

    return parts.fit_with_scene(frame, sheet)


def odds_job(odds: Odds) -> Job:
    return Job(
        Phrase("Odds: {race}", race=Phrase.content(odds.title)),
        f"odds {odds.title}",
        lambda frame: pages(frame, odds),
        details=(odds.about, odds.over, odds.rules and odds.rules.name),
    )


@printable(Shelf.SCRIB_DOON)
def odds_page(chances: Odds) -> Job:
    """A page for what `race_odds` or `chase_odds` returns."""
    return odds_job(chances)
