"""Pictures in a browser, with ImageMagick. A browser's own decoders cannot be waited for."""

import re
from contextlib import suppress
from typing import Any

from printkit.host.browser import javascript
from printkit.host.browser.javascript import magick
from printkit.host.pictures import profiles
from printkit.host.pictures.browser.calls import errors_as_damage, read_settings
from printkit.host.pictures.browser.raster import MagickRaster
from printkit.host.pictures.interface import (
    BRIGHTEST_HIGHLIGHT,
    Format,
    Header,
    Mode,
    SeveralPicturesError,
    TooManyPixelsError,
    size_with_square_pixels,
)

_STARTS = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "BMP": rb"BM",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
}
# Where Pillow stops, whatever a picture is for.
_MOST_PIXELS = 178_956_970
# ImageMagick fills in what a file lacks, and only warns of it.
_CUT_SHORT = re.compile("premature end of JPEG file|end.of.file|insufficient image data", re.I)
# Where an ICC profile names the channels that it is for.
_PROFILE_SPACE = slice(16, 20)


def _format(data: bytes) -> str:
    for format, start in _STARTS.items():
        if re.match(start, data, re.DOTALL):
            return format
    raise ValueError("The file is no picture")


def _described(data: bytes, most_pixels: int = _MOST_PIXELS) -> MagickRaster:
    """A file's first picture, without its pixels."""
    settings, raster = read_settings(_format(data), frameIndex=0, frameCount=1), MagickRaster()
    with errors_as_damage():
        raster.image.ping(javascript.value(data), settings)
    page = raster.image.page
    if max(raster.size[0] * raster.size[1], page.width * page.height) > most_pixels:
        raise TooManyPixelsError
    return raster


def _read(data: bytes, defines: dict[str, str] | None = None) -> MagickRaster:
    """A file's first picture, if it is whole."""
    settings = read_settings(_format(data), defines, frameIndex=0, frameCount=1)
    raster, warnings = MagickRaster(), javascript.value([])
    raster.image.onWarning = warnings.push.bind(warnings)
    with errors_as_damage():
        raster.image.read(javascript.value(data), settings)
    errors = [each for event in warnings for each in (event.error, *event.error.relatedErrors)]
    if any(_CUT_SHORT.search(error.message) for error in errors):
        raise ValueError("The picture is cut short")
    return raster


def _count_pages(tiff: bytes) -> int:
    def count(pages: Any) -> int:
        pages.ping(javascript.value(tiff), read_settings("TIFF"))
        return len(pages)

    with errors_as_damage():
        return int(magick().MagickImageCollection.use(count))


def _read_tiff(data: bytes) -> MagickRaster:
    if _count_pages(data) > 1:
        raise SeveralPicturesError
    raster = _read(data)
    if raster.mode == "L" and raster.image.getAttribute("quantum:format") == "floating-point":
        unscaled = _read(data, {"quantum:scale": "1"})
        if max(unscaled.levels()) >= BRIGHTEST_HIGHLIGHT:
            return unscaled
    return raster


def _convert(image: Any, profile: bytes, to: bytes = b"") -> None:
    """Converts from one profile to another, which is sRGB unless it is given."""
    source, target = (
        magick().ColorProfile.new(javascript.value(each))
        for each in (profile, to or profiles.SRGB.read_bytes())
    )
    image.removeProfile("icc")
    image.renderingIntent = magick().RenderingIntent.Relative
    image.blackPointCompensation = True
    image.transformColorSpace(source, target, magick().ColorTransformMode.Quantum)


def _convert_to_srgb(raster: MagickRaster) -> None:
    image, spaces = raster.image, magick().ColorSpace
    is_cmyk = image.colorSpace == spaces.CMYK
    if embedded := image.getProfile("icc"):
        profile = embedded.data.to_bytes()
        # As in a viewer, a profile that is broken or for other channels counts as none.
        space = b"CMYK" if is_cmyk else b"GRAY" if "L" in raster.mode else b"RGB "
        if profile[_PROFILE_SPACE] == space:
            with suppress(javascript.error()):
                _convert(image, profile)
                return
    if is_cmyk:
        _convert(image, profiles.PRESS.read_bytes())
    elif image.colorSpace == spaces.Lab:
        _convert(image, profiles.LAB.read_bytes())
    elif image.getAttribute("exif:Thumbnail.InteroperabilityIndex") == "R03":
        _convert(image, profiles.ADOBE_RGB.read_bytes())


def _place_on_canvas(image: Any) -> None:
    """Gives a GIF's first frame the room that its later frames need."""
    canvas = image.page
    if canvas.width > image.width or canvas.height > image.height:
        whole = magick().MagickGeometry.new(-canvas.x, -canvas.y, canvas.width, canvas.height)
        image.extent(whole, magick().MagickColors.Transparent)


def as_seen(data: bytes, most_pixels: int) -> tuple[MagickRaster, Format]:
    format = _format(data)
    _described(data, most_pixels)
    source = _read_tiff(data) if format == "TIFF" else _read(data)
    with errors_as_damage():
        _convert_to_srgb(source)
        if format == "GIF":
            _place_on_canvas(source.image)
        elif format == "TIFF":
            density = source.image.density
            source = source.resized(size_with_square_pixels(source.size, density.x, density.y))
        source.image.autoOrient()
        # Only the pixels go on, so nothing that a camera wrote can.
        mode: Mode = "RGBA" if "A" in source.mode else "RGB"
        seen = MagickRaster.of(source.channels(mode), source.size, mode)
    return seen, "JPEG" if format == "JPEG" else "PNG"


def check_jpeg(data: bytes) -> None:
    if header(data).format != "JPEG":
        raise ValueError("The file is no JPEG")
    _read(data, {"jpeg:size": "1x1"})


def header(data: bytes) -> Header:
    raster = _described(data)
    return Header("JPEG" if _format(data) == "JPEG" else "PNG", raster.size, "L" in raster.mode)


def decoded(data: bytes) -> MagickRaster:
    return _read(data)


def from_rows(rows: list[bytes], mode: Mode) -> MagickRaster:
    size = len(rows[0]) // len(mode), len(rows)
    return MagickRaster.of(javascript.value(b"".join(rows)), size, mode)


def in_cmyk(rgb: bytes, profile: bytes) -> bytes:
    raster = from_rows([rgb], "RGB")
    with errors_as_damage():
        _convert(raster.image, profiles.SRGB.read_bytes(), profile)
        if raster.image.colorSpace != magick().ColorSpace.CMYK:
            raise ValueError("The profile is damaged")
        return bytes(raster.channels("CMYK").to_bytes())


def looked_up(rgb: bytes, table: bytes, steps: int) -> bytes:
    look_up = javascript.color_table()
    return bytes(look_up(javascript.value(rgb), javascript.value(table), steps).to_bytes())
