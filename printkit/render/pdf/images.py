"""Users' pictures as image objects."""

from io import BytesIO

from printkit.render.gray import in_gray
from printkit.render.pdf.file import Entries, Name, PdfFile, Reference

_COLOR_SPACES = {"L": Name("DeviceGray"), "RGB": Name("DeviceRGB")}
_WITHOUT_ALPHA = {"LA": "L", "RGBA": "RGB"}


def add_image(file: PdfFile, data: bytes, mono: bool) -> Reference:
    """Adds a PNG or a JPEG to the file."""
    from PIL import Image

    data = in_gray(data) if mono else data
    picture: Image.Image = Image.open(BytesIO(data))
    entries: Entries = {
        "Type": Name("XObject"),
        "Subtype": Name("Image"),
        "Width": picture.width,
        "Height": picture.height,
        "BitsPerComponent": 8,
    }
    if picture.mode in _WITHOUT_ALPHA:
        alpha = picture.getchannel("A").tobytes()
        entries["SMask"] = file.add_stream(alpha, entries | {"ColorSpace": _COLOR_SPACES["L"]})
        picture = picture.convert(_WITHOUT_ALPHA[picture.mode])
    if picture.mode not in _COLOR_SPACES:
        picture = picture.convert("RGB")
    entries["ColorSpace"] = _COLOR_SPACES[picture.mode]
    if picture.format == "JPEG":
        return file.add_stream(data, entries | {"Filter": Name("DCTDecode")})
    return file.add_stream(picture.tobytes(), entries)
