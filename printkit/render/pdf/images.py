"""Users' pictures as image objects."""

from printkit.document.inks import RGB, Inks
from printkit.document.theme import Theme
from printkit.render.gray import in_gray
from printkit.render.pdf.file import Entries, Name, PdfFile, Reference

# By the bytes that a pixel has.
_SPACES = {1: Name("DeviceGray"), 3: Name("DeviceRGB"), 4: Name("DeviceCMYK")}


def _in_inks(levels: bytes, is_gray: bool, is_jpeg: bool, inks: Inks, theme: Theme) -> bytes:
    from printkit.render.separation import separated_pixels

    if is_gray:
        rgb = bytearray(3 * len(levels))
        rgb[0::3] = rgb[1::3] = rgb[2::3] = levels
        levels = bytes(rgb)
    return separated_pixels(levels, is_jpeg, inks, theme)


def add_image(file: PdfFile, data: bytes, theme: Theme, inks: Inks) -> Reference:
    """Adds a PNG or a JPEG. Inks are stored exactly, as a JPEG's errors would pass their limits."""
    from printkit.host.pictures import pictures

    format, (width, height), is_gray = pictures.header(data)
    is_gray = is_gray or theme.mono
    entries: Entries = {
        "Type": Name("XObject"),
        "Subtype": Name("Image"),
        "Width": width,
        "Height": height,
        "BitsPerComponent": 8,
    }
    if format == "JPEG" and inks == RGB:
        entries |= {"ColorSpace": _SPACES[1 if is_gray else 3], "Filter": Name("DCTDecode")}
        return file.add_stream(in_gray(data) if theme.mono else data, entries)
    picture = pictures.decoded(data).in_gray() if theme.mono else pictures.decoded(data)
    if opacity := picture.opacity():
        entries["SMask"] = file.add_stream(opacity, entries | {"ColorSpace": _SPACES[1]})
    levels = picture.levels()
    if inks != RGB:
        levels = _in_inks(levels, is_gray, format == "JPEG", inks, theme)
    entries["ColorSpace"] = _SPACES[len(levels) // (width * height)]
    return file.add_stream(levels, entries)
