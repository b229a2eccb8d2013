"""What tops and ends a page: the masthead with its scene, running heads and the footer."""

from collections.abc import Callable, Iterator

from printkit import art
from printkit.document import theme
from printkit.document.drawing.figures import Figure
from printkit.document.drawing.marks import Mark, Rect, across, text_width
from printkit.document.drawing.paths import Area
from printkit.document.layout.blocks import (
    NATURAL,
    NOTHING,
    SHARE,
    Block,
    Drawing,
    Layers,
    Row,
    Span,
    Stack,
    Text,
    Width,
)
from printkit.document.pages import Page, Sheet, scales
from printkit.document.sizes import Frame
from printkit.document.theme import FINE, GAP, HAIRLINE, INK, LABEL, SEED, Look
from printkit.printables.parts.arranging import narrow, wide
from printkit.printables.parts.paragraphs import RULINGS
from printkit.words import Phrase, Words

# Type on a sheet may be set this much larger than its style says.
_LARGEST_SCALE = 1.1
_HORIZON_WEIGHT = 2.0
_OVER_HORIZON = 3.0
# A scene's height on a wide page and on a half sheet, in full and as a vignette.
_FULL_HEIGHTS = {True: 92, False: 72}
_SMALL_HEIGHTS = {True: 58, False: 48}
_NARROW_HEIGHT = 34
# The shares of a scene's width, from its right edge, that hold tall things and anything at all.
_TALL_SHARE = 0.62
_LOW_SHARE = 0.86
# The part of a scene that a vignette shows. It runs to the right edge, so nothing is cut there.
_VIGNETTE = Area(215, 0, 420, 120)
_RACER_HEIGHT = 21
_SPEED_LINES = ((0.35, 0.45), (0.55, 1.0), (0.75, 0.3))
"""How far down each lies and how long it is, as shares of the racer's height and width."""


def _horizon(width: float, height: float, look: Look) -> Iterator[Mark]:
    yield Rect(0, 0, width, height, weight=0, fill=INK)


HORIZON = Drawing("", _horizon, _HORIZON_WEIGHT)
"""The heavy rule that a scene stands on."""


def on_horizon(block: Block) -> Stack:
    """The block with a heavy rule under it."""
    return Stack((block, HORIZON), 0, keep=True, grow=block.grow)


def _speeding(width: float, height: float, look: Look, racer: Figure) -> Iterator[Mark]:
    """A racer with speed lines behind it, where there is room for both."""
    length = height * racer.aspect
    tail = width - length
    if tail < GAP:
        return
    yield art.place(racer, Area(tail, 0, width, height), look)
    longest = min(length, tail - GAP)
    for down, share in _SPEED_LINES:
        yield across(tail - share * longest, tail, down * height, HAIRLINE)


def _badge(badge: str, unit: str, style: theme.Style) -> list[Block]:
    blocks: list[Block] = [Text(badge, style)] if badge else []
    if badge and unit:
        to_the_baseline = Stack((), height=style.size / 9)
        blocks.append(Stack((Text(unit, LABEL), to_the_baseline), 0))
    return blocks


def _line(leading: list[Block], rest: Block) -> Row:
    """Blocks as wide as their words, and one that takes what is left."""
    return Row((*leading, rest), (*[NATURAL] * len(leading), SHARE), 4, align=1)


def _short_of(block: Block, room: float) -> Row:
    """A block that leaves `room` free on its right."""
    return Row((block, NOTHING), (SHARE, Width(room)), 0)


def _before_scene(lines: list[Block], scene: Figure, height: float) -> Layers:
    """Lines of text over a scene, clear of its art. Only the last must mind its low left end."""
    length = height * scene.aspect
    *top, bottom = lines
    clear = (
        _short_of(Stack(tuple(top), 1), _TALL_SHARE * length),
        _short_of(bottom, _LOW_SHARE * length),
        Stack((), height=_OVER_HORIZON - 1),
    )
    return Layers((art.illustration(scene, height, art.BOTTOM_RIGHT), Stack(clear, 1)))


def beside_vignette(lines: list[Block], scene: Figure | None) -> Block:
    """Lines of text with the middle of a scene on their right, to stand on the `HORIZON`."""
    stack = Stack((*lines, Stack((), height=_OVER_HORIZON - 1)), 1)
    if not scene:
        return stack
    heart = scene.cropped(_VIGNETTE)
    vignette = art.illustration(heart, _NARROW_HEIGHT, art.BOTTOM_RIGHT)
    return Row((stack, vignette), (SHARE, Width(_NARROW_HEIGHT * heart.aspect)), 2, align=1)


def masthead(
    frame: Frame,
    kicker: str | Phrase | Block,
    title: str | tuple[Span, ...],
    badge: str = "",
    unit: str = "",
    *,
    flavor: str = "",
    scene: Figure | None = None,
    racer: Figure | None = None,
    compact: bool = False,
) -> Stack:
    """A title over a horizon rule, on which a `scene` of 420 by 120 stands.

    `kicker` is the small line above the title. `badge` is a large figure, and `unit` what it
    counts. A `racer` speeds toward the scene. The scene is a vignette on a narrow page, and where
    a full sheet asks for a `compact` head.
    """
    if not frame.theme.scenes:
        scene = None
    top = kicker if isinstance(kicker, Block) else Text(frame.words.of(kicker), LABEL)
    name = Text(title, theme.NAME if narrow(frame) else theme.TITLE)
    saying: list[Block] = [Text(flavor, theme.STORY)] if flavor else []

    head: Block
    if not scene:
        corner = _badge(badge, unit, theme.TAG if narrow(frame) else theme.BADGE)
        named = Row((name, *corner), (SHARE, *[NATURAL] * len(corner)), 3, align=1)
        head = beside_vignette([top, named if corner else name, *saying], None)
    elif narrow(frame):
        figure = _badge(badge, unit, theme.COUNT)
        under = [_line(figure, NOTHING)] if figure else []
        head = beside_vignette([top, name, *saying, *under], scene)
    elif compact:
        figure = _badge(badge, unit, theme.COUNT)
        beside = Stack((*saying, Stack((), height=0.5)), 0)
        under = [_line(figure, beside)] if figure or saying else []
        head = _before_scene([top, name, *under], scene, _SMALL_HEIGHTS[wide(frame)])
    else:
        figure = _badge(badge, unit, theme.BADGE)
        speeding = Drawing("", _speeding, _RACER_HEIGHT, (racer,)) if racer else NOTHING
        under = [_line(figure, speeding)] if figure or racer else []
        head = _before_scene([top, name, *saying, *under], scene, _FULL_HEIGHTS[wide(frame)])
    return on_horizon(head)


def fit_with_scene(frame: Frame, sheet: Callable[[bool], Sheet]) -> list[Page]:
    """The pages of `sheet(compact)`. The whole scene gives way where it costs a page.

    On a full sheet it also gives way before the type shrinks.
    """
    enough = scales(frame)[1] if wide(frame) else 0

    def cost(pages: list[Page]) -> tuple[int, float]:
        return len(pages), max(enough - pages[0].look.scale, 0)

    whole = sheet(False).fit(frame)
    if cost(whole) == (1, 0):
        return whole
    return min(whole, sheet(True).fit(frame), key=cost)


def running_head(title: str, note: str) -> Row:
    """A small head for a page that has no masthead."""
    return Row(
        (Text(title, theme.FIGURE), Text(note, LABEL, "right")), (Width(0, 3), Width(0, 2)), align=1
    )


def continued(words: Words, title: str) -> Callable[[int], Block]:
    """Makes the head of each page after a sheet's first, given the page's number."""
    return lambda number: running_head(title, words("continued · {page}", page=number))


def footer(frame: Frame, credit: str, note: str = "", *, rulings: bool = False) -> Block | None:
    """A page's last line: the credit, and a `note` such as its seed. A zine keeps only the note.

    With `rulings`, it explains the dagger. A maker's zine moves all of this to its colophon.
    """
    if frame.words.has_colophon:
        return Stack((), for_colophon=note) if note else None
    small_print = [] if frame.bound else [credit]
    if rulings:
        small_print.append(frame.words(RULINGS))
    if not frame.bound:
        maker = frame.words.content("printkit")
        note = f"{note} · {maker}" if note else maker
    left = ". ".join(filter(None, small_print))
    if frame.theme.large_print:
        return Text(" · ".join(filter(None, (left, note))), theme.FOOTER) if left or note else None
    if not left:
        return Text(note, SEED) if note else None
    if not note:
        return Text(left, FINE)
    left_width = text_width(frame.theme, left, FINE.font, FINE.size)
    note_width = text_width(frame.theme, note, SEED.font, SEED.size)
    if (left_width + note_width + GAP) * _LARGEST_SCALE > frame.width:
        return Stack((Text(left, FINE), Text(note, SEED)), 0)
    return Row((Text(left, FINE), Text(note, SEED, "right")), (NATURAL, SHARE))
