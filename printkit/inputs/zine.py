"""A zine file: its title page and its entries. Every file that it names is inside its folder."""

import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from printkit.declare import fields
from printkit.declare.fields import Field, Problems, read_fields
from printkit.errors import one_of, refusal
from printkit.games.stream import clean_seed
from printkit.inputs import house_rules as rules_file
from printkit.inputs.folder import Folder
from printkit.inputs.text import find_encoding, read_text, read_toml
from printkit.inputs.theme import parse_color, read_theme
from printkit.inputs.toml_lines import Lines, key_lines
from printkit.words import EDITIONS
from printkit.words.language import language_tag

MAX_PAGES = 400
PAGE = Field("page", partial(fields.tables, "page", MAX_PAGES), required=True, aliases=("pages",))
_PAGE_PLACE = re.compile(r"\[\[page\]\] (\d+)")
_STYLE_KEYS = ("theme", "accent", "lang", "words")
_ON_COVERS = ("cover", "back", "blurb", "licence")


class Entry(NamedTuple):
    place: str
    kind: str
    values: dict[str, Any]
    encoding: str | None = None
    """Of the text files that it names, unless it has an encoding of its own."""


PageKeys = Mapping[str, Sequence[Field]]
"""Each kind of page with its keys."""


@dataclass(frozen=True)
class ZineFile:
    path: Path
    folder: Folder
    entries: list[Entry]
    title: str
    subtitle: str = ""
    author: str = ""
    seed: str | None = None
    cover: Path | None = None
    back: Path | None = None
    cover_title: bool = True
    crop: bool | None = None
    blurb: str = ""
    licence: str = ""
    covers: bool = True
    house_rules: rules_file.HouseRules = None
    about: str = ""
    """What a built-in zine says at the foot of its cover."""
    style: Mapping[str, object] = field(default_factory=dict)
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


def top_keys(folder: Folder, themes: Collection[str]) -> dict[Field, str]:
    """The keys at the top of a zine file, each with what the manual says of it."""
    return {
        Field("title", fields.name, required=True): "For the covers and the file.",
        Field("subtitle", fields.name): "For the covers.",
        Field("author", fields.name): "For the covers and the file.",
        Field("seed", lambda seed: clean_seed(fields.text(seed))): (
            "For the races and printkit's cover art. With none, each print gets a new one."
        ),
        Field("cover", folder.find): "A picture that fills the front.",
        Field("back", folder.find): "A picture that fills the back.",
        Field("cover_title", fields.yes_no): (
            "`false` leaves the title, subtitle and author off your pictures."
        ),
        Field("crop", fields.yes_no): (
            "`true` crops `cover` and `back` to the page, and `false` shows them whole. "
            "Default: cropped if they are about the page's shape."
        ),
        Field("blurb", fields.paragraph): "A few sentences for the back.",
        Field("licence", fields.paragraph, aliases=("license",)): (
            "Your own copyright or licence line, for the back."
        ),
        Field("covers", fields.yes_no): (
            "`false` leaves out printkit's covers, for your own first and last pages to serve."
        ),
        Field("house_rules", partial(folder.find_unless_built_in, built_in=rules_file.BUILT_IN)): (
            "Built-in house rules or a file of them, for every Scrib Doon page."
        ),
        Field("theme", partial(_theme, folder, themes)): "A built-in theme, or a theme file.",
        Field("accent", parse_color): "The accent color.",
        Field("lang", lambda tag: language_tag(fields.text(tag))): (
            "The language of your own text, such as de or ja."
        ),
        Field("words", partial(folder.find_unless_built_in, built_in=EDITIONS)): (
            "The edition of printkit's own words, or a PO file of yours."
        ),
        Field("encoding", lambda name: find_encoding(fields.text(name)).name): (
            "The code page of the text files that the zine names. A page may give its own."
        ),
    }


def _check_covers(values: Mapping[str, Any], problems: Problems) -> None:
    if not values.get("covers", True):
        for key in _ON_COVERS:
            if key in values:
                cause = "With {covers:false} there is no cover to put it on."
                with problems.at(key, key):
                    raise refusal(cause, "Remove one of the two.").spelled(fields.in_toml)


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
    """`themes` are the names of the built-in ones."""
    raw = read_toml(path, encoding)
    folder = Folder(path.parent)
    kinds = page_keys(folder)
    keys = {key.name for each in kinds.values() for key in each}
    lines = key_lines(read_text(path, encoding))
    problems = Problems(path, keys, partial(_line_of, lines))
    if isinstance(raw.get("pages"), int | str):
        problems.add(
            "pages",
            "A zine's length cannot be set: printkit counts the pages, and fills the last sheet.",
            "Remove this line, and start each page with a line that says [[page]].",
            "pages",
        )
        problems.report()
    read_pages = partial(_read_entries, kinds=kinds, problems=problems)
    known = [
        *top_keys(folder, themes),
        PAGE._replace(parse=read_pages),
    ]
    values = read_fields(raw, known, str, problems) or {}
    _check_covers(values, problems)
    problems.report()
    own_encoding = values.pop("encoding", None)
    entries = [entry._replace(encoding=encoding or own_encoding) for entry in values.pop("page")]
    style = {key: values.pop(key) for key in _STYLE_KEYS if key in values}
    return ZineFile(path, folder, entries, style=style, keys=keys, lines=lines, **values)
