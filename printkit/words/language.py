"""The language of a user's own text, as a BCP 47 tag."""

import re

from printkit.errors import PrintkitError, quoted

ENGLISH = "en"
_TAG = (
    r"(?P<language>[a-z]{2,3})"
    r"(?:-(?P<script>[a-z]{4}))?"
    r"(?:-(?P<region>[a-z]{2}|[0-9]{3}))?"
    r"(?P<variants>(?:-(?:[a-z0-9]{5,8}|[0-9][a-z0-9]{3})){0,3})"
)
# Codes of countries, which people type for their languages.
_MEANT = {"jp": "ja", "cn": "zh", "cz": "cs", "dk": "da", "gr": "el", "ua": "uk", "il": "he"}


def language_tag(typed: object) -> str:
    """The tag in its usual spelling: pt_br gives pt-BR."""
    tag = re.fullmatch(_TAG, str(typed).strip().lower().replace("_", "-"))
    if not tag or not isinstance(typed, str):
        raise PrintkitError(
            f"{quoted(typed)} is not a language tag.", "Give one such as de, pt-BR or zh-Hant."
        )
    if meant := _MEANT.get(tag["language"]):
        raise PrintkitError(
            f"{quoted(typed)} names a country, not a language.", f"Did you mean {meant!r}?"
        )
    parts = (tag["language"], (tag["script"] or "").title(), (tag["region"] or "").upper())
    return "-".join(filter(None, parts)) + tag["variants"]


def base_language(tag: str) -> str:
    """A tag without its script, region and variant: pt-BR gives pt."""
    return tag.partition("-")[0]


def same_language(tag: str, other: str) -> bool:
    """Whether two tags differ at most in script, region or variant, as en and en-GB do."""
    return base_language(tag) == base_language(other)
