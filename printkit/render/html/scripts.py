"""The scripts of an HTML file, each with the hash by which the file's policy lets it run."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from typing import NamedTuple

import msgspec
from markupsafe import Markup

from printkit.document.assets import TEMPLATES

_LAST = "start.js"
# Only at the start of a line, where neither can be part of a string.
_COMMENTS_AND_INDENTS = re.compile(r"^\s*(?:(?:/\*(?s:.*?)\*/|//.*)\s*)*", re.MULTILINE)


def without_comments(source: str) -> Markup:
    """One of our scripts or stylesheets without its comments and indents."""
    return Markup(_COMMENTS_AND_INDENTS.sub("", source))


def script_json(data: object) -> Markup:
    """JSON that is safe inside a script element."""
    return Markup(msgspec.json.encode(data).decode().replace("<", "\\u003c"))


class Script(NamedTuple):
    source: Markup
    hash: Markup
    """As a content security policy spells it."""


def _script(source: Markup) -> Script:
    digest = b64encode(sha256(source.encode()).digest()).decode()
    return Script(source, Markup(f"'sha256-{digest}'"))


@cache
def scripts() -> tuple[Script, ...]:
    """Every script, by name but for the last. They are not templates, so no user's text gets in."""
    paths = sorted(
        (TEMPLATES / "scripts").glob("*.js"), key=lambda path: (path.name == _LAST, path)
    )
    return tuple(_script(without_comments(path.read_text(encoding="utf-8"))) for path in paths)
