"""The inks that a user may choose, and a print shop's color profile."""

from pathlib import Path

from printkit.errors import PrintkitError
from printkit.inputs.text import MAX_MEDIA_BYTES, read_bytes

INK_NAMES = {
    "rgb": "RGB, for screens and most printers",
    "cmyk": "CMYK, for an offset press",
    "riso": "Two plates, for a risograph",
}
PROFILE_SUFFIXES = (".icc", ".icm")
# In a profile's header: its mark, and the kind of device and the channels that it describes.
_MARK, _DEVICE_AND_CHANNELS = slice(36, 40), slice(12, 20)
_FIX = "Ask your shop for the CMYK profile of its press and paper."


def read_profile(path: Path) -> bytes:
    """A CMYK press's ICC profile, once it has converted a color."""
    from printkit.host.pictures import pictures

    profile = read_bytes(path, MAX_MEDIA_BYTES)
    if profile[_MARK] != b"acsp":
        raise PrintkitError(f"{path.name} is not an ICC profile.", _FIX)
    if profile[_DEVICE_AND_CHANNELS] != b"prtrCMYK":
        raise PrintkitError(f"{path.name} is a profile, but not of a CMYK press.", _FIX)
    try:
        pictures.in_cmyk(bytes(3), profile)
    except ValueError:
        raise PrintkitError(f"{path.name} is damaged, or cannot convert to CMYK.", _FIX) from None
    return profile
