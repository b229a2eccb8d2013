"""The blocks of a campaign's race: its briefing, its rival, its meeting and what it teaches."""

from collections.abc import Sequence

from printkit.document import theme
from printkit.document.layout.blocks import (
    NATURAL,
    SHARE,
    Blank,
    Block,
    Column,
    Panel,
    Row,
    Stack,
    Table,
    Text,
    Width,
)
from printkit.document.sizes import Frame
from printkit.games.dice import signed
from printkit.games.scrib_doon.campaign.races import Heat
from printkit.games.scrib_doon.campaign.story import Person, story
from printkit.games.scrib_doon.rally.race import Leg
from printkit.printables import parts
from printkit.printables.campaign import pieces
from printkit.printables.campaign.pieces import FACE, PageNumbers, face, told
from printkit.printables.rally import board as rally_board
from printkit.printables.rally import legend
from printkit.printables.rally import road as rally_road
from printkit.printables.scrib_doon import race_parts
from printkit.words import Phrase, Words

_SMALL_FACE = 32
_TINY_FACE = 24
_KEY_COLUMNS = 2
_LEAST_PITCH = 19


def kicker(words: Words, heat: Heat) -> str:
    return words("Race {number} of {count}", number=heat.number, count=len(heat.chapters))


def head(frame: Frame, heat: Heat, compact: bool) -> Block:
    words, course = frame.words, heat.rally.course
    name, scene = words.content(course.name), race_parts.scene(course)
    if not compact:
        return parts.masthead(frame, kicker(words, heat), name, scene=scene, compact=True)
    lines: list[Block] = [Text(kicker(words, heat), theme.LABEL), Text(name, theme.NAME)]
    return parts.on_horizon(parts.beside_vignette(lines, scene if frame.theme.scenes else None))


def road(frame: Frame, heat: Heat, leg: Leg) -> Block:
    met = (heat.meeting_turn - 1,) if heat.meets else ()
    if not frame.theme.large_print:
        return rally_road.road(frame, heat.rally, leg.rows, heat.allows_parts, _LEAST_PITCH, met)
    roads = (
        rally_road.road(frame, heat.rally, rows, heat.allows_parts, marked=met)
        for rows in rally_road.in_pages(frame, leg.rows, heat.allows_parts)
    )
    return Stack(tuple(roads), grow=len(leg.rows))


def board(frame: Frame, heat: Heat, leg: Leg) -> Block:
    return rally_board.board(frame, heat.rally, leg, heat.allows_parts)


def key(frame: Frame, heat: Heat, without: Sequence[str] = ()) -> list[Block]:
    """The key to the road's signs, `without` those that are explained elsewhere."""
    signs = [*heat.rally.twists, *([legend.ANY_GARAGE] if heat.allows_parts else [])]
    entries = [legend.entry(frame.words, sign) for sign in signs if sign not in without]
    across = min(len(entries), _KEY_COLUMNS)
    return [parts.grid(entries, across, 2, align=0.5)] if entries else []


def reminder(frame: Frame, heat: Heat) -> Block:
    """Announces a meeting that is told on the facing page, in time to steer for it."""
    assert heat.meets
    where = Phrase("On **turn {turn}** you meet {name}: see the next page.")
    if frame.theme.large_print:
        where = Phrase("On **turn {turn}** you meet {name}: see the pages after the road.")
    text = frame.words(where, turn=heat.meeting_turn, name=frame.words.content(heat.meets.name))
    return parts.beside(face(heat.meets.id, _TINY_FACE), _TINY_FACE, parts.prose(text))


def news(frame: Frame, heat: Heat) -> list[Block]:
    """What this race adds to the rules."""
    words, course = frame.words, heat.rally.course
    added = [legend.entry(words, twist) for twist in heat.new_twists]
    if wager := heat.stakes.wager:
        offer = words(
            "**Lien’s wager.** Sign before you start, and she scores {points} more. Win, and you "
            "get {credits} credits more. Lose, and you get no purse.",
            points=wager.points,
            credits=wager.credits,
        )
        sign = parts.tick("wager", words("Signed"))
        added.append(Row((parts.prose(offer), sign), (SHARE, NATURAL), align=0.5))
    if course.negatives:
        rule = words(
            "**The Folly ends on your {nth} loss,** or where the road does. Your total then is "
            "your score.",
            nth=words.ordinal(course.negatives),
        )
        added.append(parts.prose(rule))
    label = Text(words.in_context("a rule that a race adds", "New"), theme.CALLOUT)
    return [Panel(Row((label, each), (NATURAL, SHARE), align=0.5, joined=True)) for each in added]


def _score(heat: Heat, friends: int) -> Text:
    return Text(signed(heat.to_beat(friends)), theme.COUNT, "right")


def _by_side(frame: Frame, heat: Heat, meddler: Person) -> Block:
    """The rival's two scores: for a player whose last meeting made a friend, and an enemy."""
    words, chapter = frame.words, heat.chapter
    name = words.content(meddler.name)
    sides = (
        (1, words("**If {name} is a friend:**", name=name), chapter.friend),
        (0, words("**If an enemy:**"), chapter.enemy),
    )
    rows = (
        Row(
            (_score(heat, friends), parts.prose(f"{side} {words.content(deed)}")),
            (Width(26), SHARE),
            5,
            align=0.5,
            joined=True,
        )
        for friends, side, deed in sides
    )
    return Stack(tuple(rows), 1)


def by_friends(words: Words, heat: Heat) -> Block:
    label = Text(words("Score to beat"), theme.HEAD)
    columns = [Column(words("Your friends"), (label,), NATURAL, align="left")]
    columns += [
        Column(str(count), (signed(heat.to_beat(count)),), style=theme.COUNT, ruled=True)
        for count in range(len(story().racers) + 1)
    ]
    return Table(words("Score to beat"), tuple(columns))


def rival(frame: Frame, heat: Heat, size: float = FACE) -> Block:
    words = frame.words
    name = words("Beat {name}", name=words.content(heat.rival.name))
    taunt = told(frame, heat.chapter.taunt, theme.STORY)
    # Where there are several scores, a screen says which one counts.
    has_several = heat.meddler or heat.is_finale
    lines: list[Block] = [Text(name, theme.PERSON, key="target" if has_several else ""), taunt]
    if heat.meddler:
        lines.append(_by_side(frame, heat, heat.meddler))
    elif heat.is_finale:
        lines.append(Text(words("Each friend lowers her score: see the table by the road.")))
    else:
        score = Text(signed(heat.to_beat()), theme.BADGE)
        lines = [Row((Stack(tuple(lines), 1), score), (SHARE, NATURAL), align=0.5)]
    return parts.beside(face(heat.rival.id, size), size, Stack(tuple(lines), 1))


def example(words: Words) -> Block:
    """Two turns, worked out for a first race. The code's result is one that any lane can give."""
    text = words(
        "You take a +1: write 1 under Gain, and 1 under Total. Next turn you take a code, such as "
        "K2, and uncover column K, row 2. Say it is −2: write 2 under Loss, and −1 under Total. "
        "The total at the flag is your score. A tie loses."
    )
    return Panel(parts.section(words("For example"), parts.prose(text)))


def meeting(frame: Frame, heat: Heat, at: PageNumbers, lines: int) -> Block:
    """Whom the player meets, with so many lines for what happened."""
    words = frame.words
    assert heat.meets
    title = words(
        "Turn {turn}: {name}", turn=heat.meeting_turn, name=words.content(heat.meets.name)
    )
    rule = words("**Even** result: a friend. **Odd:** an enemy.")
    if not heat.in_pocket:
        page = pieces.page_of(at, pieces.TALLY, heat.meets.id)
        rule += " " + words("Mark it on page {page}, and write why.", page=page)
    question = told(frame, heat.chapter.meeting, theme.STORY)
    text = Stack((Text(title, theme.PERSON, key="met"), question, parts.prose(rule)), 1)
    met = parts.beside(face(heat.meets.id, _SMALL_FACE), _SMALL_FACE, text)
    answer = Blank(words("What happened"), shape="ruled", lines=lines, key="story", grow=1)
    return Stack((met, answer), 0, grow=1) if lines else met
