"""An SVG file's elements, and the limits on them. Nothing but the bytes given is ever read."""

from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from printkit.errors import PrintkitError, quoted

MAX_BYTES = 20_000_000
MAX_ELEMENTS = 100_000
MAX_DEPTH = 100
MAX_POINTS = 1_000_000
SIMPLIFY = "Simplify it, or save it as PNG."
SAVE_AGAIN = "Save it again as plain SVG."
SVG = "http://www.w3.org/2000/svg"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
HTML_PREFIX = "html-"
_TAG_PREFIXES = {SVG: "", "": "", "http://www.w3.org/1999/xhtml": HTML_PREFIX}
_KEPT_ATTRIBUTES = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": XML_SPACE,
}


class SvgError(PrintkitError):
    """What is wrong, as the end of a sentence. `naming` starts it with the file's name."""


@contextmanager
def naming(file: str) -> Iterator[None]:
    try:
        yield
    except SvgError as error:
        (problem,) = error.problems
        raise PrintkitError(f"{file} {problem.cause}", problem.fix) from None
    except RecursionError:
        raise PrintkitError(f"{file} is nested too deeply.", SAVE_AGAIN) from None


def unsupported(what: str, fix: str = "Remove it") -> SvgError:
    return SvgError(f"has {what}, which printkit cannot draw.", f"{fix}, or save it as PNG.")


def unreadable(what: str, text: str) -> SvgError:
    return SvgError(f"has {quoted(text)} where {what} belongs.", SAVE_AGAIN)


def outside(address: str) -> SvgError:
    return SvgError(
        f"links to {quoted(address)}, and printkit reads nothing outside the file.",
        "Embed it, or save the picture as PNG.",
    )


def check_count(count: int, most: int, what: str) -> None:
    if count > most:
        raise SvgError(f"has over {most:,} {what}.", SIMPLIFY)


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise SvgError(f"has groups or copies nested over {MAX_DEPTH} deep.", SIMPLIFY)


class _Builder:
    """Drops the namespaces. Another program's element, such as Inkscape's settings, is metadata."""

    def __init__(self, references: int) -> None:
        self.tree = TreeBuilder()
        self._references = references
        self._open: list[str] = []
        self._count = 0

    def start(self, name: str, given: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        tag = _TAG_PREFIXES[namespace] + tag if namespace in _TAG_PREFIXES else "metadata"
        self._open.append(tag)
        self._count += 1
        check_count(self._count, MAX_ELEMENTS, "elements")
        check_depth(len(self._open))
        attributes = {key: value for key, value in given.items() if " " not in key}
        for key, short in _KEPT_ATTRIBUTES.items():
            if key in given:
                attributes.setdefault(short, given[key])
        self.tree.start(tag, attributes)

    def end(self, name: str) -> None:
        self.tree.end(self._open.pop())

    def entity(self, name: str, is_parameter: bool, value: str | None = None, *_: object) -> None:
        """Illustrator names its namespaces with entities. Only such plain, short ones pass."""
        if value is None or is_parameter or "&" in value or "<" in value:
            raise SvgError(
                f"has the XML entity {quoted(name)}, which is not plain text.", SAVE_AGAIN
            )
        if len(value) * self._references > MAX_BYTES:
            raise SvgError(f"repeats the XML entity {quoted(name)} too often.", SAVE_AGAIN)

    def instruction(self, target: str, data: str) -> None:
        if target == "xml-stylesheet":
            raise outside(data)


def parse(data: bytes) -> Element:
    """The root element, with the file's CSS turned into attributes."""
    if len(data) > MAX_BYTES:
        raise SvgError(f"is larger than {MAX_BYTES // 1_000_000} MB.", SIMPLIFY)
    builder = _Builder(data.count(b"&"))
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    # Else a default in the doctype would be copied to every element.
    parser.specified_attributes = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.tree.data
    parser.EntityDeclHandler = builder.entity
    parser.SkippedEntityHandler = builder.entity
    parser.ProcessingInstructionHandler = builder.instruction
    try:
        parser.Parse(data.lstrip(), True)
    except SvgError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise SvgError(f"is damaged or is not SVG ({error}).", SAVE_AGAIN) from None
    root = builder.tree.close()
    if root.tag != "svg":
        raise SvgError("is not an SVG picture.", SAVE_AGAIN)
    if any(each.tag == "style" or "style" in each.attrib for each in root.iter()):
        from printkit.art.svg import css

        css.apply(root)
    return root


def inherited(element: Element, outer: dict[str, str]) -> Iterator[tuple[Element, dict[str, str]]]:
    """An element and all within it, each with its attributes laid over those of its ancestors."""
    style = outer | {name: value for name, value in element.items() if value != "inherit"}
    yield element, style
    for child in list(element):
        yield from inherited(child, style)
