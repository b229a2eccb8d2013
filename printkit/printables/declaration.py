"""How a printable is declared: a function from its parameters to a Job, and a few facts about it.

Its command, its zine page, its place in the kit and its rows in the manual all come from this.
"""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cached_property
from typing import Annotated, Any, Generic, NamedTuple, ParamSpec

from msgspec import Struct, field

from printkit.declare.parameters import Ask, Form, Values
from printkit.document.jobs import Job
from printkit.games.scrib_doon.garage import Garage
from printkit.games.stream import clean_seed
from printkit.inputs.text import encoding_name
from printkit.words import Phrase

P = ParamSpec("P")

Seed = Annotated[
    str | None,
    Ask("Any text. The same seed gives the same rolls.", "TEXT", parse=clean_seed, common=True),
]
Encoding = Annotated[
    str | None,
    Ask(
        "The code page of a text file that is not Unicode, such as cp1252.",
        "NAME",
        label="Text encoding",
        parse=encoding_name,
    ),
]
Bleed = Annotated[
    str | None, Ask("Room around each piece for the cut, such as 3mm.", "LENGTH", in_zines=False)
]
BackOffset = Annotated[
    str | None,
    Ask(
        "Move backs right and up, as read off calibrate.",
        "X,Y",
        in_zines=False,
        hint="Move backs right and up, such as 3mm,-1mm, as read off the printer check.",
    ),
]


class Shelf(Enum):
    """What a printable belongs to. It tells a zine a page's game, and who may see the page."""

    RULES = auto()
    SCRIB_DOON = auto()
    CHASE = auto()
    D6 = auto()
    ZINES = auto()
    OWN = auto()
    PRINTER = auto()


class Kit(NamedTuple):
    """The seed and the garage that a whole kit is made with."""

    seed: str
    garage: Garage


class Sample(NamedTuple):
    """One of the kit's files."""

    name: str
    caption: str | Phrase
    job: Job
    game: str = ""
    """The id of its game, where its shelf holds several games."""
    printable: str = ""
    """The name of the printable that gave it. The kit fills it in."""


class Declaration(Struct, Generic[P], frozen=True, dict=True):
    """A printable's function, whose docstring is its help, and the facts about it."""

    make: Callable[P, Job]
    shelf: Shelf
    samples: Callable[[Kit], Iterable[Sample]] | None = None
    """Gives its files in the kit, where that is not one file with every default."""
    in_name: tuple[str, ...] = ()
    """The parameters that the job's name spells out, and that so need no digest."""
    own_layout: bool = False
    """It places its pages on the paper itself, maybe on both sides."""
    command: str = ""
    """The one that prints it, where it has none of its own."""
    in_zines: bool = True
    is_pack: bool = False
    """Its job is the first page of a folder, which is only ever written whole."""
    has_json: bool = False
    """Its command can print the job's data in place of pages."""
    zine_defaults: Callable[[Values, str], Values] | None = None
    """Takes a zine page's arguments and the zine's seed, and gives other defaults."""
    title: str = ""
    """What the studio calls it, where its name does not say enough."""
    opening: Values = field(default_factory=dict)
    """The settings, as typed, with which its form opens."""

    @property
    def has_command(self) -> bool:
        return not self.command

    @cached_property
    def form(self) -> Form[Job]:
        return Form(self.make)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> Job:
        return self.form.call(self.form.bind(*args, **kwargs))

    def in_kit(self, name: str, kit: Kit) -> Iterable[Sample]:
        """Its files in the kit."""
        if self.samples:
            return self.samples(kit)
        job = self.form.answer({})
        return [Sample(name, job.title, job)]


def printable(shelf: Shelf, **facts: Any) -> Callable[[Callable[P, Job]], Declaration[P]]:
    """Declares a printable. `facts` are any of Declaration's attributes."""
    return lambda make: Declaration(make, shelf, **facts)
