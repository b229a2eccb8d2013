"""Finds the fonts, pictures and forms that a page draws with, and drops all else that it names.

Pages often share one list of pictures and fonts, and a picture may bring its editor's notes.
"""

import re
from io import BytesIO
from itertools import product
from typing import Any

from pypdf.generic import NameObject, StreamObject

from printkit.inputs.pdfs.damage import jpeg_in
from printkit.pdf_objects import dictionaries, entries, listed, put

# Entries that lead to what is never drawn, or that belong to the old file's tags.
_NOT_DRAWN = (
    *("/Metadata", "/PieceInfo", "/AF", "/Alternates", "/OPI", "/Ref"),
    *("/PTEX.FileName", "/PTEX.InfoDict", "/StructParent", "/StructParents"),
)
_NAME = re.compile(rb"/[^\s\0()<>\[\]{}/%]*")
_STRING = re.compile(rb"\((?:\\.|[^\\()])*\)", re.DOTALL)
_DRAWS_OBJECT = re.compile(rb"(%s)\s+Do\b" % _NAME.pattern)
_TAG = re.compile(rb"/(?:MCID|Artifact)\b")
# Text to copy or read aloud in place of what shows. A ligature's letters, such as fi, are none.
_SUBSTITUTES = ("/ActualText", "/Alt", "/E")
_SUBSTITUTE = re.compile(rf"(?:{'|'.join(_SUBSTITUTES)})\s*(?!\([ft][a-z][a-z]?\))[(<]".encode())
_MASKS = ("/SMask", "/Mask", "/SMaskInData")
# The segments that a camera or an editor leaves in a JPEG, with such as a place or a thumbnail.
_JPEG_NOTES = re.compile(
    rb"\xff\xe1..(?:Exif|http://ns\.adobe\.com/xap/1\.0/)\0|\xff\xed..Photoshop 3\.0\0", re.DOTALL
)


def _name(written: bytes) -> str:
    return NameObject.read_from_stream(BytesIO(written), None)


def _content(part: Any) -> bytes:
    """The instructions of a form, a pattern or a font of drawn letters. Other parts have none."""
    own = entries(part)
    if isinstance(part, StreamObject) and "/BBox" in own:
        return part.get_data()
    return b"\n".join(letter.get_data() for letter in entries(own.get("/CharProcs")).values())


def _keep_named(owner: Any, content: bytes, offered: object) -> None:
    """Leaves the owner only those of the offered resources that its instructions name."""
    names = set(map(_name, set(_NAME.findall(content))))
    # These stand in for the plain color spaces without being named.
    names |= {"/DefaultGray", "/DefaultRGB", "/DefaultCMYK"}
    kept = {
        kind: {name: each for name, each in entries(group).items() if name in names}
        for kind, group in entries(offered).items()
        if isinstance(group, dict)
    }
    for properties, key in product(kept.get("/Properties", {}).values(), _SUBSTITUTES):
        if isinstance(properties, dict):
            properties.pop(key, None)
    drawn = set(_DRAWS_OBJECT.findall(_STRING.sub(b"", content)))
    if any(_name(name) not in kept.get("/XObject", ()) for name in drawn):
        raise ValueError("What was to be drawn is lost")
    put(owner, {"/Resources": kept})


def parts_of(page: Any, content: bytes, annotations: list[Any]) -> list[Any]:
    """Every dictionary and stream that the page and these annotations draw with."""
    offered = page.get("/Resources")
    _keep_named(page, content, offered)
    waiting = [page["/Resources"], page.get("/Group"), *(each.get("/AP") for each in annotations)]
    found: dict[int, Any] = {}
    while waiting:
        value = waiting.pop()
        waiting += [item for item in listed(value) if isinstance(item, list)]
        for part in dictionaries(value):
            if id(part) in found:
                continue
            found[id(part)] = part
            for key in _NOT_DRAWN:
                part.pop(key, None)
            if "/BBox" in part or "/CharProcs" in part:
                _keep_named(part, _content(part), part.get("/Resources", offered))
            waiting += entries(part).values()
    return list(found.values())


def may_hide(part: Any) -> bool:
    """Whether it can hold what does not show, in a way that drawing the page would not tell.

    Such are a photo with a camera's notes, whatever has a mask, a tiled pattern, and a font whose
    letters hold pictures.
    """
    own = entries(part)
    if _JPEG_NOTES.search(jpeg_in(part)):
        return True
    has_mask = any(own.get(key, "/None") not in ("/None", 0) for key in _MASKS)
    has_pictures = bool(entries(entries(own.get("/Resources")).get("/XObject")))
    return has_mask or "/TilingType" in own or ("/CharProcs" in own and has_pictures)


def has_tags(content: bytes, parts: list[Any]) -> bool:
    return any(map(_TAG.search, [content, *map(_content, parts)]))


def has_substitute_text(content: bytes, parts: list[Any]) -> bool:
    return any(map(_SUBSTITUTE.search, [content, *map(_content, parts)]))
