"""The campaign's pages in order, with each race on two that face each other."""

from collections.abc import Iterator, Sequence

from printkit.document import theme
from printkit.document.layout.blocks import Block, Row, Width
from printkit.document.pages import Page
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.campaign.races import Heat
from printkit.games.scrib_doon.campaign.story import story
from printkit.play import keys
from printkit.printables import parts
from printkit.printables.campaign import garage_pages, pieces, race_pages, story_pages
from printkit.printables.campaign.pieces import PageNumbers, told
from printkit.printables.campaign.sections import SCALES, Section, as_game
from printkit.printables.rally import legend
from printkit.printables.scrib_doon import race_parts

_FIRST_PAGE = 2
_STORY_SCALES = (1.24, 1.18, *SCALES)
_MOST_TURNS_BESIDE_GARAGE = 12
"""A longer race takes its whole spread, and its garage is overleaf."""
_NEWS = (Width(share=3), Width(share=2))
"""The widths of a short race's new rule, and of the reminder beside it."""
_LARGE_FACE = 64


def _short_race(frame: Frame, heat: Heat, at: PageNumbers, title: str) -> Iterator[Section]:
    (leg,) = heat.rally.legs
    is_first = heat.number == 1
    # The first road that has upgraded results explains them on its own page.
    new_tags = [legend.ANY_GARAGE] if heat.is_first_with_parts else []
    road = [
        race_pages.head(frame, heat, compact=True),
        told(frame, heat.chapter.intro),
        race_pages.rival(frame, heat),
        *([legend.steps(frame)] if is_first else ()),
        Row((*race_pages.news(frame, heat), race_pages.reminder(frame, heat)), _NEWS, align=0.5),
        *(legend.entry(frame.words, tag) for tag in new_tags),
        race_pages.road(frame, heat, leg),
    ]
    yield Section(pieces.race_section(heat), title, road, facing=True)
    after = [
        *([race_pages.example(frame.words)] if is_first else ()),
        *race_pages.key(frame, heat, without=[*heat.new_twists, *new_tags]),
        race_pages.board(frame, heat, leg),
        race_pages.meeting(frame, heat, at, lines=1),
        garage_pages.outcomes(frame, heat, at),
        *garage_pages.garage(frame, heat, at),
    ]
    yield Section(pieces.garage_section(heat.number), "", after, rulings=True)


def _briefing(frame: Frame, heat: Heat) -> list[Block]:
    return [
        race_pages.head(frame, heat, compact=False),
        told(frame, heat.chapter.intro, theme.PROSE),
        race_pages.rival(frame, heat),
        *race_pages.news(frame, heat),
        *race_pages.key(frame, heat, without=heat.new_twists),
    ]


def _road_page(frame: Frame, heat: Heat, *blocks: Block) -> list[Block]:
    name = frame.words.content(heat.rally.course.name)
    return [parts.running_head(name, race_pages.kicker(frame.words, heat)), *blocks]


def _long_race(frame: Frame, heat: Heat, at: PageNumbers, title: str) -> Iterator[Section]:
    words, name = frame.words, pieces.race_section(heat)
    (leg,) = heat.rally.legs
    meeting = race_pages.meeting(frame, heat, at, lines=1)
    briefing = [*_briefing(frame, heat), meeting, race_pages.board(frame, heat, leg)]
    yield Section(name, title, briefing, facing=True)
    road = _road_page(frame, heat, race_pages.road(frame, heat, leg))
    yield Section(name, "", road)
    after = [
        parts.masthead(frame, words.content(heat.rally.course.name), words("At the Flag")),
        pieces.face(heat.rival.id, _LARGE_FACE, grow=1),
        garage_pages.outcomes(frame, heat, at),
        *garage_pages.garage(frame, heat, at),
    ]
    section = pieces.garage_section(heat.number)
    yield Section(section, "", after, rulings=True)


def _finale(frame: Frame, heat: Heat, at: PageNumbers, title: str) -> Iterator[Section]:
    name = pieces.race_section(heat)
    head, intro, *rest = _briefing(frame, heat)
    briefing = [head, intro, pieces.face("milk", _LARGE_FACE, grow=1), *rest]
    yield Section(name, title, briefing, scales=_STORY_SCALES)
    for leg in heat.rally.legs:
        top = [race_pages.by_friends(frame.words, heat)]
        if not leg.rows.start:
            onward = frame.words("The road goes on across the page.")
            top = [race_parts.countdown(frame.words, heat.rally.course, onward)]
        blocks = [*top, race_pages.road(frame, heat, leg), race_pages.board(frame, heat, leg)]
        yield Section(name, "", _road_page(frame, heat, *blocks), facing=not leg.rows.start)
    for won in (True, False):
        title = frame.words("The Endings") if won else ""
        blocks = story_pages.endings(frame, heat, won, at)
        yield Section(pieces.ENDINGS, title, blocks, facing=won, scales=_STORY_SCALES)


def _sections(frame: Frame, races: Sequence[Heat], at: PageNumbers) -> Iterator[Section]:
    words = frame.words
    interludes = {each.after: each for each in story().interludes}
    yield Section(
        "opening", words(story_pages.OPENING), story_pages.opening(frame), scales=_STORY_SCALES
    )
    yield Section(pieces.TALLY, words(story_pages.TALLY), story_pages.tally(frame, races, at))
    for heat, following in zip(races, [*races[1:], None], strict=True):
        course = heat.rally.course
        title = race_parts.curled_name(frame, course.name)
        if not following:
            yield from _finale(frame, heat, at, title)
        elif heat.rally.rows <= _MOST_TURNS_BESIDE_GARAGE:
            yield from _short_race(frame, heat, at, title)
        else:
            # A long race takes three pages, so one more keeps the next on a spread.
            yield from _long_race(frame, heat, at, title)
            if page := interludes.get(course.id):
                blocks = story_pages.interlude(frame, page)
                yield Section(page.face, words.content(page.name), blocks, scales=_STORY_SCALES)
            elif not following.is_finale:
                blocks = garage_pages.workshop(frame, races)
                yield Section(pieces.WORKSHOP, words(garage_pages.WORKSHOP), blocks, rulings=True)


def _keyed_blocks(pages: Sequence[Page]) -> Iterator[tuple[str, int]]:
    """The key of each block that has one, with the place of its page among these."""
    for place, page in enumerate(pages):
        yield from ((box.block.key, place) for box in page.box().walk() if box.block.key)


def _laid_out(
    frame: Frame, races: Sequence[Heat], at: PageNumbers
) -> tuple[list[Page], PageNumbers]:
    """The pages that refer to these page numbers, and the numbers that they then really have."""
    pages: list[Page] = []
    found: dict[str, int] = {}
    number = _FIRST_PAGE
    for section in _sections(frame, races, at):
        own = section.pages(frame)
        # The binding puts a page in front of a spread that would start on the right.
        number += own[0].facing and number % 2
        found.setdefault(section.name, number)
        if len(own) > 1:
            for key, later in _keyed_blocks(own):
                found.setdefault(keys.join(section.name, key), number + later)
        pages += own
        number += len(own)
    return pages, found


def _usual_numbers(frame: Frame, races: Sequence[Heat]) -> PageNumbers:
    """The page numbers where no section runs over."""
    names = [pieces.TALLY, pieces.WORKSHOP, pieces.race_section(races[0])]
    found: dict[str, int] = {}
    for number, section in enumerate(_sections(frame, races, dict.fromkeys(names, 0)), _FIRST_PAGE):
        found.setdefault(section.name, number)
    return found


def pages(frame: Frame, races: Sequence[Heat]) -> list[Page]:
    """All that lies between the covers."""
    usual = _usual_numbers(frame, races)
    found, real = _laid_out(frame, races, usual)
    if real != usual:
        found, _ = _laid_out(frame, races, real)
    return as_game(found, races[0])
