"""A page of exact odds for a race or a chase, with which action to take when."""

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
from printkit.games.odds import MAX_TARGET, Odds, percent
from printkit.games.scrib_doon.ruleset import ACTION_LETTERS
from printkit.games.strategy import Advice
from printkit.printables import credits, parts
from printkit.printables.declaration import Shelf, printable
from printkit.printables.parts import prose
from printkit.printables.scrib_doon import house_marks, race_parts
from printkit.words import ENGLISH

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

_TAIL = 0.002
_BEST = "Best play"


def totals(advice: Advice) -> str:
    """The running totals that a piece of advice is for, in words."""
    _, low, high = advice
    if low is None:
        return "any" if high is None else f"{signed(high)} or less"
    if high is None:
        return f"{signed(low)} or more"
    return signed(low) if low == high else f"{signed(low)} to {signed(high)}"


def _stage_name(odds: Odds) -> str:
    if odds.strategy.on_negatives:
        return "Negatives left"
    return "Roll" if odds.is_chase else "Turn"


def advice_rows(odds: Odds) -> tuple[list[str], list[list[str]]]:
    """The "which action, when" table: its heads, and a row for each stage."""
    strategy = odds.strategy
    options = strategy.options(1)
    rows = []
    for number, stages_left in enumerate(range(strategy.stages, 0, -1), 1):
        runs = strategy.advice(stages_left, odds.over)
        row = [str(stages_left if strategy.on_negatives else number)]
        for option in options:
            row.append(", ".join(totals(run) for run in runs if run.option == option) or "–")
        rows.append(row)
    return [_stage_name(odds), *(option.name for option in options)], rows


def _ties_are_dead_heats(odds: Odds) -> bool:
    return odds.is_chase and odds.over == 0


def chance_rows(odds: Odds) -> tuple[list[str], list[list[str]]]:
    target, ties = signed(odds.over), odds.level
    level = "Dead heat" if _ties_are_dead_heats(odds) else f"Exactly {target}"

    def row(name: str, win: float, tie: float) -> list[str]:
        # Rounding can leave a chance of nothing a hair below 0.
        return [name, *(percent(max(chance, 0), 1) for chance in (win, tie, 1 - win - tie))]

    rows = [row(_BEST, odds.best, ties["best"])]
    for option in odds.alone:
        rows.append(row(f"Always {option.name}", odds.always[option.id], ties[option.id]))
    return ["Way of playing", f"Above {target}", level, f"Below {target}"], rows


def _chances(odds: Odds) -> Table:
    heads, rows = chance_rows(odds)
    ways, wins, ties, losses = zip(*rows, strict=True)
    columns = (
        Column(heads[0], ways, Width(share=2.4), theme.BODY, "left"),
        Column(heads[1], wins, SHARE, theme.FIGURE),
        Column(heads[2], ties, SHARE, theme.BODY),
        Column(heads[3], losses, SHARE, theme.BODY),
    )
    return Table("Chances", columns)


def _likely(scores: dict[int, float]) -> list[int]:
    """Without the two tails, which would be flat lines."""
    likely = []
    for (score, chance), up_to in zip(scores.items(), accumulate(scores.values()), strict=True):
        if up_to > _TAIL and up_to - chance < 1 - _TAIL:
            likely.append(score)
    return likely


def _chart(odds: Odds) -> Block:
    curves = {_BEST: odds.scores}
    for option, alone in odds.alone.items():
        curves[option.short] = alone.scores(odds.over)
    shown = [score for scores in curves.values() for score in _likely(scores)]
    span = range(min(shown) - 1, max(shown) + 2)
    series = tuple(
        Series(name, tuple(scores.get(score, 0.0) for score in span))
        for name, scores in curves.items()
    )
    alt = "The chance of each final score, for each way of playing"
    reading = prose(
        "How likely each score is. The bars are the scores with which best play finishes above "
        f"{signed(odds.over)}."
    )
    chart = line_chart(alt, span.start, odds.over, series)
    return Stack((Text("Final scores", theme.HEADING), reading, chart), 3, keep=True, grow=4)


def _signs(odds: Odds) -> list[Block]:
    letters = [move.letter for move in MOVES] if odds.is_chase else ACTION_LETTERS.values()
    return [art.action_badge(*pair) for pair in zip(art.SHAPES, letters, strict=True)]


def _advice(odds: Odds) -> list[Block]:
    (stage, *names), rows = advice_rows(odds)
    stages, *advice = zip(*rows, strict=True)
    columns = [Column(stage, stages, Width(40), theme.NUMBER)]
    if odds.rules:
        names = [house_marks.name(ENGLISH, action) for action in odds.rules.actions]
    for name, cells, sign in zip(names, advice, _signs(odds), strict=True):
        columns.append(Column(name, cells, SHARE, theme.BODY, ruled=True, sign=sign))
    return [
        Text("Which action, when", theme.HEADING),
        prose("Before you roll, find your running total in the row, and take that action."),
        Table("Which action, when", tuple(columns), grow=len(rows) / 3),
    ]


def _opening(odds: Odds) -> Text:
    words = (
        f"**{_BEST}** means following the table at the end, which gives the best chance to finish "
        f"above {signed(odds.over)}."
    )
    if _ties_are_dead_heats(odds):
        words += " " + parts.ruling(
            "A dead heat goes on to a tie-break, which is not counted here."
        )
    return prose(words)


def pages(frame: Frame, odds: Odds, credit: str) -> list[Page]:
    title = race_parts.printed(odds.title)
    scene = race_parts.scene(odds.course) if odds.course else art.figure("racers/chase")
    about = f"{odds.about[0].upper()}{odds.about[1:]}."
    body = [_opening(odds), _chances(odds), _chart(odds), *_advice(odds)]
    notes = [
        "Worked out, not simulated",
        house_marks.note(ENGLISH, odds.rules) if odds.rules else "",
    ]
    foot = parts.footer(
        frame, credit, " · ".join(filter(None, notes)), rulings=_ties_are_dead_heats(odds)
    )

    def sheet(compact: bool) -> Sheet:
        head = parts.masthead(
            frame,
            "Exact odds · A printkit extra",
            title,
            percent(odds.best),
            "at best",
            flavor=about,
            scene=scene,
            compact=compact,
        )
        bookmark = f"{isolated(title)}: odds"
        return Sheet(bookmark, [head, *body], foot, parts.continued(frame.words, title), key="odds")

    return parts.fit_with_scene(frame, sheet)


def odds_job(odds: Odds) -> Job:
    credit = ENGLISH(credits.CHASE) if odds.is_chase else ENGLISH(credits.SCRIB_DOON)
    return Job(
        f"Odds: {odds.title}",
        f"odds {odds.title}",
        lambda frame: pages(frame, odds, credit),
        details=(odds.about, odds.over, odds.rules and odds.rules.name),
    )


@printable(Shelf.SCRIB_DOON)
def odds_page(chances: Odds) -> Job:
    """A page for what `race_odds` or `chase_odds` returns."""
    return odds_job(chances)
