"""Users' pictures as image objects."""

from printkit.render.gray import in_gray
from printkit.render.pdf.file import Entries, Name, PdfFile, Reference

_GRAY, _RGB = Name("DeviceGray"), Name("DeviceRGB")


def add_image(file: PdfFile, data: bytes, mono: bool) -> Reference:
    """Adds a PNG or a JPEG to the file."""
    from printkit.host.pictures import pictures

    format, (width, height), is_gray = pictures.header(data)
    entries: Entries = {
        "Type": Name("XObject"),
        "Subtype": Name("Image"),
        "Width": width,
        "Height": height,
        "BitsPerComponent": 8,
    }
    colors: Entries = {"ColorSpace": _GRAY if is_gray or mono else _RGB}
    if format == "JPEG":
        jpeg = in_gray(data) if mono else data
        return file.add_stream(jpeg, entries | colors | {"Filter": Name("DCTDecode")})
    picture = pictures.decoded(data).in_gray() if mono else pictures.decoded(data)
    if opacity := picture.opacity():
        entries["SMask"] = file.add_stream(opacity, entries | {"ColorSpace": _GRAY})
    return file.add_stream(picture.levels(), entries | colors)
