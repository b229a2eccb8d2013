"""A pre-rolled solo race: codes above a fold line, and the pit board below it."""

from functools import lru_cache

from printkit.document import theme
from printkit.document.blocks import Block, Cell, Column, Panel, Row, Stack, Table, Text, Ticks, Width
from printkit.document.pages import Page, Sheet, notes, scales
from printkit.document.sizes import Frame
from printkit.document.theme import LABEL, SMALL
from printkit.games.courses import Course
from printkit.games.dice import signed
from printkit.games.odds import percent
from printkit.games.scrib_doon import ACTIONS, SHOP, Garage
from printkit.games.solo import Race, Rival, legs
from printkit.games.stream import VERSION
from printkit.sheets import parts, podrace
from printkit.sheets.parts import BLANK, bold, prose, section
from printkit.sheets.pit_board import PitBoard

CHOOSE = "**Circle one code** in the row, then find it on the pit board: letter across, number down."
RUN_OUT = "If the rows run out, go back to row 1 and use codes not yet circled."


def reprint_note(race: Race, any_garage: bool) -> str:
    """All that a reprint needs besides the course."""
    setup = race.garage.setup
    garage = ("any garage" + f", rival for {setup}" * (setup != Garage().setup)) if any_garage else setup
    return f"Seed {race.seed} · {garage} · dice v{VERSION}"


def _rival(rival: Rival, any_garage: bool) -> Panel:
    chance = f"{'Stock, best' if any_garage else 'Best'} play beats that {percent(rival.chance)} of the time."
    name = Text(f"{rival.name}, {signed(rival.score)}", theme.FIGURE)
    return Panel(Stack((Text("Rival to beat", LABEL), name, Text(chance, SMALL)), 0.5), grow=1)


@lru_cache(maxsize=64)
def _pilot(frame: Frame, garage: Garage) -> tuple[Block, ...]:
    pilot, pod, paint = podrace.names(garage)
    if not parts.wide(frame):
        return (Stack((pilot, pod, *[paint] * bool(garage.paint), *_purse(garage)), 1),)
    return Stack((pilot, Row((pod, paint), align=1), *_purse(garage)), 3), parts.doodle(podrace.DOODLE, 0)


def _purse(garage: Garage) -> list[Block]:
    return [] if garage.credits is None else [parts.line("Credits in hand", garage.credits)]


@lru_cache(maxsize=64)
def _garage_strip(frame: Frame, garage: Garage) -> Block:
    each = [
        Row(
            (
                podrace.upgrade_tick(action, garage, f"{action.id.title()} upgraded"),
                parts.box("Tokens", tokens),
            ),
            (parts.SHARE, Width(53)),
            gap=2,
            align=0.5,
        )
        for action, tokens in zip(ACTIONS, garage.tokens, strict=True)
    ]
    shares = tuple(Width(0, 24 + len(action.id)) for action in ACTIONS)
    return Stack(tuple(each), 2) if parts.narrow(frame) else Row(tuple(each), shares)


@lru_cache(maxsize=64)
def _heads(garage: Garage, any_garage: bool, wide: bool) -> list[str]:
    names = (action.name if wide else action.id.title() for action in ACTIONS)
    dice = (f"\n{formula}" + f"\nless {tokens}" * bool(tokens) for formula, tokens in garage.dice)
    return [name + each * (not any_garage) for name, each in zip(names, dice, strict=True)]


def _turns(frame: Frame, race: Race, board: PitBoard, leg: range, any_garage: bool, story: bool) -> list[Table]:
    cut, rows = slice(leg.start, leg.stop), len(leg)
    width = Width(57) if parts.wide(frame) else Width(31 if any_garage else 41, 0.1)
    heads = _heads(race.garage, any_garage, parts.wide(frame))
    columns = [
        parts.numbers(range(leg.start + 1, leg.stop + 1)),
        *(
            Column(head, tuple(codes[cut]), width, reveals=tuple(reveals[cut]))
            for head, codes, reveals in zip(heads, race.codes, board.reveals, strict=True)
        ),
        *podrace.result_columns(rows),
        parts.write_in(podrace.STORY_HEAD, rows, 50, 2),
    ]
    if leg.start:
        carried: list[Cell] = [""] * len(columns)
        carried[len(ACTIONS)], carried[-2] = podrace.row_label("So far"), BLANK
        columns = parts.with_rows(columns, before=carried)
    table = Table("Turns", tuple(columns if story else columns[:-1]), write_in=True, grow=rows)
    return [table] if parts.wide(frame) else parts.tables(frame, table)


@lru_cache(maxsize=8)
def _results(frame: Frame) -> Block:
    boxes = [*map(parts.box, podrace.RESULTS)]
    won = Ticks(("Beat the rival",))
    if parts.wide(frame):
        shares = (*(Width(len(label) * 5.4, 1) for label in podrace.RESULTS), Width(62))
        return Row((*boxes, won), shares, align=0.5)
    return parts.grid([*boxes, won], 2 if parts.narrow(frame) else 3, 3, align=0.5)


@lru_cache(maxsize=64)
def _rules(garage: Garage, any_garage: bool) -> tuple[Block, ...]:
    tokens = " Your tokens are already taken off." * (any(garage.tokens) and not any_garage)
    turn = prose(f"{CHOOSE}{tokens} {podrace.RECORD} {podrace.TELL}")
    flag = prose(f"{podrace.prize(garage)} {podrace.DAMAGE}")
    return section("Each turn", turn), section("At the flag", flag)


@lru_cache(maxsize=1)
def _shop() -> Block:
    items = " ".join(f"**{item.price:,}\u00a0{item.name}:** {item.effect}." for item in SHOP)
    return prose(f"**Shop, between races.** Credits carry over. {items}", SMALL)


def story(race: Race) -> Block:
    cast = race.cast
    lines = (
        (bold("Friend: "), f"{', '.join(cast.friends[:-1])} or {cast.friends[-1]} {cast.favor}."),
        (bold("Enemy: "), f"{', '.join(cast.enemies[:-1])} or {cast.enemies[-1]} {cast.grudge}."),
        (bold("Gain: "), f"{'. '.join(cast.gains)}."),
        (bold("Loss: "), f"{'. '.join(cast.losses)}."),
    )
    return Stack((Text("Story sparks", theme.HEADING), *(Text(line, SMALL) for line in lines)), 1)


def _reading(frame: Frame, race: Race, any_garage: bool, first: bool) -> list[Block]:
    """What is read rather than written: the rules, the story prompts and the shop."""
    if frame.bound or not first:
        return [story(race)]
    rules = _rules(race.garage, any_garage)
    if parts.wide(frame):
        return [Row((*rules, story(race)), (Width(0, 1.12), Width(0, 1), Width(0, 1.18)), 10), _shop()]
    return [parts.grid(rules, frame.fit(170)), story(race), _shop()]


def leg_blocks(
    frame: Frame, race: Race, board: PitBoard, leg: range, any_garage: bool, story: bool = True
) -> list[Block]:
    """The part of a leg that is written on."""
    course = race.course
    blocks: list[Block]
    if leg.start:
        blocks = [parts.running_head(course.name, f"rows {leg.start + 1} to {leg.stop}")]
    else:
        top = (*_pilot(frame, race.garage), _rival(race.rival, any_garage))
        widths = (Width(0, 1.5), Width(0, 0.85), Width(0, 1.2)) if parts.wide(frame) else ()
        blocks = [
            podrace.course_head(frame, "Solo race" + " · no dice needed" * (not parts.narrow(frame)), course),
            *(top if parts.narrow(frame) else [Row(top, widths, align=1, grow=parts.wide(frame) * 1.5)]),
        ]
        if any_garage and story:
            blocks.append(_garage_strip(frame, race.garage))
    if course.negatives:
        words = RUN_OUT if leg.stop == race.rows else "Copy your ticks if you go on."
        blocks.append(Stack((prose(f"{podrace.ending(course)} {words}", SMALL), podrace.countdown(course)), 2))
    blocks += _turns(frame, race, board, leg, any_garage, story)
    if course.negatives or leg.stop == race.rows:
        blocks.append(_results(frame))
    return blocks


def _leg_pages(
    frame: Frame, race: Race, board: PitBoard, leg: range, any_garage: bool, tries: list[float]
) -> list[Page]:
    """One page where one of the scales allows it, else a spread with the board on the right."""
    name = race.course.name
    title = "" if leg.start else podrace.bookmark(name, race.garage, "" if frame.bound else race.seed)
    foot = parts.footer(frame, podrace.credit(race.course), reprint_note(race, any_garage))
    written = leg_blocks(frame, race, board, leg, any_garage)
    reading, fold = _reading(frame, race, any_garage, not leg.start), board.fold(frame, leg)
    if page := Sheet(title, [*written, *reading, fold], foot, gap=6).single(frame, tries):
        return [page]
    again = parts.running_head(name)
    left = Sheet(title, written, foot, again).fit(frame)
    roomy = Sheet("", [again, *reading, notes("Race report", 1), fold], foot).single(frame, scales(frame))
    right = [roomy] if roomy else Sheet("", [again, *reading, fold], foot, again, 4).fit(frame)
    return [left[0]._replace(facing=len(left + right) == 2), *left[1:], *right]


@lru_cache(maxsize=64)
def _scales(frame: Frame, course: Course, any_garage: bool) -> dict[range, list[float]]:
    """The scales worth trying for each leg. Found on a sample race, so that a print run lays each page out once."""
    sample, found = Race("SAMPLE", course), {}
    board = PitBoard(sample, any_garage)
    for leg in legs(course):
        first, *more = _leg_pages(frame, sample, board, leg, any_garage, scales(frame))
        found[leg] = [scale for scale in scales(frame) if scale <= first.look.scale and not more]
    return found


def pages(frame: Frame, race: Race, any_garage: bool) -> list[Page]:
    board, tries = PitBoard(race, any_garage), _scales(frame, race.course, any_garage)
    return [page for leg in tries for page in _leg_pages(frame, race, board, leg, any_garage, tries[leg])]
