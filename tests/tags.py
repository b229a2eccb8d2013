"""Reads a tagged PDF back: its structure tree, and the rules of PDF/UA-1 that it breaks.

Rules have the clause and test numbers of veraPDF's profile. Left out are those about things that
printkit never writes, such as notes, formulas, layers, encryption, media and simple fonts.
"""

import re
import struct
from collections import Counter, defaultdict
from io import BytesIO
from math import inf
from typing import NamedTuple
from xml.etree import ElementTree

import pikepdf
from fontTools.cffLib import CFFFontSet
from fontTools.pens.basePen import NullPen
from fontTools.ttLib import TTFont

from tests import reading

_KIDS = {
    "Table": {"TR", "THead", "TBody", "TFoot", "Caption"},
    "THead": {"TR"},
    "TBody": {"TR"},
    "TR": {"TH", "TD"},
    "L": {"L", "LI", "Caption"},
    "LI": {"Lbl", "LBody"},
}
_NEED_THEIR_PARENT = {"TR", "THead", "TBody", "TH", "TD", "LI", "LBody"}
_ROLES = {
    *_KIDS,
    *_NEED_THEIR_PARENT,
    *("Document", "Part", "Sect", "Div", "NonStruct", "P", "Span", "Lbl", "Figure", "Form", "Link"),
    *("BlockQuote", "Code"),
    *(f"H{level}" for level in range(1, 7)),
}
_PAINTING = {"S", "s", "f", "f*", "B", "B*", "b", "b*", "sh", "Do", "Tj", "TJ"}
_OWNERS = {"/Widget": "/Form", "/Link": "/Link"}
_CODES = re.compile(r"<([0-9a-f]{4})> <([0-9a-f]+)>")


class Node(NamedTuple):
    role: str
    alt: str
    kids: list
    """Nodes, and the words of its own content."""

    @property
    def words(self):
        parts = (kid if isinstance(kid, str) else kid.words for kid in self.kids)
        return " ".join(" ".join(parts).split())

    @property
    def nodes(self):
        return [kid for kid in self.kids if isinstance(kid, Node)]

    def all(self, roles):
        """Those under it whose role matches a pattern, in reading order."""
        found = [self] if re.fullmatch(roles, self.role) else []
        return found + [each for kid in self.nodes for each in kid.all(roles)]


def _kids(element):
    kids = element.get("/K", [])
    return list(kids) if isinstance(kids, list | pikepdf.Array) else [kids]


def _is_element(kid):
    return isinstance(kid, pikepdf.Dictionary) and "/S" in kid


def tree(data):
    words = defaultdict(str)
    for page in reading.pages(data):
        for char in page.chars:
            words[page.page_obj.pageid, char["mcid"]] += char["text"]

    def node(element):
        kids = []
        for kid in _kids(element):
            if _is_element(kid):
                kids.append(node(kid))
            elif isinstance(kid, int):
                kids.append(words[element.Pg.objgen[0], kid])
        return Node(str(element.S)[1:], str(element.get("/Alt", "")), kids)

    with pikepdf.open(BytesIO(data)) as pdf:
        return node(_kids(pdf.Root.StructTreeRoot)[0])


def _elements(parent):
    for kid in filter(_is_element, _kids(parent)):
        yield kid, parent
        yield from _elements(kid)


def _file_rules(data, pdf):
    root = pdf.Root
    xmp = ElementTree.fromstring(root.Metadata.read_bytes())
    yield "5-2", pdf.open_metadata().get("pdfuaid:part") == "1"
    yield "6.1-1", re.match(rb"%PDF-1\.[0-7]\n", data)
    yield "6.2-1", root.MarkInfo.Marked
    yield "7.1-9", "".join(xmp.find(".//{*}title").itertext()).strip()
    yield "7.1-10", root.ViewerPreferences.DisplayDocTitle
    yield "7.2-29", re.fullmatch(r"[a-zA-Z]{1,8}(-[a-zA-Z0-9]{1,8})*", str(root.Lang))


def _table_rules(table):
    rows = [_kids(row) for row, _ in _elements(table) if row.S == "/TR"]
    yield "7.2-42", len({len(row) for row in rows}) == 1
    cells = [cell for row in rows for cell in row]
    scoped = all("/Scope" in cell.get("/A", {}) for cell in cells if cell.S == "/TH")
    yield "7.5-1", scoped or all(len(cell.A.Headers) for cell in cells if cell.S == "/TD")


def _tree_rules(pdf):
    last_level = 0
    for element, parent in _elements(pdf.Root.StructTreeRoot):
        role, above = str(element.S)[1:], str(parent.get("/S"))[1:]
        yield "7.1-5", role in _ROLES
        yield "7.1-12", element.P.objgen == parent.objgen
        if above in _KIDS or role in _NEED_THEIR_PARENT:
            yield f"7.2: {role} in {above}", role in _KIDS.get(above, ())
        if role == "Table":
            yield from _table_rules(element)
        elif role == "Figure":
            yield "7.3-1", str(element.get("/Alt", ""))
        elif role == "Form":
            yield "7.18.4-2", [str(kid.Type) for kid in _kids(element)] == ["/OBJR"]
        elif heading := re.fullmatch(r"H(\d)", role):
            yield "7.4.2-1", int(heading[1]) <= last_level + 1
            last_level = int(heading[1])


def _page_rules(page, parents):
    owners, marked, ids = parents[int(page.StructParents)], [], Counter()
    for operands, operator in pikepdf.parse_content_stream(page):
        match str(operator):
            case "BMC" | "BDC" if operands[0] == "/Artifact":
                yield "7.1-1", "tagged" not in marked
                marked.append("artifact")
            case "BDC":
                content_id = int(operands[1].MCID)
                ids[content_id] += 1
                own_ids = [kid for kid in _kids(owners[content_id]) if isinstance(kid, int)]
                yield "7.1-2", "artifact" not in marked
                yield "7.1-3", ids[content_id] == 1 and content_id in own_ids
                marked.append("tagged")
            case "EMC":
                marked.pop()
            case painting if painting in _PAINTING:
                yield "7.1-3", marked
    yield "7.1-3", not marked
    for annotation in page.get("/Annots", []):
        owner = parents[int(annotation.StructParent)]
        held = [kid.get("/Obj") for kid in _kids(owner) if isinstance(kid, pikepdf.Dictionary)]
        yield "7.18.3-1", page.get("/Tabs") == "/S"
        yield "7.18.4-1, 7.18.5-1", _OWNERS[str(annotation.Subtype)] == owner.S
        yield (
            "7.18.4-1, 7.18.5-1",
            annotation.objgen in [each.objgen for each in filter(None, held)],
        )
        if annotation.Subtype == "/Link":
            yield "7.18.5-2", str(annotation.get("/Contents", ""))
        else:
            yield "7.18.1-3", str(annotation.get("/Parent", annotation).get("/TU", ""))


def _true_type_widths(inner):
    """The font file's own width for each code that has a glyph, in thousandths of an em."""
    program = TTFont(BytesIO(inner.FontDescriptor.FontFile2.read_bytes()))
    order, scale = program.getGlyphOrder(), 1000 / program["head"].unitsPerEm
    glyphs = enumerate(struct.iter_unpack(">H", inner.CIDToGIDMap.read_bytes()))
    return {code: program["hmtx"][order[glyph]][0] * scale for code, (glyph,) in glyphs if glyph}


def _cff_widths(inner):
    """The same for a CID-keyed CFF font, whose CIDs are the codes."""
    program = CFFFontSet()
    program.decompile(BytesIO(inner.FontDescriptor.FontFile3.read_bytes()), None)
    top, widths = program[0], {}
    for name in top.charset[1:]:
        outline = top.CharStrings[name]
        outline.draw(NullPen())
        widths[int(name.removeprefix("cid"))] = outline.width * 1000 * top.FontMatrix[0]
    return widths


def _font_rules(font):
    (inner,) = font.DescendantFonts
    yield "7.21.3.3-1", font.Encoding == "/Identity-H"
    if inner.Subtype == "/CIDFontType0":
        yield "7.21.4.1-1", "/FontFile3" in inner.FontDescriptor
        own_widths = _cff_widths(inner)
    else:
        yield "7.21.3.2-1", "/CIDToGIDMap" in inner
        yield "7.21.4.1-1", "/FontFile2" in inner.FontDescriptor
        if not isinstance(inner.CIDToGIDMap, pikepdf.Stream):
            return
        own_widths = _true_type_widths(inner)
    meanings = dict(_CODES.findall(font.ToUnicode.read_bytes().decode()))
    first_code, widths = inner.W
    for code, width in enumerate(widths, first_code):
        meaning = bytes.fromhex(meanings.get(f"{code:04x}", "0000")).decode("utf-16-be")
        yield "7.21.8-1", code in own_widths
        yield "7.21.5-1", abs(own_widths.get(code, 0) - float(width)) <= 1
        yield "7.21.7-2", not set(meaning) & set("\0\ufffe\ufeff")


def _rules(data, pdf):
    yield from _file_rules(data, pdf)
    yield from _tree_rules(pdf)
    parents = dict(pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree).items())
    yield "next key", pdf.Root.StructTreeRoot.get("/ParentTreeNextKey", inf) > max(parents)
    for page in pdf.pages:
        yield from _page_rules(page.obj, parents)
    for each in pdf.objects:
        if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Form":
            yield "7.20-2", b"/MCID" not in each.read_bytes()
            # A form may be drawn inside a tag.
            yield "7.1-1", b"/Artifact" not in each.read_bytes()
        elif isinstance(each, pikepdf.Dictionary) and each.get("/Subtype") == "/Type0":
            yield from _font_rules(each)
    yield "syntax", not pdf.get_warnings()


def broken_rules(data):
    with pikepdf.open(BytesIO(data), attempt_recovery=False) as pdf:
        return {rule for rule, holds in _rules(data, pdf) if not holds}
