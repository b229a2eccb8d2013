"""What a file says of itself to be PDF/X-4: its press, its dates and its identity."""

from uuid import UUID

from printkit.document.inks import Inks
from printkit.render.metadata import CREATOR
from printkit.render.pdf.file import Entries, Name, PdfFile
from printkit.render.pdf.xmp import add_xmp, one_line
from printkit.render.separation import profile_of

_STANDARD = "PDF/X-4"
_PDF_VERSION = (1, 6)
# The standard asks for dates. As in printkit's other PDFs they are fixed, so that the same job
# gives the same file.
_DATE, _XMP_DATE = "D:20000101000000Z", "2000-01-01T00:00:00Z"
_OUR_PRESS = {
    "OutputConditionIdentifier": "FOGRA39",
    "RegistryName": "http://www.color.org",
    "Info": "Offset printing on coated paper (FOGRA39)",
}


def _output_intent(file: PdfFile, inks: Inks) -> Entries:
    users_press = {"OutputConditionIdentifier": "Custom", "Info": inks.profile_name}
    return {
        "Type": Name("OutputIntent"),
        "S": Name("GTS_PDFX"),
        **(users_press if inks.profile else _OUR_PRESS),
        "DestOutputProfile": file.add_stream(profile_of(inks), {"N": 4}),
    }


def declare(file: PdfFile, title: str, author: str, inks: Inks) -> None:
    """Call it once the pages are written, since the file's identity comes from them."""
    file.catalog["OutputIntents"] = [file.add(_output_intent(file, inks))]
    identity = f"uuid:{UUID(bytes=file.digest()[:16], version=4)}"
    information = {
        "Title": one_line(title),
        "Author": one_line(author),
        **dict.fromkeys(("Creator", "Producer"), CREATOR),
        **dict.fromkeys(("CreationDate", "ModDate"), _DATE),
        "Trapped": Name("False"),
        "GTS_PDFXVersion": _STANDARD,
    }
    file.describe(information, _PDF_VERSION)
    properties = {
        "pdfxid:GTS_PDFXVersion": _STANDARD,
        "pdf:Producer": CREATOR,
        "pdf:Trapped": "False",
        **dict.fromkeys(("xmp:CreateDate", "xmp:ModifyDate", "xmp:MetadataDate"), _XMP_DATE),
        **dict.fromkeys(("xmpMM:DocumentID", "xmpMM:InstanceID"), identity),
        "xmpMM:VersionID": "1",
        "xmpMM:RenditionClass": "default",
    }
    add_xmp(file, title, author, properties)
