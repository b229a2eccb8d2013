"""Blanks, ticks and choices as form fields. There are many, so each is written out at once."""

from functools import lru_cache

from msgspec import Struct, field
from msgspec.structs import replace

from printkit.document import theme
from printkit.document.drawing.marks import CHECK, Line, Mark, Rect, moved
from printkit.document.drawing.paths import Area
from printkit.document.layout.blocks import Text
from printkit.document.layout.boxes import BlankBox, Box, LayersBox, TicksBox
from printkit.document.sizes import Size
from printkit.document.text.faces import face_of
from printkit.document.text.fallback import main_font
from printkit.document.text.typeable import TYPEABLE
from printkit.document.theme import HEAVY, INK, Look, Theme
from printkit.play.keys import Field
from printkit.render.field_fonts import ANY_ALPHABET, SIGNS, SIGNS_FONT, font_choice
from printkit.render.metadata import nothing_to_fill_in
from printkit.render.pdf.content import Content, Supplies
from printkit.render.pdf.file import PRINTS, Name, PdfFile, Verbatim, name, references, text
from printkit.render.pdf.shapes import fill_color
from printkit.render.pdf.sides import PlaceOnPaper

_REMEMBERED = 1024
_MULTILINE, _RADIO = 1 << 12, 1 << 15
_FONT = "Typed"
# A size of 0 has viewers shrink what is typed until it fits.
_SIZE_TO_FIT = 0
_TICKED = "Yes"
# For viewers that draw marks anew: a tick and a dot, in their built-in symbol font.
_TICK_SIGN, _RING_SIGN = "4", "l"
# Viewers size a line's letters by its field's height, so that stays within this many ems.
_TALLEST_LINE = 1.9
_ROOM_TO_WRAP = 2.0
# The ring around a code, in ems.
_PICK_WIDTH, _PICK_HEIGHT = 2.8, 1.3
# Turning counterclockwise, by quarters.
_TURNS = {0: (1, 0, 0, 1), 90: (0, 1, -1, 0), 180: (-1, 0, 0, -1), 270: (0, -1, 1, 0)}


@lru_cache(_REMEMBERED)
def emptied(box: Box) -> Box:
    """The box without the values and ticks that its fields will show."""
    children = list(box.children)
    if isinstance(box, BlankBox):
        if box.block.value:
            x, y, value = box.value
            children[-1] = (x, y, replace(value, marks=()))
    elif isinstance(box, TicksBox):
        if box.block.ticked and (box.block.is_pip or not box.block.ring):
            children = [(x, y, replace(part, marks=part.marks[:-1])) for x, y, part in children]
        for at, option in enumerate(box.block.options):
            if option.marked:
                x, y, part = children[at]
                *ring, _, figure = part.marks
                children[at] = (x, y, replace(part, marks=(*ring, figure)))
    else:
        children = [(x, y, emptied(child)) for x, y, child in children]
    if children == list(box.children):
        return box
    box = replace(box, children=children)
    if isinstance(box, LayersBox):
        box.flattened = tuple(box.all_marks())
    return box


def _bounds(outline: Line | Rect) -> Area:
    if isinstance(outline, Rect):
        return Area(outline.x, outline.y, outline.x + outline.width, outline.y + outline.height)
    return Area.around(outline.points)


def _marking(option: Field, look: Look) -> tuple[Area, Mark]:
    """Where in its box an option is clicked, and the mark that it then gets."""
    box, outline = option.box, option.outline
    if not isinstance(outline, Line | Rect):
        size = look.size(box.block.style if isinstance(box.block, Text) else theme.ENTRY)
        width, height = min(_PICK_WIDTH * size, box.width), _PICK_HEIGHT * size
        outline = Rect((box.width - width) / 2, (box.height - height) / 2, width, height, height)
    area = _bounds(outline)
    if option.is_pip:
        return area, outline._replace(weight=0, fill=theme.ACCENT)
    if option.ringed:
        return area.grown(HEAVY / 2), outline._replace(weight=HEAVY, color=INK, fill=None)
    points = [(area.left + x * area.width, area.top + y * area.height) for x, y in CHECK]
    return area, Line(tuple(points), HEAVY)


def _writing_room(box: BlankBox, row_height: float, look: Look) -> tuple[Area, bool]:
    """Where in a blank one types, and whether lines wrap there."""
    size, value, shape = look.size(theme.ENTRY), box.value, box.block.shape
    room = max(box.height, row_height) if shape == "open" else box.height
    is_tall = box.block.kind == "text" and shape != "line" and room >= _ROOM_TO_WRAP * size
    if is_tall or shape == "ruled" or value.box.height > _TALLEST_LINE * size:
        beyond = (room - box.height) / 2
        return Area(value.x, -beyond, box.width, box.height + beyond), True
    height = min(box.height, _TALLEST_LINE * size)
    spare = box.height - height
    top = spare if shape == "line" else spare / 2
    return Area(value.x, top, box.width, top + height), False


class _Choice(Struct):
    """A group of radio buttons. It may span two pages, so it is written last."""

    number: int
    label: str
    value: str = "Off"
    options: list[int] = field(default_factory=list)


class FieldWriter:
    """Writes the fields of one file."""

    def __init__(self, file: PdfFile, supplies: Supplies, own_theme: Theme) -> None:
        self._file, self._supplies, self._theme = file, supplies, own_theme
        self._color = fill_color(INK, own_theme)
        self._all: list[int] = []
        self._choices: dict[str, _Choice] = {}
        self._appearance = lru_cache(_REMEMBERED)(self._draw)
        self._blank = lru_cache(_REMEMBERED)(self._describe_blank)
        self._button = lru_cache(_REMEMBERED)(self._describe_button)

    def _draw(self, marks: tuple[Mark, ...], size: Size, turn: int, is_text: bool) -> int:
        content = Content(self._supplies, size.height)
        content.draw([(0, 0, marks)])
        if is_text:
            content.code = ["/Tx BMC", *content.code, "EMC"]
        form = content.as_form((0, 0, *size), {"Matrix": (*_TURNS[turn], 0, 0)})
        return form.number

    def _describe_blank(
        self, box: BlankBox, row_height: float, look: Look, turn: int
    ) -> tuple[Area, str]:
        area, wraps = _writing_room(box, row_height, look)
        is_centered = box.block.shape not in ("line", "ruled")
        font = font_choice(_FONT, _SIZE_TO_FIT, box.block.value, self._theme)
        entries = f"/FT/Tx/DA({font} {self._color})/Q {int(is_centered)}/MK<</R {turn}>>"
        if wraps:
            entries += f"/Ff {_MULTILINE}"
        entries += f"/V{text(box.block.value)}"
        if box.block.value:
            # Drawn as the plain page has it, so that it shows in any script.
            x, y, value = box.value
            marks = tuple(moved(mark, x - area.left, y - area.top) for mark in value.marks)
            drawn = self._appearance(marks, Size(area.width, area.height), turn, True)
            entries += f"/AP<</N {drawn} 0 R>>"
        return area, entries

    def _describe_button(self, option: Field, look: Look, turn: int) -> tuple[Area, str]:
        area, mark = _marking(option, look)
        size = Size(area.width, area.height)
        on = self._appearance((moved(mark, -area.left, -area.top),), size, turn, False)
        off = self._appearance((), size, turn, False)
        sign = _RING_SIGN if option.ringed else _TICK_SIGN
        states = f"{name(option.option or _TICKED)} {on} 0 R/Off {off} 0 R"
        return (
            area,
            f"/DA(/{SIGNS} 0 Tf {self._color})/MK<</R {turn}/CA({sign})>>/AP<</N<<{states}>>>>",
        )

    def _join(self, option: Field, number: int) -> str:
        if option.name not in self._choices:
            self._choices[option.name] = _Choice(self._file.reserve(), option.question)
            self._all.append(self._choices[option.name].number)
        choice, state = self._choices[option.name], "Off"
        choice.options.append(number)
        if option.marked and choice.value == "Off":
            choice.value = state = option.option
        return f"/Parent {choice.number} 0 R/AS{name(state)}"

    def add(self, each: Field, look: Look, place: PlaceOnPaper, tag_key: int | None = None) -> int:
        """Adds a field's annotation, and gives its object's number."""
        number = self._file.reserve()
        # Slots turn clockwise, and fields the other way.
        turn = -place.turn % 360
        if isinstance(each.box, BlankBox):
            area, entries = self._blank(each.box, each.row_height, look, turn)
        else:
            anywhere = each._replace(name="", x=0, y=0, label="", question="")
            area, entries = self._button(anywhere, look, turn)

        if each.kind == "choice":
            entries += self._join(each, number)
        else:
            entries += f"/T{text(each.name)}"
            self._all.append(number)
        if each.kind == "tick":
            state = _TICKED if each.marked else "Off"
            entries += f"/FT/Btn/V/{state}/AS/{state}"
        if tag_key is not None:
            entries += f"/StructParent {tag_key}"

        x0, y0, x1, y1 = place.rectangle(area, each.x, each.y)
        self._file.pack(
            number,
            f"<</Type/Annot/Subtype/Widget/F {PRINTS}/P {place.side.reference.number} 0 R"
            f"/Rect[{x0:.2f} {y0:.2f} {x1:.2f} {y1:.2f}]/TU{text(each.label)}{entries}>>",
        )
        place.side.annotations.append(number)
        return number

    def finish(self) -> None:
        if not self._all:
            raise nothing_to_fill_in()
        for own_name, choice in self._choices.items():
            self._file.pack(
                choice.number,
                f"<</FT/Btn/Ff {_RADIO}/T{text(own_name)}/TU{text(choice.label)}"
                f"/V{name(choice.value)}/Kids{references(choice.options)}>>",
            )
        font = self._supplies.fonts.for_typing(
            main_font(face_of(self._theme, theme.ENTRY.font)), TYPEABLE
        )
        signs = self._file.add({key: Name(value) for key, value in SIGNS_FONT.items()})
        self._file.catalog["AcroForm"] = self._file.add(
            {
                "Fields": Verbatim(references(self._all)),
                "DR": {"Font": {_FONT: font, ANY_ALPHABET: font, SIGNS: signs}},
                "DA": f"/{_FONT} {_SIZE_TO_FIT} Tf {self._color}",
                "NeedAppearances": False,
            }
        )
