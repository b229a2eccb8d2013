"""A user's pictures and PDFs, checked and made ready to print."""

import re
import warnings
from io import BytesIO
from pathlib import Path

from printkit.errors import PrintkitError, quoted
from printkit.inputs.text import MAX_MEDIA_BYTES, read_bytes

MAX_PIXELS = 50_000_000
# Over 300 dpi across a Letter page.
_LONGEST_SIDE = 3400


def read_picture(path: Path) -> tuple[bytes, float]:
    """A picture upright, on white and without its camera data, and its width over its height."""
    from PIL import Image, ImageFile, ImageOps

    data = read_bytes(path, MAX_MEDIA_BYTES)
    # WeasyPrint turns this on for the whole process, and half a picture would then pass for a whole one.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"))
        if source.width * source.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        several = source.format == "TIFF" and getattr(source, "n_frames", 1) > 1
        upright = ImageOps.exif_transpose(source)
        if upright.mode.startswith("I"):
            upright = upright.point(lambda level: level / 256)
        upright = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise PrintkitError(f"{path.name} has over {MAX_PIXELS:,} pixels. Scale it down.") from None
    except (OSError, SyntaxError, ValueError):
        raise PrintkitError(f"{path.name} is damaged or no picture. Save it again as PNG or JPEG.") from None
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient
    if several:
        raise PrintkitError(f"{path.name} holds several pictures. Save each as a file of its own.")
    upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat = Image.new("RGB", upright.size, "white")
    flat.paste(upright, mask=upright)
    flat.save(out := BytesIO(), "JPEG" if source.format in ("JPEG", "MPO") else "PNG", quality=92)
    return out.getvalue(), flat.width / flat.height


def _chosen(pages: str, count: int) -> list[int]:
    numbers: list[int] = []
    for part in pages.replace("–", "-").split(","):
        match = re.fullmatch(r"\s*([0-9]{1,6})\s*(?:-\s*([0-9]{1,6})\s*)?", part)
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]) <= count:
            raise PrintkitError(f"Cannot take pages {quoted(pages)}. Write them like 1-3,5, from 1 to {count}.")
        numbers += range(int(match[1]) - 1, int(match[2] or match[1]))
    return numbers


def read_pdf(path: Path, pages: str = "") -> tuple[bytes, list[tuple[int, bool]]]:
    """A PDF, and its chosen pages: each one's number from 0, and whether it has form fields or notes."""
    import pikepdf

    try:
        with pikepdf.open(BytesIO(read_bytes(path, MAX_MEDIA_BYTES))) as pdf:
            if pdf.is_encrypted:
                raise pikepdf.PasswordError
            if not pdf.pages:
                raise pikepdf.PdfError
            annotated = [
                any(note.get("/Subtype") != "/Link" for note in page.obj.get("/Annots", ()) if note is not None)
                for page in pdf.pages
            ]
            # Saved again, because that mends small faults for the libraries that read it next.
            pdf.save(out := BytesIO(), deterministic_id=True)
    except pikepdf.PasswordError:
        raise PrintkitError(f"{path.name} is encrypted. Save a copy with no password, and use that.") from None
    except pikepdf.PdfError:
        raise PrintkitError(f"{path.name} is damaged or no PDF. Export it again.") from None
    chosen = _chosen(pages or f"1-{len(annotated)}", len(annotated))
    return out.getvalue(), [(number, annotated[number]) for number in chosen]
