"""Which files printkit may replace."""

import mmap
import os
from collections.abc import Iterable
from pathlib import Path

from printkit.errors import PrintkitError, refusal
from printkit.render import seal

FORMATS_BY_SUFFIX = {".pdf": "pdf", ".html": "html", ".htm": "html", ".png": "png", ".json": "json"}
_PDF_HEADER_BYTES = 1024
# A PDF with none of these names has no notes or fields, packed or plain.
_SIGNS_OF_NOTES = (b"/Annots", b"/AcroForm", b"/ObjStm")
_OTHER_NAME = "Choose another name with {path}."
_OTHER_NAME_OR_FORCE = "Move it, choose another name with {path}, or replace it with {force:true}."


def is_sealed(path: Path) -> bool:
    """Whether printkit wrote this file, and nothing has changed it since."""
    format = FORMATS_BY_SUFFIX.get(path.suffix.casefold())
    with path.open("rb") as file:
        return format is not None and seal.is_intact(file, format)


def is_among(path: Path, sources: Iterable[Path]) -> bool:
    return any(source.exists() and path.samefile(source) for source in sources)


def _may_have_notes(path: Path) -> bool:
    """False for most files, found without loading a PDF library."""
    if not path.stat().st_size:
        return False
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        if data.find(b"%PDF", 0, _PDF_HEADER_BYTES) < 0:
            return False
        return any(data.find(sign) >= 0 for sign in _SIGNS_OF_NOTES)


def _work_in_pdf(path: Path) -> str | None:
    """A sentence on what someone may have put into this PDF, if there is anything."""
    if not _may_have_notes(path):
        return None
    from pypdf import PdfReader

    from printkit.pdf_objects import dictionaries, entries

    try:
        with path.open("rb") as file:
            pdf = PdfReader(file)
            if entries(pdf.root_object.get("/AcroForm")).get("/Fields"):
                return "{file} is a fillable PDF and may hold a saved game."
            annotations = (each for page in pdf.pages for each in dictionaries(page.get("/Annots")))
            if any(entries(each).get("/Subtype") != "/Link" for each in annotations):
                return "{file} has notes or marks that someone added."
    # pypdf raises errors of many kinds for a broken file.
    except Exception:
        return "{file} is locked or damaged, and may hold notes or a saved game."
    return None


def _kept(path: Path, cause: str, fix: str) -> PrintkitError:
    return refusal(cause, fix, field="path", file=path)


def check_replaceable(path: Path, sources: Iterable[Path], *, named: bool, force: bool) -> None:
    """Refuse to write over a file that is worth keeping. `named`: the user gave this very name."""
    if not path.exists():
        return
    if not path.is_file():
        raise _kept(path, "Cannot write {file}: it is not a plain file.", _OTHER_NAME)
    if is_among(path, sources):
        raise _kept(path, "{file} is one of the files being read.", _OTHER_NAME)
    if not os.access(path, os.W_OK):
        raise _kept(path, "Cannot write {file}: it is read-only.", _OTHER_NAME)
    if force:
        return
    if cause := _work_in_pdf(path):
        raise _kept(path, cause, _OTHER_NAME_OR_FORCE)
    if not named and not is_sealed(path):
        cause = "{file} is there already, and printkit did not write it or it has been changed."
        raise _kept(path, cause, _OTHER_NAME_OR_FORCE)
