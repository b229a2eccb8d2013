"""What the campaign's pages share: faces, story text, and the names of its sections."""

from collections.abc import Mapping

from msgspec.structs import replace

from printkit import art
from printkit.document import links, theme
from printkit.document.layout.blocks import Block, Drawing, Stack, Text
from printkit.document.sizes import Frame
from printkit.games.scrib_doon.campaign.races import Heat
from printkit.games.scrib_doon.campaign.story import Person
from printkit.play import keys
from printkit.printables import parts

TALLY, WORKSHOP, ENDINGS = "tally", "workshop", "endings"
"""Sections that other pages refer to. A section's name starts the keys of its blanks."""
WINS, FITTED, MONEY = "races", "parts", "money"
"""The keys of tables that other pages refer to."""
FACE = 44

PageNumbers = Mapping[str, int]
"""The page on which each section starts. For one that runs over, also that of each keyed block."""


def page_of(at: PageNumbers, section: str, key: str) -> int:
    """The page of one block of a section."""
    return at.get(keys.join(section, key), at[section])


def race_section(heat: Heat) -> str:
    return f"race-{heat.number}"


def garage_section(number: int) -> str:
    return f"garage-{number}"


def face(id: str, height: float = FACE, grow: float = 0) -> Drawing:
    return art.illustration(art.figure(f"faces/{id}"), height, grow=grow)


def told(frame: Frame, text: str, style: theme.Style = theme.BODY, key: str = "") -> Text:
    """A paragraph of the story."""
    return replace(parts.prose(frame.words.content(text), style), key=key)


def leading_to(page: int, text: Text) -> Text:
    """A sentence that names a page, and leads there on a screen."""
    return replace(text, link=links.to_page(page))


def introduced(frame: Frame, person: Person, *more: Block) -> Block:
    """A face beside its name and description."""
    name = Text(frame.words.content(person.name), theme.PERSON)
    lines = Stack((name, told(frame, person.description, theme.STORY), *more), 1.5)
    return parts.beside(face(person.id), FACE, lines)
