"""Collects every printed sentence into the catalog's template, and lines the editions up with it.

After a change of wording, run this, and then translate each entry that it leaves empty:

python -m tests.words.extract
"""

import ast
import tomllib
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from jinja2 import Environment, nodes

from printkit.games.d6.track import without_keyword
from printkit.words import EDITIONS, ENGLISH, TEMPLATE
from printkit.words.phrases import CONTENT, Source

ROOT = Path(__file__).parents[2]
EDITION_FILES = {
    tag: TEMPLATE.with_name("editions") / f"{tag}.po" for tag in EDITIONS if tag != ENGLISH.lang
}
WORDERS = ("words", "Phrase")
METHODS = ("plural", "in_context", "content", "pieces")
# In the built-in rules and tracks. A list or a table under such a key counts whole.
PRINTED_KEYS = {
    *("opening", "intro", "taunt", "meeting", "friend", "enemy", "win", "loss", "milk"),
    *("advice", "headline", "paragraphs", "text", "verdicts"),
    *("pursuers", "stakes", "obstacle"),
    *("name", "short", "effect", "description", "sparks", "credit", "location"),
    *("failure", "complications", "notes", "cast", "tagline", "question"),
}
# Its lists hold ids, but for the names.
LIBRARY_INDEX = "printkit/inputs/segments/index.toml"
HEADER = r"""# printkit's words. Print with yours in their place: printkit solo --words THIS-FILE
#
# Write your wording between the quotes after msgstr. What you leave empty stays as it is.
# Keep each {place}, which printkit fills in, but move it where you like. **Stars** make bold.
# For another language, name it after "Language:", as in "Language: pl\n". Numbers, lists and
# plurals then follow that language.
msgid ""
msgstr ""
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


class Use(NamedTuple):
    source: Source
    file: str
    places: set[str] | None = None
    """Those that the call fills, if it must fill them all."""


def _source(method, texts):
    """What a call looks up, given its leading literal arguments."""
    if method == "plural":
        return Source(*texts[:2]) if len(texts) > 1 else None
    if method == "in_context":
        return Source(texts[1], context=texts[0]) if len(texts) > 1 else None
    return Source(texts[0], context=CONTENT if method == "content" else "") if texts else None


def _call(dotted_name):
    """The worder and its method in a name such as frame.words.plural, or None."""
    *before, last = dotted_name.split(".")
    if last in WORDERS:
        return last, ""
    if last in METHODS and before and before[-1] in WORDERS:
        return before[-1], last
    return ("Phrase", last) if dotted_name == "content" else None


def _dotted_in_python(node):
    if isinstance(node, ast.Attribute):
        return f"{_dotted_in_python(node.value)}.{node.attr}"
    return getattr(node, "id", "")


def _in_python(path, file):
    calls = [n for n in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(n, ast.Call)]
    for node in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        if not (call := _call(_dotted_in_python(node.func))) or not node.args:
            continue
        worder, method = call
        if isinstance(node.args[0], ast.JoinedStr | ast.BinOp | ast.IfExp) and method != "content":
            raise ValueError(f"{file}:{node.lineno} must give one whole, literal sentence.")
        texts = [each.value for each in node.args if isinstance(each, ast.Constant)]
        if source := _source(method, texts):
            given = {each.arg for each in node.keywords}
            is_whole = worder == "words" and method != "content" and None not in given
            yield Use(source, file, given if is_whole else None)


def _dotted(node):
    if isinstance(node, nodes.Getattr):
        return f"{_dotted(node.node)}.{node.attr}"
    return getattr(node, "name", "")


def _in_template(path, file):
    for node in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
        if call := _call(_dotted(node.node)):
            texts = [each.value for each in node.args if isinstance(each, nodes.Const)]
            if source := _source(call[1], texts):
                yield Use(source, file)


def _printed(value, is_printed=False):
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _printed(each, is_printed or key in PRINTED_KEYS)
    elif isinstance(value, list):
        for each in value:
            yield from _printed(each, is_printed)
    elif is_printed and isinstance(value, str):
        yield value


def _in_data(path, file):
    data = tomllib.loads(path.read_text("utf-8"))
    if file == LIBRARY_INDEX:
        data = [{"name": setting["name"]} for setting in data.values()]
    for text in _printed(data):
        yield Use(Source(without_keyword(text), context=CONTENT), file)


def _in_figure(path, file):
    # A helmet is described whole, and never by its layers.
    if path.parent.name != "helmets":
        yield Use(Source(ElementTree.parse(path).findtext("{*}title"), context=CONTENT), file)


@cache
def uses():
    """Each place where a sentence stands in the source, the templates or the built-in data."""
    readers = {"printkit/**/*.py": _in_python, "templates/**/*.html": _in_template}
    readers["printkit/**/*.toml"] = _in_data
    readers["printkit/art/figures/*/*.svg"] = _in_figure
    return [
        use
        for pattern, read in readers.items()
        for path in sorted(ROOT.glob(pattern))
        for use in read(path, path.relative_to(ROOT).as_posix())
    ]


def po_entries(wording=lambda source: None, **layout):
    """Every sentence as an entry of a PO file, with what `wording` gives for it."""
    catalog = Catalog()
    for source, file, _ in uses():
        id = (source.text, source.plural) if source.plural else source.text
        message = catalog.add(id, wording(source), [(file, 0)], context=source.context or None)
        # Babel takes "58% of" for a format, which an editor would then insist on.
        message.flags.discard("python-format")
    out = BytesIO()
    write_po(out, catalog, omit_header=True, include_lineno=False, **{"width": 100, **layout})
    return out.getvalue().decode()


def template():
    return HEADER + po_entries()


def translations_in(path):
    """Each sentence of a PO file, with its translation or its plural's forms."""
    with path.open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id and not entry.fuzzy]
    return {
        Source(*(entry.id if entry.pluralizable else [entry.id]), context=entry.context or ""): (
            entry.string
        )
        for entry in entries
    }


def edition(path, translations):
    """An edition's file with its own header, and with an entry for just the printed sentences."""
    header = path.read_text("utf-8").partition("\n\n")[0]
    # Every run in this language reads the file, so it has no line that it can do without.
    return f"{header}\n\n{po_entries(translations.get, width=0, no_location=True)}"


if __name__ == "__main__":
    TEMPLATE.write_text(template(), "utf-8")
    for file in EDITION_FILES.values():
        file.write_text(edition(file, translations_in(file)), "utf-8")
