"""A user's pictures, checked and made ready to print."""

import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from printkit.errors import PrintkitError
from printkit.inputs.text import MAX_MEDIA_BYTES, read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 50_000_000
# Over 300 dpi across a Letter page.
_LONGEST_SIDE = 3400
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_JPEG_QUALITY = 92
# Resolutions that lie further apart are a mistake in the file.
_MOST_STRETCH = 4.5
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
# What Pillow's readers raise for bytes that they do not expect.
_MALFORMED = (
    OSError,
    ArithmeticError,
    EOFError,
    LookupError,
    SyntaxError,
    TypeError,
    ValueError,
    struct.error,
)
# By EXIF orientation, the name of the step that sets a picture upright.
_UPRIGHT = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}


@contextmanager
def strict_pillow() -> Iterator[None]:
    """Makes Pillow raise for half a picture, and keep quiet about what does not stop it."""
    from PIL import ImageFile

    # WeasyPrint turns this on for the whole process.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def _camera_data(picture: "Image") -> tuple[str | None, bool]:
    """The step that sets it upright, and whether the camera was set to Adobe RGB."""
    from PIL.ExifTags import IFD, Base, Interop

    step = None
    try:
        exif = picture.getexif()
        step = _UPRIGHT.get(exif.get(Base.Orientation, 1))
        return step, exif.get_ifd(IFD.Interop).get(Interop.InteropIndex) == "R03"
    except _MALFORMED:
        # The pixels are whole without it.
        return step, False


def _with_square_pixels(picture: "Image", source: "Image") -> "Image":
    """Stretches a picture whose pixels are not square, such as a fax."""
    across, down = map(float, source.info.get("dpi", (1, 1)))
    # Viewers take the pixels of other formats for square, whatever the file says.
    if source.format != "TIFF" or not across / _MOST_STRETCH < down < across * _MOST_STRETCH:
        return picture
    finer = max(across, down)
    return picture.resize(
        (round(picture.width * finer / across), round(picture.height * finer / down))
    )


def _as_seen(source: "Image") -> "Image":
    """The picture upright, in sRGB and without camera data."""
    from PIL import Image

    from printkit.inputs.pictures.colors import in_srgb

    source.load()
    step, adobe_rgb = _camera_data(source)
    seen = in_srgb(source, adobe_rgb)
    if source.has_transparency_data:
        seen.putalpha(source.convert("RGBA").getchannel("A"))
    seen = _with_square_pixels(seen, source)
    seen.info = {}
    return seen.transpose(Image.Transpose[step]) if step else seen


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
    from PIL import Image

    return Image.open(BytesIO(picture)).width


def _decoded(data: bytes, file: str) -> tuple["Image", str]:
    """The picture as a viewer shows it, and the format to store it in."""
    from PIL import Image

    try:
        with strict_pillow():
            source = Image.open(BytesIO(data), formats=_FORMATS)
            if source.width * source.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            several = source.format == "TIFF" and getattr(source, "n_frames", 1) > 1
            seen = _as_seen(source)
    except Image.DecompressionBombError:
        raise PrintkitError(f"{file} has over {MAX_PIXELS:,} pixels.", "Scale it down.") from None
    except _MALFORMED:
        raise _unreadable(file, data) from None
    if several:
        raise PrintkitError(f"{file} holds several pictures.", "Save each as a file of its own.")
    return seen, "JPEG" if source.format in ("JPEG", "MPO") else "PNG"


def _encoded(picture: "Image", kind: str, **options: int) -> bytes:
    picture.save(out := BytesIO(), kind, quality=_JPEG_QUALITY, **options)
    return out.getvalue()


def embedded_picture(data: bytes) -> bytes:
    """A picture inside an SVG as a PNG or JPEG in sRGB, with its size and its transparency."""
    return _encoded(*_decoded(data, "The image"), subsampling=0, compress_level=1)


def decode_picture(data: bytes, file: str) -> tuple[bytes, float]:
    """A picture upright, in sRGB, on white, without camera data; and its width over its height."""
    from PIL import Image

    flat, kind = _decoded(data, file)
    if flat.has_transparency_data:
        flat = Image.composite(flat, Image.new("RGB", flat.size, "white"), flat)
    flat.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    return _encoded(flat, kind), flat.width / flat.height


def read_picture(path: Path) -> tuple[bytes, float]:
    return decode_picture(read_bytes(path, MAX_MEDIA_BYTES), path.name)
