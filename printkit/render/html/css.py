"""A stylesheet with the files that it names built in."""

from collections.abc import Callable
from typing import Any

import tinycss2
import webencodings
from tinycss2.ast import URLToken
from tinycss2.serializer import serialize_string_value

Lookup = Callable[[str], str]
"""Takes an address, and gives what stands in for it."""

# In these a bare string is an address.
_TAKE_ADDRESSES = ("image-set", "-webkit-image-set", "image")


def _is_function(token: Any, *names: str) -> bool:
    return token.type == "function" and token.lower_name in names


def _significant(tokens: list[Any]) -> list[Any]:
    return [token for token in tokens if token.type not in ("whitespace", "comment")]


def _address(token: Any, bare: bool) -> str | None:
    """What url(a) or url("a") names, and with `bare` also "a"."""
    if token.type == "url" or (bare and token.type == "string"):
        return str(token.value).strip()
    if _is_function(token, "url", "src") and (arguments := _significant(token.arguments)):
        return _address(arguments[0], bare=True)
    return None


def _build_in(tokens: list[Any], asset: Lookup, bare: bool = False) -> None:
    for at, token in enumerate(tokens):
        if address := _address(token, bare):
            url = asset(address)
            written = f'url("{serialize_string_value(url)}")'
            tokens[at] = URLToken(token.source_line, token.source_column, url, written)
        elif token.type == "function":
            _build_in(token.arguments, asset, _is_function(token, *_TAKE_ADDRESSES))
        elif token.type.endswith("block"):
            _build_in(token.content, asset)


def _import(prelude: list[Any], imported: Lookup) -> str:
    """The imported rules, under the layer, feature test and media that the import names."""
    tokens = _significant(prelude)
    address = _address(tokens.pop(0), bare=True) if tokens else None
    if not address:
        return ""
    rules = imported(address)
    if tokens and tokens[0].type == "ident" and tokens[0].lower_value == "layer":
        tokens.pop(0)
        rules = f"@layer {{{rules}}}"
    elif tokens and _is_function(tokens[0], "layer"):
        rules = f"@layer {tinycss2.serialize(tokens.pop(0).arguments)} {{{rules}}}"
    if tokens and _is_function(tokens[0], "supports"):
        rules = f"@supports ({tinycss2.serialize(tokens.pop(0).arguments)}) {{{rules}}}"
    if tokens:
        media = prelude[prelude.index(tokens[0]) :]
        rules = f"@media {tinycss2.serialize(media)} {{{rules}}}"
    return rules


def self_contained(data: bytes, imported: Lookup, asset: Lookup) -> str:
    """The rules, with each import replaced by `imported` and each other address by `asset`."""
    source, _ = webencodings.decode(data, "utf-8", errors="strict")
    written = []
    for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
        # A browser skips these too. Left in, a stray brace would close an import's conditions.
        if rule.type == "error" or any(token.type == "error" for token in rule.prelude):
            continue
        keyword = rule.lower_at_keyword if rule.type == "at-rule" else ""
        if keyword == "import":
            written.append(_import(rule.prelude, imported))
        elif keyword != "charset":
            _build_in(rule.content or [], asset)
            written.append(rule.serialize())
    return "\n".join(written)
