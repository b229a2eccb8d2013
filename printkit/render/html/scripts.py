"""The scripts of an HTML file, each with the hash by which the file's policy lets it run."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from markupsafe import Markup

from printkit.document.assets import TEMPLATES


class Script(NamedTuple):
    source: Markup
    hash: Markup
    """As a content security policy spells it."""


def _script(source: str) -> Script:
    digest = b64encode(sha256(source.encode()).digest()).decode()
    return Script(Markup(source), Markup(f"'sha256-{digest}'"))


@cache
def scripts() -> tuple[Script, ...]:
    """In the order of their names. They are not templates, so no user's text gets into one."""
    paths = sorted((TEMPLATES / "scripts").glob("*.js"))
    return tuple(_script(path.read_text(encoding="utf-8")) for path in paths)
