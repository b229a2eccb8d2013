"""The options that say how a printable is written, and which of them go together."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, TypedDict, cast

from printkit.declare.input_field import InputField
from printkit.declare.parameters import Ask, FilePath, field_of, read_all
from printkit.document.jobs import MAX_SHEETS
from printkit.document.layout.measure import TooSmallError
from printkit.document.sizes import EDGE, MAX_MARGIN, MM, PAPERS, Size, parse_margin, parse_size
from printkit.document.theme import THEMES
from printkit.errors import PrintkitError, blaming, refusal, unknown
from printkit.impose.cutting import UPS
from printkit.inputs.press import INK_NAMES, PROFILE_SUFFIXES
from printkit.inputs.text import FONT_SUFFIXES, MAX_MEDIA_BYTES, read_bytes
from printkit.output.engines import AUTO, ENGINES, REPORTLAB, WEASYPRINT
from printkit.render.styling import Styling
from printkit.words import EDITIONS

FORMATS = ("pdf", "html", "png", "json")
PAPER_VARIABLE = "PRINTKIT_PAPER"
USUAL_PAPER = "a4"
DPI = 150
_USUAL_MARGIN = f"{EDGE / MM:.0f}mm"


class Options(TypedDict, total=False):
    """The output options, named as the command's are. `progress` is called for each page."""

    paper: Annotated[
        str | None,
        Ask(
            f"The paper in the printer: {', '.join(PAPERS)}, or a size such as 100x150mm.",
            "NAME|WxH",
            suggestions=PAPERS,
            usual=f"{PAPER_VARIABLE}, or {USUAL_PAPER}",
            hint="",
            common=True,
        ),
    ]
    margin: Annotated[
        str | None,
        Ask("What the printer cannot reach at the paper's edges.", "LENGTH", usual=_USUAL_MARGIN),
    ]
    theme: Annotated[
        FilePath | None,
        Ask(
            f"{', '.join(THEMES)}, or a file of colors and fonts.",
            "NAME|FILE",
            suggestions=THEMES,
            names={
                "": "As designed",
                "default": "printkit’s own",
                "plain": "Plain, with little ink",
            },
            suffixes=(".toml",),
            hint="",
        ),
    ]
    accent: Annotated[
        str | None,
        Ask(
            "The accent color, such as teal or 0f766e.",
            "COLOR",
            label="Accent color",
            hint="A name such as teal, or a code such as 0f766e.",
        ),
    ]
    mono: Annotated[
        bool,
        Ask(
            "Black and gray only, in black ink alone.",
            label="Black and white",
            hint="",
            common=True,
        ),
    ]
    large_print: Annotated[
        bool,
        Ask(
            "Lay it out again in type of 16 pt or more, on more pages.",
            label="Large print",
            hint="Type of 16 pt or more, on more pages.",
            common=True,
        ),
    ]
    inks: Annotated[
        str | None,
        Ask(
            "cmyk writes PDF/X-4 for an offset press, and riso a risograph's two plates.",
            choices=tuple(INK_NAMES),
            names={"": "As designed", **INK_NAMES},
            usual="a zine file's own, else rgb",
            hint="",
        ),
    ]
    profile: Annotated[
        FilePath | None,
        Ask(
            "Your shop's ICC profile, for cmyk.",
            label="Press profile",
            suffixes=PROFILE_SUFFIXES,
            usual="coated paper, FOGRA39",
            names={"": "Coated paper (FOGRA39)"},
            hint="Your shop’s ICC file, for CMYK.",
        ),
    ]
    copies: Annotated[int, Ask("Repeat the whole job.", limits=(1, MAX_SHEETS), usual=1)]
    up: Annotated[
        int,
        Ask(
            "Small sheets on one page, to cut apart.",
            choices=UPS,
            usual=1,
            label="Sheets to a page",
        ),
    ]
    split: Annotated[
        bool,
        Ask(
            "Write fronts and backs as two files.",
            label="Fronts and backs apart",
            hint="Two files, for a printer that prints on one side only.",
        ),
    ]
    fillable: Annotated[
        bool,
        Ask(
            "Make blanks and ticks form fields.",
            label="Fillable PDF",
            hint="Its blanks can be typed in on a screen.",
        ),
    ]
    tagged: Annotated[
        bool, Ask("Tag the PDF for screen readers.", label="Tagged PDF", hint="For screen readers.")
    ]
    dpi: Annotated[
        int | None,
        Ask(
            "The resolution of a PNG.",
            limits=(30, 1200),
            usual=DPI,
            label="PNG resolution",
            hint="In dots per inch.",
        ),
    ]
    font: Annotated[
        FilePath | None,
        Ask(
            "A font for letters that the bundled ones lack.",
            label="Extra font",
            suffixes=FONT_SUFFIXES,
        ),
    ]
    lang: Annotated[
        str | None,
        Ask(
            "The language of your own text, such as de or ja. It picks the edition too.",
            "TAG",
            label="Language of your own text",
            hint="A tag such as de or ja.",
        ),
    ]
    words: Annotated[
        FilePath | None,
        Ask(
            f"The edition of printkit's own words: {', '.join(EDITIONS)}, or a PO file of yours.",
            "TAG|FILE",
            label="Printed language",
            suggestions=EDITIONS,
            names={"": "Automatic", **EDITIONS},
            suffixes=(".po",),
            hint=f"{', '.join(EDITIONS.values())}, or your own PO file.",
            common=True,
        ),
    ]
    css: Annotated[
        FilePath | None, Ask("Your own stylesheet.", label="Stylesheet", suffixes=(".css",))
    ]
    templates: Annotated[FilePath | None, Ask("Your own versions of single templates.", "DIR")]
    engine: Annotated[
        str,
        Ask(
            "What makes the PDF.",
            choices=ENGINES,
            usual=ENGINES[0],
            label="PDF engine",
            names={AUTO: "Automatic", REPORTLAB: "ReportLab", WEASYPRINT: "WeasyPrint"},
            hint="",
        ),
    ]
    force: Annotated[bool, Ask("Replace a file that printkit would keep.")]
    progress: Callable[[], None] | None


SETTINGS = {
    name: field_of(name, annotation)
    for name, annotation in Options.__annotations__.items()
    if name != "progress"
}
FORMAT = InputField(
    "format",
    help="For the default name, or for standard output.",
    choices=FORMATS,
    usual=FORMATS[0],
)
RELEASE = InputField(
    "release",
    kind="file",
    help="Write all the files for a shop's page into this folder.",
    placeholder="DIR",
)
CHOSEN_BY_A_RELEASE = ("copies", "up", "split", "fillable", "tagged")
"""The options that a release sets itself for each of its files."""
PACK = "pack"
"""What the studio asks for in place of a format, to get a whole race night."""
NOT_FOR_A_PACK = (*CHOSEN_BY_A_RELEASE, "dpi", "inks", "profile")
# By format: the options that mean nothing in it, and why.
_UNUSED = {
    "pdf": {"dpi": "a PDF has no pixels"},
    "html": {
        "dpi": "HTML has no pixels",
        "engine": "the engines make PDF",
        **dict.fromkeys(("inks", "profile"), "a browser has no inks"),
        "fillable": "its blanks can always be typed in",
        "tagged": "it always has headings and labels",
        "split": "a browser prints it in one go",
    },
    "png": dict.fromkeys(("fillable", "tagged", "copies", "split"), "a picture is only pixels"),
    "json": dict.fromkeys(SETTINGS.keys() - {"paper", "force"}, "it has no pages"),
}


def settings_for(own_layout: bool) -> list[InputField]:
    """The options that a printable takes: `split` if it has its own layout, and else `up`."""
    left_out = "up" if own_layout else "split"
    return [each for each in SETTINGS.values() if each.name != left_out]


def has_use(name: str, format: str) -> bool:
    """Whether an option means anything in a format."""
    return name not in _UNUSED[format]


def _asks_for_something(name: str, value: object) -> bool:
    # A job may have usual values of its own for these, so even the common ones are a request.
    if name in ("dpi", "margin", "inks"):
        return True
    return value is not False and (name not in SETTINGS or value != SETTINGS[name].usual)


def checked(options: Options, format: str) -> Options:
    """Only the options that ask for something, refused where this format cannot honor one."""
    for name in options:
        if name not in Options.__annotations__:
            raise unknown("option", name, Options.__annotations__)
    values = read_all(SETTINGS, options)
    given = {name: value for name, value in values.items() if _asks_for_something(name, value)}
    if format != "png" and given.get("dpi") == DPI:
        del given["dpi"]
    if not has_use("inks", format) and given.get("inks") == "rgb":
        del given["inks"]
    for name in given:
        if reason := _UNUSED[format].get(name):
            cause = f"{{{name}}} does not work with {format.upper()}: {reason}."
            raise refusal(cause, "Leave it out.", field=name)
    return cast(Options, given)


def paper_name(options: Options) -> str:
    return options.get("paper") or os.environ.get(PAPER_VARIABLE) or USUAL_PAPER


def paper_size(options: Options) -> Size:
    with blaming("paper"):
        return parse_size("paper", paper_name(options), PAPERS)


def given_margin(options: Options) -> float | None:
    """The margin in points, if the user gave one."""
    if "margin" not in options:
        return None
    with blaming("margin"):
        return parse_margin("The margin", options["margin"], MAX_MARGIN)


@contextmanager
def blaming_margin(options: Options) -> Iterator[None]:
    """Rewords the refusal of a sheet that does not fit inside a wide margin, to name the margin."""
    try:
        yield
    except PrintkitError as error:
        is_too_small = any(each.cause == TooSmallError.CAUSE for each in error.problems)
        if not is_too_small or (given_margin(options) or 0) <= EDGE:
            raise
        fix = "Use a smaller {margin}, or a larger {paper}."
        problems = [
            replace(each, fix=fix, field="margin", values={})
            if each.cause == TooSmallError.CAUSE
            else each
            for each in error.problems
        ]
        raise PrintkitError.of(problems, error.file) from None


def styling(options: Options) -> Styling:
    """The user's own stylesheet and templates."""
    css, templates = options.get("css"), options.get("templates")
    return Styling(
        partial(read_bytes, limit=MAX_MEDIA_BYTES),
        Path(css) if css else None,
        Path(templates) if templates else None,
    )
