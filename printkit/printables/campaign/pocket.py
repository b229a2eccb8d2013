"""The pocket rally: two races and a garage on the six inner panels of a mini zine."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from printkit.document import theme
from printkit.document.layout.blocks import SPRING, Block, Stack, Text
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.campaign.races import Heat
from printkit.games.scrib_doon.campaign.story import story
from printkit.printables import parts
from printkit.printables.campaign import garage_pages, pieces, race_pages
from printkit.printables.campaign.pieces import face, told
from printkit.printables.campaign.sections import Section, as_game
from printkit.printables.rally import legend
from printkit.printables.scrib_doon import race_parts

_SCALES = (1, 0.94, 0.88, 0.82, 0.76, 0.7)
_FACE = 26
_VERDICT_FACES = ("lien", "oda", "umm")


def _rules(frame: Frame, opener: Heat) -> list[Block]:
    words = frame.words
    return [
        parts.masthead(frame, words("Each pit board is overleaf"), words("How to Play")),
        told(frame, story().pocket.opening, theme.STORY),
        SPRING,
        legend.steps(frame),
        SPRING,
        race_pages.meeting(frame, opener, {}, lines=0),
    ]


def _race(frame: Frame, heat: Heat) -> list[Block]:
    (leg,) = heat.rally.legs
    return [
        Text(frame.words.content(heat.rally.course.name), theme.SECTION),
        race_pages.rival(frame, heat, _FACE),
        race_pages.road(frame, heat, leg),
        *(() if heat.allows_parts else race_pages.key(frame, heat)),
    ]


def _flag(frame: Frame, heat: Heat) -> list[Block]:
    (leg,) = heat.rally.legs
    return [
        race_pages.board(frame, heat, leg),
        replace(garage_pages.outcomes(frame, heat, {}), grow=1),
    ]


def _garage(frame: Frame, heat: Heat) -> Block:
    purse = frame.words(
        "A win pays **{won}** credits, and a loss **{lost}**. Buy one part for the next race.",
        won=heat.purse(True),
        lost=heat.purse(False),
    )
    # The next road faces this panel, and has no room to explain its new signs.
    new = (*heat.numbered(heat.number + 1).new_twists, legend.ANY_GARAGE)
    signs = [legend.entry(frame.words, sign) for sign in new]
    return Stack((parts.prose(purse), garage_pages.shop(frame, heat, {}), *signs), 2)


def _verdicts(frame: Frame) -> list[Block]:
    words = frame.words
    blocks: list[Block] = [parts.masthead(frame, words("Count your wins"), words("The Verdict"))]
    for wins, (who, verdict) in enumerate(
        zip(_VERDICT_FACES, story().pocket.verdicts, strict=True)
    ):
        text = told(frame, verdict, key=f"wins-{wins}")
        blocks += [parts.beside(face(who), pieces.FACE, text), SPRING]
    more = words(
        "The whole season is in the booklet **{title}**.", title=words.content(story().name)
    )
    return [*blocks, parts.prose(more)]


def _sections(frame: Frame, races: Sequence[Heat]) -> Iterator[tuple[str, str, list[Block]]]:
    """Each panel's section, bookmark and blocks. A road has its pit board overleaf."""
    opener, finale = races
    first, second = (
        race_parts.curled_name(frame, each.rally.course.name) for each in (opener, finale)
    )
    yield pieces.race_section(opener), frame.words("How to Play"), _rules(frame, opener)
    yield pieces.race_section(opener), first, _race(frame, opener)
    yield pieces.garage_section(opener.number), "", [*_flag(frame, opener), _garage(frame, opener)]
    yield pieces.race_section(finale), second, _race(frame, finale)
    yield pieces.ENDINGS, "", [*_flag(frame, finale), face(finale.rival.id, grow=4)]
    yield pieces.ENDINGS, frame.words("The Verdict"), _verdicts(frame)


def pages(frame: Frame, races: Sequence[Heat]) -> list[Page]:
    sections = (Section(*each, scales=_SCALES) for each in _sections(frame, races))
    return as_game([page for each in sections for page in each.pages(frame)], races[0])
