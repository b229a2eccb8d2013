"""New files: starters for people to fill in, and those that a seed deals."""

import csv
import json
import os
import tomllib
from collections.abc import Callable
from functools import partial
from io import BytesIO, StringIO
from pathlib import Path
from typing import Annotated, Any

from printkit.api import dealing
from printkit.declare.parameters import Ask, FilePath, Values, checking
from printkit.document.assets import TEMPLATES
from printkit.errors import PrintkitError, blaming
from printkit.inputs.track import segment_fields
from printkit.output.staging import Staging
from printkit.printables.d6.settings import Riders
from printkit.words.catalogs import TEMPLATE, catalog_to_edit
from printkit.words.language import language_tag

Rows = list[list[str]]

_TABLES = (".csv", ".tsv", ".xlsx", ".ods")
KINDS = {
    "track": (".toml", *_TABLES),
    "zine": (".toml",),
    "sheet": (".md", ".markdown"),
    "theme": (".toml",),
    "house-rules": (".toml",),
    "league": (".toml",),
    "players": _TABLES,
    "riders": _TABLES,
    "deck": _TABLES,
    "words": (".po",),
}
"""Each kind's suffixes. The first is the default, and the one that its starter is kept in."""

_COMPANIONS = {"league": ("players", "results")}
"""The tables that a kind's starter names."""

_SPARE_LETTERS = 3
_WIDEST_COLUMN = 45
_ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
_ODS_MANIFEST = f"""<?xml version="1.0" encoding="UTF-8"?>
<manifest:manifest manifest:version="1.2"
 xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0">
<manifest:file-entry manifest:full-path="/" manifest:media-type="{_ODS_TYPE}"/>
<manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>
</manifest:manifest>"""
_ODS_CONTENT = """<?xml version="1.0" encoding="UTF-8"?>
<office:document-content office:version="1.2"
 xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0">
<office:body><office:spreadsheet><table:table table:name="Sheet1">
<table:table-column table:number-columns-repeated="{columns}"/>{rows}
</table:table></office:spreadsheet></office:body>
</office:document-content>"""


def _as_cell(value: object) -> str:
    return "\n".join(value) if isinstance(value, list) else str(value)


def _rows(kind: str, text: str) -> Rows:
    if kind != "track":
        return list(csv.reader(StringIO(text)))
    heads = [field.name for field in segment_fields()]
    segments = tomllib.loads(text)["segment"]
    return [heads, *([_as_cell(segment.get(head, "")) for head in heads] for segment in segments)]


def _xlsx(rows: Rows) -> bytes:
    from xlsxwriter import Workbook

    out = BytesIO()
    with Workbook(out, {"in_memory": True, "strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        bold = book.add_format({"bold": True})
        wrapped = book.add_format({"text_wrap": True, "valign": "top"})
        for at, column in enumerate(zip(*rows, strict=True)):
            width = max(map(len, column)) + _SPARE_LETTERS
            sheet.set_column(at, at, min(width, _WIDEST_COLUMN))
        for at, row in enumerate(rows):
            sheet.write_row(at, 0, row, wrapped if at else bold)
    return out.getvalue()


def _ods(rows: Rows) -> bytes:
    """The rows as the smallest valid OpenDocument file: its type, a manifest and the cells."""
    from html import escape
    from zipfile import ZipFile

    def cell(text: str) -> str:
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.splitlines())
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    cells = ("".join(map(cell, row)) for row in rows)
    table = "".join(f"<table:table-row>{each}</table:table-row>" for each in cells)
    out = BytesIO()
    with ZipFile(out, "w") as book:
        # Programs look for the type first in the archive, and not compressed.
        book.writestr("mimetype", _ODS_TYPE)
        book.writestr("META-INF/manifest.xml", _ODS_MANIFEST)
        book.writestr("content.xml", _ODS_CONTENT.format(columns=len(rows[0]), rows=table))
    return out.getvalue()


def _delimited(rows: Rows, delimiter: str) -> bytes:
    out = StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    # The byte order mark tells Excel that the file is UTF-8.
    return out.getvalue().encode("utf-8-sig")


_WRITERS: dict[str, Callable[[Rows], bytes]] = {
    ".csv": partial(_delimited, delimiter=","),
    ".tsv": partial(_delimited, delimiter="\t"),
    ".xlsx": _xlsx,
    ".ods": _ods,
}


def companions(path: Path, kind: str) -> dict[str, Path]:
    """Where each table goes that comes with this starter, by its own starter's name."""
    return {
        f"{kind}-{table}.csv": path.with_name(f"{path.stem}-{table}.csv")
        for table in _COMPANIONS.get(kind, ())
    }


def _starter(name: str) -> str:
    return (TEMPLATES / "starters" / name).read_text("utf-8")


def _catalog(lang: str | None = None) -> str:
    """The PO text of a language's edition to edit, or with no language the empty template."""
    if lang is None:
        return TEMPLATE.read_text("utf-8")
    with blaming("lang"):
        return catalog_to_edit(language_tag(lang))


def text_of(kind: str, **options: Any) -> str:
    """What a new file holds: a catalog, a starter, or with any options what a seed deals."""
    if kind == "words":
        dealing.check_options(kind, options, _catalog)
        return _catalog(**options)
    return dealing.deal(kind, **options) if options else _starter(f"{kind}{KINDS[kind][0]}")


def starter_files(kind: str, path: Path, text: str) -> dict[Path, bytes]:
    """The text in the format of the path's suffix, and the tables that come with its kind."""
    files = {}
    for name, beside in companions(path, kind).items():
        files[beside] = _WRITERS[".csv"](_rows(kind, _starter(name)))
        # TOML reads a string as JSON writes it.
        text = text.replace(f'"{name}"', json.dumps(beside.name, ensure_ascii=False))
    writer = _WRITERS.get(path.suffix.casefold())
    return {path: writer(_rows(kind, text)) if writer else text.encode(), **files}


@checking
def new(
    kind: Annotated[str, Ask("Which kind of file.", choices=KINDS, is_argument=True)],
    path: Annotated[
        FilePath | None, Ask("Its suffix picks TOML or a spreadsheet.", "PATH", is_argument=True)
    ] = None,
    *,
    seed: dealing.Seed = None,
    segments: dealing.Segments = None,
    setting: dealing.Setting = None,
    pool: dealing.OnePool = None,
    riders: Riders = (),
    finish: dealing.Finish = None,
    count: dealing.Count = None,
    words: dealing.Wording = None,
    lang: dealing.Language = None,
) -> Path:
    """A starter file to fill in, or with a seed a finished one. No file is ever replaced."""
    suffixes = KINDS[kind]
    path = Path(kind if path is None else path)
    if path.name and not path.suffix:
        path = path.with_suffix(suffixes[0])
    suffix = path.suffix.casefold()
    if suffix not in suffixes:
        raise PrintkitError(
            f"A {kind} file cannot be {path}.", f"End its name with one of: {', '.join(suffixes)}."
        )
    wishes: Values = {
        "seed": seed,
        "words": words,
        "lang": lang,
        "segments": segments,
        "count": count,
        "setting": setting,
        "pool": pool,
        "riders": riders or None,
        "finish": finish,
    }
    given = {name: value for name, value in wishes.items() if value is not None}
    files = starter_files(kind, path, text_of(kind, **given))
    if taken := next(filter(os.path.lexists, files), None):
        raise PrintkitError(
            f"{taken} is there already, and is left as it is.", "Give another name."
        )
    with Staging() as staging:
        for each, data in files.items():
            with staging.open(each) as file:
                file.write(data)
    return path
