"""What every file says about itself, whichever writer makes it."""

import hashlib
import re

from printkit.document.pages import Document
from printkit.errors import PrintkitError, refusal

CREATOR = "printkit"
_ID = re.compile(rb"/ID\s*\[[^]]*]")
_ID_DIGITS = 32


def with_own_id(pdf: bytes) -> bytes:
    """Makes the id in a PDF's trailer a digest of the file. Viewers remember places by that id."""
    index_start = int(pdf[pdf.rindex(b"startxref") :].split()[1])
    digest = hashlib.sha256(pdf).hexdigest()[:_ID_DIGITS].encode()
    ending = _ID.sub(b"/ID [<%s><%s>]" % (digest, digest), pdf[index_start:], count=1)
    # A slice of the bytes would be one more copy of a large file.
    return b"".join((memoryview(pdf)[:index_start], ending))


def viewer_preferences(document: Document) -> dict[str, str]:
    """Asks the print dialog for true size, and for one side or the flip that the backs need."""
    preferences = {"PrintScaling": "None"}
    if document.flip:
        preferences["Duplex"] = "DuplexFlip" + document.flip.title().replace("-", "")
    elif document.one_sided:
        preferences["Duplex"] = "Simplex"
    return preferences


def nothing_to_fill_in() -> PrintkitError:
    return refusal(
        "These pages have nothing to fill in.", "Leave out {fillable:true}.", field="fillable"
    )
