"""The keys at the top of a zine file, as its reader, the studio and the manual know them."""

import os
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import structs

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.errors import one_of
from printkit.games.stream import clean_seed
from printkit.inputs import house_rules as house_file
from printkit.inputs.folder import Folder
from printkit.inputs.press import INK_NAMES, PROFILE_SUFFIXES
from printkit.inputs.text import encoding_name
from printkit.inputs.theme import any_color, color_key, read_theme
from printkit.words import EDITIONS
from printkit.words.language import language_tag

MAX_PAGES = 400
PAGE = InputField(
    "page",
    partial(fields.tables, "page", MAX_PAGES),
    required=True,
    aliases=("pages",),
    label="Pages",
    noun="page",
    help="Drop pictures, PDFs or Markdown files here to make pages of them.",
)
FOR_THE_SHOP = {
    key.name: structs.replace(key, folded=True)
    for key in (
        InputField(
            "trim",
            help="The finished page: a paper such as a5, or a size such as 6x9in.",
            usual="half the paper",
            label="Finished page",
        ),
        InputField(
            "safe",
            help="How far inside the page's edges all words stay, such as 0.5in.",
            usual="5mm; in a release, 0.25in",
            label="Safe margin",
        ),
        InputField(
            "spine",
            help="The width of the spine on a release's cover, as your shop gives it.",
            usual="none, unless it is too thick to staple",
            label="Spine width",
        ),
        InputField(
            "black_inside",
            fields.yes_no,
            help="A release's inside pages are black, while its cover stays in color.",
            label="Black inside, color cover",
        ),
        InputField(
            "previews",
            lambda pages: ", ".join(fields.several(fields.text)(pages)),
            help="The pages that a release's previews show, such as 4-5, 9.",
            usual="up to three spreads",
            label="Pages to preview",
        ),
    )
}
"""The keys that the zine's options of the same names override."""
FILLERS = {
    "faces": "Faces in the field",
    "course": "Your own course",
    "segment": "Your own segment",
    "notes": "Notes",
    "sketch": "Sketches",
    "blank": "Blank",
}
"""The pages that printkit can add, by id."""
PAGE_COUNT = InputField(
    "page_count",
    fields.Number(4, MAX_PAGES),
    help="The zine's length with its covers: a multiple of 4. Fillers make it up.",
    usual="the fewest",
    label="Pages in all",
    short=True,
)


def _one_of(name: str, *choices: str, **facts: Any) -> InputField:
    def parse(value: object) -> str:
        typed = fields.text(value).casefold()
        return one_of(name, {"centre": "center"}.get(typed, typed), choices)

    return InputField(name, parse, choices=choices, usual=choices[0], folded=True, **facts)


def _fillers(value: object) -> tuple[str, ...]:
    return tuple(fields.several(lambda id: one_of("filler", fields.text(id), FILLERS))(value))


def _theme(folder: Folder, built_in: Collection[str], name: object) -> str | Path:
    theme = folder.find_unless_built_in(name, built_in)
    if isinstance(theme, Path):
        for font in read_theme(theme).fonts.values():
            folder.admit(font, os.path.relpath(font, folder.root))
    return theme


def top_keys(folder: Folder, themes: Collection[str]) -> list[InputField]:
    """The keys at the top of a zine file. `help` is for the manual, and `hint` for the studio."""
    at_once, folded = partial(InputField, hint=""), partial(InputField, folded=True)
    picture = partial(
        at_once, parse=folder.find, shown_as="picture", usual="printkit’s art", short=True
    )
    return [
        at_once("title", fields.name, required=True, help="For the covers and the file."),
        at_once("subtitle", fields.name, help="For the covers.", short=True),
        at_once("author", fields.name, help="For the covers and the file.", short=True),
        folded(
            "seed",
            lambda seed: clean_seed(fields.text(seed)),
            help="For the races and printkit's cover art. With none, each print gets a new one.",
        ),
        picture("cover", help="A picture that fills the front.", label="Front cover"),
        picture("back", help="A picture that fills the back.", label="Back cover"),
        folded(
            "cover_title",
            fields.yes_no,
            usual=True,
            help="`false` leaves the title, subtitle and author off your pictures.",
            label="Put the title on my cover picture",
            hint="",
        ),
        _one_of(
            "title_place",
            "top",
            "middle",
            "bottom",
            help="The title's place on your `cover`.",
            label="Title’s place",
            hint="On your own cover picture.",
        ),
        _one_of(
            "title_align",
            "left",
            "center",
            "right",
            help="The side that the front's words keep to.",
            label="Title’s side",
            hint="",
        ),
        color_key(
            "title_color",
            parse=any_color,
            help="The color of the front's words.",
            usual="white on dark art, else the ink",
            label="Title’s color",
            hint="",
            folded=True,
        ),
        PAGE_COUNT,
        folded(
            "fillers",
            _fillers,
            kind="texts",
            choices=tuple(FILLERS),
            names=FILLERS,
            help="The pages to add where one is needed, in order. Each comes once, and then "
            "pages are `blank`.",
            usual="the game's own, then notes and sketch",
            label="Filler pages",
            hint="Each comes once, where a page is needed. The rest are blank.",
        ),
        folded(
            "crop",
            fields.yes_no,
            help="`true` crops `cover` and `back` to the page, and `false` shows them whole. "
            "Default: cropped if they are about the page's shape.",
            label="Cover pictures",
            names={"": "Cropped if they nearly fit", "true": "Cropped", "false": "Whole"},
            hint="",
        ),
        folded("blurb", fields.paragraph, help="A few sentences for the back."),
        folded(
            "licence",
            fields.paragraph,
            aliases=("license",),
            help="Your own copyright or licence line, for the back.",
        ),
        folded(
            "covers",
            fields.yes_no,
            usual=True,
            help="`false` leaves out printkit's covers, "
            "for your own first and last pages to serve.",
            label="Add covers",
            hint="Without them, your first and last pages serve.",
        ),
        house_file.rules_key(
            partial(folder.find_unless_built_in, built_in=house_file.BUILT_IN),
            help="Built-in house rules or a file of them, for every Scrib Doon page.",
            hint="",
            folded=True,
        ),
        folded(
            "theme",
            partial(_theme, folder, themes),
            kind="file",
            suggestions=themes,
            help="A built-in theme, or a theme file.",
            hint="",
        ),
        color_key("accent", help="The accent color.", hint="", folded=True),
        folded(
            "lang",
            lambda tag: language_tag(fields.text(tag)),
            help="The language of your own text, such as de or ja. It picks the edition too.",
            label="Language",
            hint="Of your own text, such as de or ja.",
        ),
        folded(
            "words",
            partial(folder.find_unless_built_in, built_in=EDITIONS),
            kind="file",
            suggestions=EDITIONS,
            help="The edition of printkit's own words, or a PO file of yours.",
            label="Wording",
            names={"": "That of the language", **EDITIONS},
        ),
        folded(
            "large_print",
            fields.yes_no,
            help="`true` lays it out in type of 16 pt or more, on whole pages.",
            hint="Type of 16 pt or more, on whole pages.",
        ),
        *FOR_THE_SHOP.values(),
        folded(
            "inks",
            lambda inks: one_of("inks", fields.text(inks), INK_NAMES),
            choices=tuple(INK_NAMES),
            names=INK_NAMES,
            usual="rgb",
            help="`cmyk` for an offset press, or `riso` for a risograph's two plates.",
            hint="",
        ),
        folded(
            "profile",
            folder.find,
            kind="file",
            suffixes=PROFILE_SUFFIXES,
            help="Your shop's ICC profile, for `cmyk`.",
            label="Press profile",
            hint="Your shop’s ICC file, for CMYK.",
        ),
        folded(
            "encoding",
            encoding_name,
            help="The code page of the text files that the zine names. A page may give its own.",
        ),
    ]
