"""A Scrib Doon scoresheet, for play with dice."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from printkit.document.jobs import Job
from printkit.document.layout.blocks import (
    ROOMY,
    SHARE,
    Blank,
    Block,
    Cell,
    Column,
    Option,
    Panel,
    Row,
    Span,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.pages import Page, Sheet, playable
from printkit.document.play import Play
from printkit.document.sizes import Frame
from printkit.document.text.direction import isolated
from printkit.document.theme import BRIEF_STORY, ITALIC, LABEL
from printkit.games.dice import signed
from printkit.games.scrib_doon.courses import Course
from printkit.games.scrib_doon.garage import STOCK, Garage
from printkit.games.scrib_doon.ruleset import Ruleset
from printkit.games.scrib_doon.solo import RIVAL_CHANCES, Race, best_play
from printkit.printables import parts, rulebook
from printkit.printables.declaration import Kit, Sample, Shelf, printable
from printkit.printables.parts import NUMBER_BLANK, prose, section
from printkit.printables.scrib_doon import dice_rules, race_parts, spending
from printkit.printables.scrib_doon.course_parameters import Courses
from printkit.printables.scrib_doon.own_sheets import frame_for
from printkit.printables.scrib_doon.parameters import (
    Garages,
    HouseRules,
    each_garage,
    sources,
    whose,
)
from printkit.words import Phrase, ProductionLabel, Words

OPEN_ROWS = 60
"""The rows for a course that ends on negatives. A longer race goes on to another sheet."""
_OUT_OF_ROWS = Phrase("Out of rows? Carry the total forward to a new sheet.")
_GUTTER = 12
_WHOSE_SPARKS = ProductionLabel(Phrase("sparks are an extra"))
_GAP = 5
_LEAST_DOODLE = 24
_NAME_WIDTH = 120
_FLAG = Width(share=4.5)
_RESULTS, _SPARKS = Width(share=3.1), Width(share=1.75)


@lru_cache(maxsize=16)
def _tables(frame: Frame, rules: Ruleset, course: Course) -> list[Table]:
    words, rows = frame.words, course.turns or OPEN_ROWS
    friend = Option("friend", words.in_context("the letter for a friend", "F"))
    enemy = Option("enemy", words.in_context("the letter for an enemy", "E"))
    who = (parts.rings((friend, enemy), "center"),) * rows
    who_head = words("Friend or\nenemy")
    if parts.wide(frame):
        who_head = who_head.replace("\n", " ")
    actions = (race_parts.action_rings(rules),) * rows
    columns = (
        parts.numbers(range(1, rows + 1)),
        Column(words("Action"), actions, Width(45, 0.1), key="action"),
        *race_parts.result_columns(words, rows),
        Column(who_head, who, Width(36, 0.08, natural=True), ruled=True, key="who"),
        race_parts.story_column(frame, rows, 60),
    )

    def sums(label: str, note: Cell) -> tuple[Cell, ...]:
        return "", race_parts.row_label(label), NUMBER_BLANK, NUMBER_BLANK, NUMBER_BLANK, "", note

    left: Cell = ""
    onward: Cell = ""
    if course.negatives:
        left = parts.line("negatives-left", words("Negatives left"), kind="number")
        onward = parts.box("carry-forward", words("Carry forward"))
    carry = (
        sums(words.in_context("a sum, to the next page", "Carry over"), left),
        sums(words.in_context("a sum, from the page before", "Carried"), left),
    )
    table = Table(
        words("Turns"), columns, write_in=True, total=True, carry=carry, grow=rows, key="turns"
    )
    table = parts.large_heads(frame, table.with_last_row("sums", sums(words("Sums"), onward)))
    return parts.tables(frame, table)


def _names(frame: Frame, garage: Garage) -> Block:
    fields = (*race_parts.names(frame.words, garage), race_parts.purse(frame.words, garage))
    if not parts.wide(frame):
        return parts.grid(fields, min(2, frame.fit(_NAME_WIDTH)), 1, align=1)
    widths = (Width(share=1.5), Width(share=1.5), SHARE, Width(100, natural=True))
    return Row(fields, widths, align=1)


def _is_roomy(frame: Frame, course: Course) -> bool:
    """Whether there is room to spare. A course that ends on negatives needs it all for rows."""
    return parts.wide(frame) and not course.negatives


def _is_bare(frame: Frame) -> bool:
    """Whether this is a mini zine so short of room that it leaves out what is only a help."""
    return frame.bound and parts.narrow(frame) and not frame.theme.scenes


def _steps(frame: Frame, course: Course) -> Block:
    steps = dice_rules.steps(frame.words)
    if _is_roomy(frame, course):
        return rulebook.large_steps(frame, *steps)
    return prose(rulebook.brief_steps(*steps), parts.text_style(frame))


def _sparks(frame: Frame, course: Course) -> list[Block]:
    # An open race has all its rows on one leaf of full sheets, but only just.
    is_full = course.negatives and parts.wide(frame) and not race_parts.has_own_sparks(course)
    if _is_bare(frame) or is_full or not course.sparks:
        return []
    words = frame.words
    sparks = [words.content(spark) for spark in course.sparks]
    if not _is_roomy(frame, course):
        run_together = Text((Span(" · ".join(sparks), ITALIC),))
        return [rulebook.marked(words("Story sparks:"), run_together, parts.text_style(frame))]
    listed = parts.listing((Text(spark, BRIEF_STORY) for spark in sparks), gap=0)
    return [section(words("Story sparks"), listed)]


def _cast(words: Words, course: Course) -> list[Block]:
    """A line with the people whom the course names itself, if there are any."""
    sides = (
        (words("Rival"), [course.rival] if course.rival else []),
        (words("Friends"), course.friends),
        (words("Enemies"), course.enemies),
    )
    named = tuple(
        race_parts.labelled(words, label, words.all_of(map(isolated, people)))
        for label, people in sides
        if people
    )
    return [Row(named, (ROOMY,) * len(named))] if named else []


def _result_panels(words: Words, bounty: int) -> Block:
    """The results in a row of large boxes."""
    panels = []
    for key, label in race_parts.result_labels(words, bounty).items():
        inside = Text(label, LABEL), Blank(label, kind="number", grow=1, key=key)
        panels.append(Panel(Stack(inside, 0, grow=1), heavy=key == "score", grow=1))
    return Row(tuple(panels), grow=1)


def _good_score(words: Words, course: Course, garage: Garage) -> str:
    """A score to aim for: one that the best play beats in about half of all races."""
    scores = best_play(course, garage.rules, garage.dice).targets(*RIVAL_CHANCES)
    return words(
        "**Over {score} is a good score** in this race.",
        score=signed(scores[len(scores) // 2]),
    )


def _finish(frame: Frame, course: Course, garage: Garage, has_rival: bool) -> list[Block]:
    words, style = frame.words, parts.text_style(frame)
    sentences = [spending.payout(words, garage)]
    if not (has_rival or _is_bare(frame)):
        sentences.append(_good_score(words, course, garage))
    flag = prose(" ".join(sentences), style)
    bounty = garage.rules.bounty if has_rival else 0
    drawing, sparks = parts.doodle(words(race_parts.DOODLE), _LEAST_DOODLE), _sparks(frame, course)
    if _is_roomy(frame, course):
        result = Stack((flag, _result_panels(words, bounty)), gap=2, grow=1)
        widths = (_RESULTS, *[_SPARKS] * len(sparks), SHARE)
        return [Row((result, *sparks, drawing), widths, _GUTTER, grow=1)]
    texts, boxes = Stack((*sparks, flag), 1), race_parts.result_boxes(words, bounty)
    if parts.narrow(frame):
        closing = [*texts.children, parts.grid(boxes, 2, 3)]
        return closing if _is_bare(frame) else [*closing, drawing]
    result = Stack((texts, Row(tuple(boxes), (ROOMY,) * len(boxes))), 3)
    return [Row((result, drawing), (_FLAG, SHARE), grow=2)]


def key_of(course: Course) -> str:
    return f"scoresheet-{course.id}"


def play_of(course: Course, garage: Garage, league: Race | None = None) -> Play:
    from printkit.printables.scrib_doon import race_sums

    return race_sums.scoresheet(course, garage, course.turns or OPEN_ROWS, league)


def pages(
    frame: Frame,
    course: Course,
    garage: Garage,
    occasion: str = "",
    stakes: Sequence[Block] = (),
    league: Race | None = None,
) -> list[Page]:
    """One scoresheet. In a `league`, an `occasion` heads it and `stakes` follow the turns."""
    words = frame.words
    kind = occasion or words("Scoresheet")
    blocks = [
        _names(frame, garage),
        *_cast(words, course),
        dice_rules.garage_actions(frame, garage),
        _steps(frame, course),
    ]
    if course.negatives:
        blocks.append(
            race_parts.countdown(words, course, words(_OUT_OF_ROWS), parts.text_style(frame))
        )
    blocks += [
        *_tables(frame, garage.rules, course),
        *stakes,
        *_finish(frame, course, garage, bool(league)),
    ]
    title = race_parts.bookmark(race_parts.curled_name(frame, course.name), garage)
    has_our_sparks = _sparks(frame, course) and not race_parts.has_own_sparks(course)
    whose_sparks = words(_WHOSE_SPARKS) if has_our_sparks else ""
    credit = race_parts.credit(words, course, whose_sparks)

    def sheet(compact: bool) -> Sheet:
        return Sheet(
            title,
            [race_parts.course_head(frame, garage.rules, kind, course, compact), *blocks],
            race_parts.footer(frame, garage.rules, credit, rulings=True),
            parts.continued(words, title),
            gap=_GAP,
            key=key_of(course),
        )

    return playable(parts.fit_with_scene(frame, sheet), lambda: play_of(course, garage, league))


def _samples(kit: Kit) -> Iterator[Sample]:
    for course in kit.garage.rules.courses:
        job = scoresheet(course, garage=kit.garage)
        caption = Phrase("{course}: scoresheet", course=Phrase.content(course.name))
        yield Sample(f"scoresheet-{course.id}", caption, job)


@printable(
    Shelf.SCRIB_DOON,
    samples=_samples,
    in_name=("courses",),
    opening={"courses": ["tibana-speedway"]},
)
def scoresheet(*courses: Courses, garage: Garages = STOCK, house_rules: HouseRules = None) -> Job:
    """Scrib Doon scoresheets, for play with dice.

    With no course, all of them.
    """
    garages = each_garage(garage, house_rules)
    rules = garages[0].rules
    found = [rules.find_course(course) for course in courses] or rules.courses

    def all_pages(frame: Frame) -> Iterator[Page]:
        for each, course in product(garages, found):
            yield from pages(frame_for(each, frame), course, each)

    title, name = Phrase("Scrib Doon scoresheets"), "scoresheets"
    if len(found) == 1:
        title = Phrase("Scrib Doon scoresheet: {course}", course=Phrase.content(found[0].name))
        name = f"scoresheet: {found[0].name}"
    return Job(
        title,
        f"{name} {whose(garages)}",
        all_pages,
        sheets=len(found) * len(garages),
        sources=sources(house_rules, courses),
    )
