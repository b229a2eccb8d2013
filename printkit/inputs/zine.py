"""A zine file: its title page and its entries. Every file that it names is inside its folder."""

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
from printkit.inputs import house_rules as house_file
from printkit.inputs.folder import Folder
from printkit.inputs.text import parse_toml, read_text
from printkit.inputs.toml_lines import Lines, key_lines
from printkit.inputs.zine_keys import FOR_THE_SHOP, PAGE, top_keys
from printkit.words import Phrase

_PAGE_PLACE = re.compile(r"\[\[page\]\] (\d+)")
_STYLE_KEYS = ("theme", "accent", "lang", "words", "large_print", "inks", "profile")
_ON_COVERS = ("cover", "back", "blurb", "licence", "title_place", "title_align", "title_color")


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


def _place_of_key(place: str, key: str) -> str:
    return f"{place}, {key}"


def _read_entries(value: object, kinds: PageKeys, problems: Problems) -> list[Entry]:
    entries = []
    for number, given in enumerate(PAGE.parse(value), 1):
        kind_key = next((key for key in given if fields.plain_key(key) == "kind"), None)
        rest = {key: each for key, each in given.items() if key != kind_key}
        with problems.at(f"[[page]] {number}", "kind"):
            kind = one_of("page kind", str(given.get(kind_key or "kind", "")), kinds)
            place = f"[[page]] {number} ({kind})"
            values = read_fields(rest, kinds[kind], partial(_place_of_key, place), problems)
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
    known = [*top_keys(folder, themes), structs.replace(PAGE, parse=read_pages)]
    values = read_fields(raw, known, str, problems) or {}
    _check_covers(values, problems)
    problems.report()
    own_encoding = values.pop("encoding", None)
    entries = [entry._replace(encoding=encoding or own_encoding) for entry in values.pop("page")]
    style = {key: values.pop(key) for key in _STYLE_KEYS if key in values}
    shop = {key: values.pop(key) for key in FOR_THE_SHOP if key in values}
    values["is_makers"] = True
    return ZineFile(path, folder, entries, style=style, shop=shop, keys=keys, lines=lines, **values)
