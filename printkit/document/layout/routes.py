"""A route: a drawing with a row of stops for each step, through which the player draws a line."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from printkit.document.drawing.paths import Area
from printkit.document.layout.blocks import Blank, Block, Drawing, Option, Ticks
from printkit.document.layout.boxes import Box, Child, Placed, TicksBox
from printkit.document.layout.engine import lay
from printkit.document.theme import SMALLEST, Look

# In points. At the width of a phone, each is a little over a pixel and a third.
_NARROW_WIDTH = 262
_NARROW_IN_LARGE_PRINT = 200
_NARROW_SCALE = 1.1


class Stop(Struct, frozen=True):
    """A place to pick. Its sign's first mark is its outline, and its last mark its words."""

    id: str
    label: str
    """What a screen reader says of it."""
    sign: Drawing
    column: int
    reveals: str = ""
    """What a screen shows in place of its words once it is picked."""


class Step(Struct, frozen=True):
    """Stops of which one is picked, under `key`, and the blanks that go with them."""

    key: str
    label: str
    stops: tuple[Stop, ...]
    blanks: tuple[Blank, ...]


class StepAreas(NamedTuple):
    """Where a step's parts lie: a square for each column of stops, and the room of each blank."""

    stops: tuple[Area, ...]
    blanks: tuple[Area, ...]


Arrange = Callable[[float, float, Look], Sequence[StepAreas]]
"""Places the steps in a width and a height."""


class PhoneForm(NamedTuple):
    """A route on a phone, where a finger's room is left for each step's last blank alone."""

    ground: tuple[Drawing, ...]
    arrange: Arrange
    height: float


class Route(Block, frozen=True):
    """Steps on drawings that lie over one another."""

    ground: tuple[Drawing, ...]
    steps: tuple[Step, ...]
    arrange: Arrange
    height: float
    on_a_phone: PhoneForm


class PlacedStep(NamedTuple):
    step: Step
    stops: list[Placed]
    blanks: list[Placed]


class RouteBox(Box):
    """The ground, and then for each step its stops as one either-or choice, and its blanks."""

    block: Route
    look: Look

    @property
    def narrow(self) -> Box:
        """The route laid out again for a phone."""
        look = replace(self.look, scale=_NARROW_SCALE, floor=SMALLEST)
        width = _NARROW_IN_LARGE_PRINT if look.theme.large_print else _NARROW_WIDTH
        ground, arrange, height = self.block.on_a_phone
        steps = tuple(replace(step, blanks=step.blanks[-1:]) for step in self.block.steps)
        route = replace(self.block, ground=ground, steps=steps, arrange=arrange)
        return lay(route, width, look, height)

    @property
    def ground(self) -> list[Box]:
        return [box for _, _, box in self.children[: len(self.block.ground)]]

    @property
    def steps(self) -> list[PlacedStep]:
        parts = iter(self.parts[len(self.block.ground) :])
        return [
            PlacedStep(step, next(parts).box.parts, [next(parts) for _ in step.blanks])
            for step in self.block.steps
        ]


# A print run has the same few hundred signs and blanks on every page, more than `lay` keeps.
@lru_cache(maxsize=2048)
def _filling(block: Block, width: float, height: float, look: Look) -> Box:
    return lay(block, width, look, height)


def _choice(step: Step, squares: Sequence[Area], look: Look) -> Box:
    side = round(squares[0].width, 2)
    options = tuple([Option(stop.id, stop.label) for stop in step.stops])
    ticks = Ticks(options, step.label, ring=True, one_of=True, key=step.key)
    signs = [
        (*squares[stop.column][:2], _filling(stop.sign, side, side, look)) for stop in step.stops
    ]
    return TicksBox(ticks, squares[-1].right, squares[-1].bottom, (), signs, False, side, 0)


@lru_cache(maxsize=512)
def _blanks(blanks: tuple[Blank, ...], areas: tuple[Area, ...], look: Look) -> list[Child]:
    return [
        (area.left, area.top, _filling(blank, area.width, area.height, look))
        for blank, area in zip(blanks, areas, strict=True)
    ]


class _Children(Sequence[Child]):
    """A route's parts, laid out when first read: a page tries heights that it does not keep."""

    def __init__(self, block: Route, width: float, look: Look, height: float) -> None:
        self._asked = block, width, look, height

    @cached_property
    def _laid(self) -> list[Child]:
        block, width, look, height = self._asked
        children: list[Child] = [(0, 0, lay(each, width, look, height)) for each in block.ground]
        for step, areas in zip(block.steps, block.arrange(width, height, look), strict=True):
            children.append((0, 0, _choice(step, areas.stops, look)))
            children += _blanks(step.blanks, areas.blanks, look)
        return children

    def __len__(self) -> int:
        return len(self._laid)

    def __getitem__(self, at: Any) -> Any:
        return self._laid[at]


def lay_route(block: Route, width: float, look: Look, height: float) -> Box:
    height = max(height, block.height * look.unit)
    return RouteBox(block, width, height, (), _Children(block, width, look, height), False, look)
