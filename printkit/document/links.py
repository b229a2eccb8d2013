"""Where links lead. A target is a web address, or a place in the same file, which starts with #."""

import re
import unicodedata
from collections.abc import Iterator
from urllib.parse import quote

from printkit.words import Phrase

NO_TEXT = Phrase("Go to the page")
"""What a screen reader says of a link that shows no text."""
_INSIDE = "#"
REFERENCE = f"{_INSIDE}reference"
"""Stands for the page that a span's text names, until that page has a number."""
# Few jobs need these, so they are compiled on first use.
_SAFE = r"(?i)(https?://[^/?#\s]|mailto:\S)"
# An address ends at a space, a quotation mark, or the punctuation of Chinese and Japanese.
_BARE = (
    r"(?i)(?<![A-Za-z0-9@./-])(https?://|mailto:|www\.)"
    r"[^\s<>\"“”«»\u200e\u200f\u2066-\u2069\u3000-\u303f\uff00-\uff65]+"
)
_HOST = r"(?i)^(https?://(?:[^/?#]*@)?)([^/?#:]{1,253})"
_ENDS_A_SENTENCE = ".,:;!?'’*…"
_BRACKETS = {")": "(", "]": "[", "}": "{"}
_KEPT_IN_AN_ADDRESS = "%/:?#[]@!$&'()*+,;="


def to_page(number: int) -> str:
    """The target for a page. Pages count from 1, in reading order."""
    return f"{_INSIDE}page-{number}"


def to_sheet(name: str) -> str:
    """The target for a sheet's first page, by the name that its blanks start with: `solo#2`."""
    return f"{_INSIDE}sheet-{name.replace('#', '-')}"


def is_inside(target: str) -> bool:
    return target.startswith(_INSIDE)


def _in_punycode(host: str) -> str:
    if host.isascii():
        return host
    # Python's "idna" codec would turn ß into ss, which is another host.
    labels = unicodedata.normalize("NFKC", host).lower().split(".")
    return ".".join(
        label if label.isascii() else f"xn--{label.encode('punycode').decode()}" for label in labels
    )


def in_ascii(address: str) -> str:
    """The address with its host in punycode and the rest percent-encoded, if it is not already."""
    address = re.sub(_HOST, lambda found: found[1] + _in_punycode(found[2]), address)
    return quote(address, _KEPT_IN_AN_ADDRESS, errors="replace")


def to_web(address: str) -> str:
    """The target for what someone typed. Empty unless it is http, https or mailto."""
    if address.lower().startswith("www."):
        address = f"https://{address}"
    return in_ascii(address) if re.match(_SAFE, address) else ""


def _trimmed(address: str) -> str:
    """The address without the punctuation of the sentence around it."""
    unopened = {end: address.count(end) - address.count(start) for end, start in _BRACKETS.items()}
    length = len(address)
    for char in reversed(address):
        if unopened.get(char, 0) > 0:
            unopened[char] -= 1
        elif char not in _ENDS_A_SENTENCE:
            break
        length -= 1
    return address[:length]


def may_be_in(text: str) -> bool:
    """Whether a text may hold an address. This is quicker than `found_in`, and most hold none."""
    return "://" in text or "www." in text or "mailto:" in text.lower()


def found_in(text: str) -> Iterator[tuple[str, str]]:
    """The text in parts, each with its target if it is a web address."""
    done = 0
    for match in re.finditer(_BARE, text):
        address = _trimmed(match[0])
        if target := to_web(address):
            if match.start() > done:
                yield text[done : match.start()], ""
            yield address, target
            done = match.start() + len(address)
    if done < len(text) or not text:
        yield text[done:], ""
