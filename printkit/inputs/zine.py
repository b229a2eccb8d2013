"""A zine file: its title page and its entries. Every file that it names is inside its folder."""

import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec import structs

from printkit.declare import fields
from printkit.declare.input_field import InputField
from printkit.declare.records import Problems, in_toml, read_fields
from printkit.errors import PrintkitError, one_of, refusal
from printkit.games.stream import clean_seed
from printkit.inputs import house_rules as house_file
from printkit.inputs.folder import Folder
from printkit.inputs.press import INK_NAMES, PROFILE_SUFFIXES
from printkit.inputs.text import encoding_name, parse_toml, read_text
from printkit.inputs.theme import any_color, color_key, read_theme
from printkit.inputs.toml_lines import Lines, key_lines
from printkit.words import EDITIONS, Phrase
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
_PAGE_PLACE = re.compile(r"\[\[page\]\] (\d+)")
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
_STYLE_KEYS = ("theme", "accent", "lang", "words", "large_print", "inks", "profile")
_ON_COVERS = ("cover", "back", "blurb", "licence", "title_place", "title_align", "title_color")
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


class Entry(NamedTuple):
    place: str
    kind: str
    values: dict[str, Any]
    encoding: str | None = None
    """The encoding of the text files that it names, unless it gives its own."""


PageKeys = Mapping[str, Sequence[InputField]]
"""Each kind of page with its keys."""


@dataclass(frozen=True)
class ZineFile:
    path: Path
    folder: Folder
    entries: list[Entry]
    title: str | Phrase
    """The maker's own text. Only a built-in zine has Phrases, here and below."""
    subtitle: str | Phrase = ""
    author: str = ""
    seed: str | None = None
    cover: Path | None = None
    back: Path | None = None
    cover_title: bool = True
    title_place: str = "top"
    title_align: Literal["left", "center", "right"] = "left"
    title_color: str | None = None
    page_count: int | None = None
    fillers: tuple[str, ...] | None = None
    """None leaves the choice to the zine's game."""
    is_makers: bool = False
    """It is someone's own zine, and so has a colophon."""
    crop: bool | None = None
    blurb: str | Phrase = ""
    licence: str = ""
    covers: bool = True
    house_rules: house_file.RulesChoice = None
    about: str | Phrase = ""
    """What a built-in zine says at the foot of its cover."""
    welcome: str | Phrase = ""
    """What a built-in zine says above its contents."""
    style: Mapping[str, object] = field(default_factory=dict)
    shop: Mapping[str, object] = field(default_factory=dict)
    """What it gives for the keys in `FOR_THE_SHOP`."""
    keys: Collection[str] = ()
    """Every key that the file may have, so that problems can be worded in them."""
    lines: Sequence[Lines] = ()

    def problems(self) -> Problems:
        return Problems(self.path, self.keys, partial(_line_of, self.lines))


def _line_of(lines: Sequence[Lines], place: str, key: str) -> int:
    """The key's line, or else its page's. It is 0 for pages that are not written as [[page]]."""
    page = _PAGE_PLACE.match(place)
    at = int(page[1]) if page else 0
    table = lines[at] if at < len(lines) else {}
    return table.get(fields.plain_key(key)) or table.get("", 0)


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


def _check_covers(values: Mapping[str, Any], problems: Problems) -> None:
    if not values.get("covers", True):
        for key in _ON_COVERS:
            if key in values:
                cause = "With {covers:false} there is no cover to put it on."
                with problems.at(key, key):
                    raise refusal(cause, "Remove one of the two.").spelled(in_toml)
    elif values.get("title_place", "top") != "top" and "cover" not in values:
        cause = "printkit's own art leaves room for the title only at the top."
        with problems.at("title_place", "title_place"):
            raise PrintkitError(cause, "Give a cover of your own, or remove this line.")


def _read_entries(value: object, kinds: PageKeys, problems: Problems) -> list[Entry]:
    entries = []
    for number, given in enumerate(PAGE.parse(value), 1):
        kind_key = next((key for key in given if fields.plain_key(key) == "kind"), None)
        rest = {key: each for key, each in given.items() if key != kind_key}
        with problems.at(f"[[page]] {number}", "kind"):
            kind = one_of("page kind", str(given.get(kind_key or "kind", "")), kinds)
            place = f"[[page]] {number} ({kind})"
            values = read_fields(rest, kinds[kind], f"{place}, {{}}".format, problems)
            entries.append(Entry(place, kind, values or {}))
    return entries


def read_zine(
    path: Path,
    page_keys: Callable[[Folder], PageKeys],
    themes: Collection[str],
    encoding: str | None = None,
) -> ZineFile:
    """Reads and checks a zine file. `themes` are the names of the built-in ones."""
    text = read_text(path, encoding)
    raw = parse_toml(path, text)
    folder = Folder(path.parent)
    kinds = page_keys(folder)
    keys = {key.name for each in kinds.values() for key in each}
    lines = key_lines(text)
    problems = Problems(path, keys, partial(_line_of, lines))
    if isinstance(raw.get("pages"), int | str):
        problems.add(
            "pages",
            "This key does not set a zine's length.",
            "Write page_count for that, and start each page with a line that says [[page]].",
            "pages",
        )
        problems.report()
    read_pages = partial(_read_entries, kinds=kinds, problems=problems)
    known = [
        *top_keys(folder, themes),
        structs.replace(PAGE, parse=read_pages),
    ]
    values = read_fields(raw, known, str, problems) or {}
    _check_covers(values, problems)
    problems.report()
    own_encoding = values.pop("encoding", None)
    entries = [entry._replace(encoding=encoding or own_encoding) for entry in values.pop("page")]
    style = {key: values.pop(key) for key in _STYLE_KEYS if key in values}
    shop = {key: values.pop(key) for key in FOR_THE_SHOP if key in values}
    values["is_makers"] = True
    return ZineFile(path, folder, entries, style=style, shop=shop, keys=keys, lines=lines, **values)
