"""Pictures on a computer, with Pillow."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageFile

from printkit.host.pictures.desktop.raster import PillowRaster
from printkit.host.pictures.interface import (
    Format,
    Header,
    Mode,
    SeveralPicturesError,
    TooManyPixelsError,
    size_with_square_pixels,
)

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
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
# By EXIF orientation, the step that sets a picture upright.
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@contextmanager
def _opened(data: bytes, formats: tuple[str, ...] = _FORMATS) -> Iterator[Image.Image]:
    """Has Pillow raise the interface's errors, also for half a picture, and give no warnings."""
    # WeasyPrint turns this on for the whole process.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"):
            yield Image.open(BytesIO(data), formats=formats)
    except (TooManyPixelsError, SeveralPicturesError):
        raise
    except Image.DecompressionBombError as error:
        raise TooManyPixelsError from error
    except _MALFORMED as error:
        raise ValueError("The picture is damaged") from error
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient


def _format(source: Image.Image) -> Format:
    return "JPEG" if source.format in ("JPEG", "MPO") else "PNG"


def _camera_data(picture: Image.Image) -> tuple[Image.Transpose | None, bool]:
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


def as_seen(data: bytes, most_pixels: int) -> tuple[PillowRaster, Format]:
    from printkit.host.pictures.desktop.colors import in_srgb

    with _opened(data) as source:
        if source.width * source.height > most_pixels:
            raise TooManyPixelsError
        if source.format == "TIFF" and getattr(source, "n_frames", 1) > 1:
            raise SeveralPicturesError
        source.load()
        step, adobe_rgb = _camera_data(source)
        seen = in_srgb(source, adobe_rgb)
        if source.has_transparency_data:
            seen.putalpha(source.convert("RGBA").getchannel("A"))
        if source.format == "TIFF":
            across, down = map(float, source.info.get("dpi", (1, 1)))
            seen = seen.resize(size_with_square_pixels(seen.size, across, down))
        seen.info = {}
        return PillowRaster(seen if step is None else seen.transpose(step)), _format(source)


def check_jpeg(data: bytes) -> None:
    with _opened(data, ("JPEG",)) as picture:
        picture.draft(None, (1, 1))
        picture.load()


def header(data: bytes) -> Header:
    try:
        picture = Image.open(BytesIO(data))
    except Image.DecompressionBombError as error:
        raise TooManyPixelsError from error
    return Header(_format(picture), picture.size, picture.mode in ("L", "LA"))


def decoded(data: bytes) -> PillowRaster:
    picture = Image.open(BytesIO(data))
    is_usual = picture.mode in ("L", "LA", "RGB", "RGBA")
    return PillowRaster(picture if is_usual else picture.convert("RGB"))


def from_rows(rows: list[bytes], mode: Mode) -> PillowRaster:
    size = len(rows[0]) // len(mode), len(rows)
    return PillowRaster(Image.frombytes(mode, size, b"".join(rows)))


def _in_a_row(rgb: bytes) -> Image.Image:
    return Image.frombytes("RGB", (len(rgb) // 3, 1), rgb)


def in_cmyk(rgb: bytes, profile: bytes) -> bytes:
    from printkit.host.pictures.desktop.colors import for_press

    return for_press(_in_a_row(rgb), profile).tobytes()


def looked_up(rgb: bytes, table: bytes, steps: int) -> bytes:
    from PIL.ImageFilter import Color3DLUT

    levels = [level / 255 for level in table]
    channels = len(table) // steps**3
    if channels == 1:
        # Pillow's tables have three channels or four.
        tripled = Color3DLUT(steps, [level for level in levels for _ in "RGB"])
        return _in_a_row(rgb).filter(tripled).getchannel(0).tobytes()
    mode = "CMYK" if channels == len("CMYK") else "RGB"
    return _in_a_row(rgb).filter(Color3DLUT(steps, levels, channels, mode)).tobytes()
