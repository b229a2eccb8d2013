"""A user's pictures, checked and made ready to print."""

import re
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from printkit.errors import PrintkitError
from printkit.inputs.text import MAX_MEDIA_BYTES, read_bytes

if TYPE_CHECKING:
    from printkit.host.pictures.interface import Format, Raster

MAX_PIXELS = 50_000_000
# Over 300 dpi across a Letter page.
_LONGEST_SIDE = 3400
_QUICK_COMPRESSION = 1
# Formats that are not read, by how their files start. A phone may call its HEIC file a .jpg.
_UNREAD = {
    "AVIF": rb"....ftypavi[fs]|....ftypmif1.{4,16}avif",
    "HEIC": rb"....ftyp(he[iv].|m[is]f1)",
    "Canon raw": rb"....ftypcrx |II\*\0....CR",
    "video": rb"....ftyp|\x1aE\xdf\xa3",
    "Photoshop (PSD)": rb"8BPS",
    "PDF": rb"%PDF",
    "PostScript (EPS)": rb"%!PS|\xc5\xd0\xd3\xc6",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "JPEG 2000": rb"....jP  |\xff\x4f\xff\x51",
    "GIMP (XCF)": rb"gimp xcf",
    "Krita": rb"PK.{36}application/x-krita",
    "OpenRaster": rb"PK.{36}image/openraster",
    "Affinity": rb"\0\xffKA",
    "Windows icon (ICO)": rb"\0\0\x01\0",
    "Windows metafile": rb"\xd7\xcd\xc6\x9a|.{40} EMF",
    "OpenEXR": rb"v/1\x01",
    "QOI": rb"qoif",
}
_UNREAD_SUFFIXES = (
    *(".heic", ".heif", ".avif", ".psd", ".pdf", ".ai", ".eps", ".jxl", ".tga", ".svgz"),
    *(".dng", ".nef", ".arw", ".procreate", ".clip", ".mp3", ".wav", ".canvas", ".excalidraw"),
)


def _unreadable(file: str, data: bytes) -> PrintkitError:
    names = [name for name, start in _UNREAD.items() if re.match(start, data, re.DOTALL)]
    suffix = PurePath(file).suffix
    if suffix.casefold() in _UNREAD_SUFFIXES:
        names.append(suffix.removeprefix(".").upper())
    if not names:
        return PrintkitError(f"{file} is damaged or no picture.", "Save it again as PNG or JPEG.")
    fix = "Export it as PNG, JPEG or SVG."
    if names[0] == "PDF":
        fix = "Export it as PNG or SVG, or give it a zine page of the kind “pdf”."
    return PrintkitError(
        f"{file} is in the {names[0]} format, which printkit does not read as a picture.", fix
    )


def pixels_across(picture: bytes) -> int:
    """The width of what `read_picture` gave."""
    from printkit.host.pictures import pictures

    return pictures.header(picture).size[0]


def _decoded(data: bytes, file: str) -> tuple["Raster", "Format"]:
    """The picture as a viewer shows it, and the format to store it in."""
    from printkit.host.pictures import pictures
    from printkit.host.pictures.interface import SeveralPicturesError, TooManyPixelsError

    try:
        return pictures.as_seen(data, MAX_PIXELS)
    except TooManyPixelsError:
        raise PrintkitError(f"{file} has over {MAX_PIXELS:,} pixels.", "Scale it down.") from None
    except SeveralPicturesError:
        raise PrintkitError(
            f"{file} holds several pictures.", "Save each as a file of its own."
        ) from None
    except ValueError:
        raise _unreadable(file, data) from None


def _on_paper(picture: "Raster", longest_side: int) -> "Raster":
    """The picture on white, scaled down if a side is longer than this."""
    scale = longest_side / max(picture.size)
    if scale >= 1:
        return picture.on_white()
    width, height = (max(round(side * scale), 1) for side in picture.size)
    return picture.on_white().resized((width, height))


def embedded_picture(data: bytes) -> bytes:
    """A picture inside an SVG as a PNG or JPEG in sRGB, with its size and its transparency."""
    picture, format = _decoded(data, "The image")
    return picture.encoded(format, _QUICK_COMPRESSION, full_color=True)


def decode_picture(data: bytes, file: str) -> tuple[bytes, float]:
    """A picture upright, in sRGB, on white, without camera data; and its width over its height."""
    picture, format = _decoded(data, file)
    picture = _on_paper(picture, _LONGEST_SIDE)
    width, height = picture.size
    return picture.encoded(format), width / height


def read_thumbnail(path: Path, longest_side: int) -> bytes:
    """A small PNG of a picture as it prints."""
    picture, _ = _decoded(read_bytes(path, MAX_MEDIA_BYTES), path.name)
    return _on_paper(picture, longest_side).encoded("PNG")


def read_picture(path: Path) -> tuple[bytes, float]:
    return decode_picture(read_bytes(path, MAX_MEDIA_BYTES), path.name)
