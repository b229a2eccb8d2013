"""Style sheets and style attributes, turned into plain attributes.

resvg passes over much of today's CSS, and our own reader knows none.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from printkit.art.svg import values
from printkit.art.svg.elements import outside, unsupported

_Declaration = tuple[str, str, bool]
"""A property, its value, and whether it is !important."""

_PAPER_MEDIA = ("all", "print", "(prefers-color-scheme:light)")
_DARK_MEDIA = "prefers-color-scheme:dark"
_CONDITIONS = ("media", "supports", "layer", "container")
_NO_CSS = "Export it with presentation attributes in place of CSS"
_NAME = re.compile(r"(?!xml|style$)[a-z][a-z-]*")
# resvg reads these only in a style attribute, as browsers do.
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_LONGEST_VARIABLE = 1000
_FONT = re.compile(r"(.*?)(?<!\S)([\d.]+(?:[a-z]+|%)|(?:x+-)?(?:small|large)r?|medium)(?![\w-])")
_FONT_WORDS = {"italic": "font-style", "oblique": "font-style", "small-caps": "font-variant"}


def _rules(css: Any) -> Iterator[Any]:
    """The rules that hold on paper."""
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule":
            head = tinycss2.serialize(rule.prelude).replace(" ", "")
            if rule.lower_at_keyword == "import":
                raise outside(head)
            if rule.lower_at_keyword == "media" and head in _PAPER_MEDIA:
                yield from _rules(rule.content or [])
            elif rule.lower_at_keyword in _CONDITIONS and _DARK_MEDIA not in head:
                raise unsupported(f"the CSS rule @{rule.lower_at_keyword}", _NO_CSS)


@lru_cache(maxsize=256)
def _declarations(css: str) -> list[_Declaration]:
    found = []
    for each in tinycss2.parse_blocks_contents(css, skip_comments=True):
        if each.type == "qualified-rule":
            raise unsupported("nested CSS rules", _NO_CSS)
        if each.type == "declaration":
            tokens = [token for token in each.value if token.type != "comment"]
            name = each.name if each.name.startswith("--") else each.lower_name
            found.append((name, tinycss2.serialize(tokens).strip(), each.important))
    return found


def _longhands(name: str, value: str) -> dict[str, str]:
    if name == "marker":
        return dict.fromkeys(values.MARKERS, value)
    if name == "font" and (font := _FONT.match(value)):
        reset = dict.fromkeys(("font-style", "font-variant", "font-weight"), "normal")
        keywords = [word for word in font[1].split() if word != "normal"]
        given = {_FONT_WORDS.get(word, "font-weight"): word for word in keywords}
        return reset | given | {"font-size": font[2]}
    if name == "transform":
        return {name: re.sub(r"(?<=\d)(px|deg)", "", value)}
    if name == "d":
        return {name: value.removeprefix("path(").strip("'\") ")}
    return {"background-color" if name == "background" else name: value}


def _declare(element: Element, name: str, value: str) -> None:
    if name == "font":
        _declare(element, "font-kerning", "auto")
    if name in _STYLE_ONLY:
        element.set("style", f"{element.get('style', '')}{name}:{value};")
        return
    # Design programs write a plain color first, for readers that lack a wide-gamut one.
    if name in values.COLORED and name in element.attrib and not values.is_paint(value):
        return
    if value and _NAME.fullmatch(name):
        element.attrib.update(_longhands(name, "inherit" if value == "unset" else value))


def _filled_in(value: str, variables: dict[str, str]) -> str:
    def value_of(use: re.Match[str]) -> str:
        return variables.get(use[1], use[2] or "inherit").strip()[:_LONGEST_VARIABLE]

    return _VARIABLE.sub(value_of, value)


def _cascade(wrapper: Any, matcher: Any, outer: dict[str, str]) -> None:
    element = wrapper.etree_element
    declared = [each for *_, pseudo, rule in matcher.match(wrapper) if not pseudo for each in rule]
    declared += _declarations(element.attrib.pop("style", ""))
    declared.sort(key=lambda declaration: declaration[-1])
    variables = dict(outer)
    for name, value, _ in declared:
        if name.startswith("--"):
            variables[name] = _filled_in(value, variables)
    for name, value in element.items():
        element.set(name, _filled_in(value, variables))
    for name, value, _ in declared:
        _declare(element, name, _filled_in(value, variables))
    for child in wrapper.iter_children():
        _cascade(child, matcher, variables)


def apply(root: Element) -> None:
    """Writes every rule and style into the attributes of the elements that it applies to."""
    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        is_css = sheet.get("type", "") in ("", "text/css")
        for rule in _rules("".join(sheet.itertext()) if is_css else ""):
            declarations = _declarations(tinycss2.serialize(rule.content))
            # A browser too passes over a rule whose selector it cannot read.
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, declarations)
        sheet.clear()
    _cascade(cssselect2.ElementWrapper.from_xml_root(root), matcher, {})
