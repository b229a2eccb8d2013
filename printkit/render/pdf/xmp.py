"""A file's XMP metadata, in which it also says which standard it keeps."""

from collections.abc import Mapping
from html import escape

from printkit.document.text.letters import without_hints
from printkit.render.metadata import CREATOR
from printkit.render.pdf.file import Name, PdfFile

_NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "pdfuaid": "http://www.aiim.org/pdfua/ns/id/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
}
_PACKET = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" {namespaces}>
{properties}
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


def one_line(text: str) -> str:
    return " ".join(without_hints(text).split())


def add_xmp(file: PdfFile, title: str, author: str, more: Mapping[str, str]) -> None:
    """`more` has further properties, such as `pdfuaid:part`, with their plain values."""
    title, author = escape(one_line(title), False), escape(one_line(author), False)
    properties = {
        **more,
        "dc:title": f'<rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt>',
        "dc:creator": f"<rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq>",
        "xmp:CreatorTool": CREATOR,
    }
    prefixes = dict.fromkeys(name.partition(":")[0] for name in properties)
    packet = _PACKET.format(
        namespaces=" ".join(f'xmlns:{prefix}="{_NAMESPACES[prefix]}"' for prefix in prefixes),
        properties="\n".join(f"<{name}>{value}</{name}>" for name, value in properties.items()),
    )
    entries = {"Type": Name("Metadata"), "Subtype": Name("XML")}
    file.catalog["Metadata"] = file.add_stream(packet.encode(), entries, compressed=False)
