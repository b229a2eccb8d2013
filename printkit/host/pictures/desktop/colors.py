"""A picture's colors in sRGB, which is what the writers take them for, and in a press's inks."""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageCms

from printkit.host.pictures import profiles
from printkit.host.pictures.interface import BRIGHTEST_HIGHLIGHT

_LEVELS_16_TO_8 = 257
_WHITE = 255


def _channels(picture: Image.Image) -> Image.Image:
    """The color channels alone, at 8 bits, in the space that a profile of the picture describes."""
    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda level: level / _LEVELS_16_TO_8).convert("L")
    if picture.mode == "F":
        is_to_one = not any(picture.convert("L").histogram()[BRIGHTEST_HIGHLIGHT:])
        return picture.point(lambda level: level * (_WHITE if is_to_one else 1)).convert("L")
    if picture.mode in ("CMYK", "LAB"):
        return picture
    return picture.convert("L" if picture.mode in ("1", "L", "LA") else "RGB")


def _converted(channels: Image.Image, profile: bytes) -> Image.Image:
    transform = ImageCms.buildTransform(
        BytesIO(profile),
        ImageCms.createProfile("sRGB"),
        channels.mode,
        "RGB",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    return transform.apply(channels)


def in_srgb(picture: Image.Image, adobe_rgb: bool) -> Image.Image:
    """An RGB copy. A camera set to `adobe_rgb` says so in its EXIF data, and embeds no profile."""
    channels = _channels(picture)
    if profile := picture.info.get("icc_profile"):
        # As in a viewer, a profile that is broken or for other channels counts as none.
        with suppress(ImageCms.PyCMSError):
            return _converted(channels, profile)
    if channels.mode == "CMYK":
        return _converted(channels, profiles.PRESS.read_bytes())
    plain = channels.convert("RGB")
    return _converted(plain, profiles.ADOBE_RGB.read_bytes()) if adobe_rgb else plain


@lru_cache(maxsize=2)
def _to_press(profile: bytes) -> ImageCms.ImageCmsTransform:
    return ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        BytesIO(profile),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )


def for_press(picture: Image.Image, profile: bytes) -> Image.Image:
    try:
        return _to_press(profile).apply(picture)
    except ImageCms.PyCMSError as error:
        raise ValueError("The profile is damaged") from error
