"""Color profiles for pictures that embed none."""

from pathlib import Path

# SWOP on coated paper, which viewers assume. Made from the data of ANSI CGATS/SWOP TR 003-2007,
# with Argyll's `colprof -ql -bn`.
PRESS = Path(__file__).with_name("press.icc")
# As Little CMS makes them, with `ImageCms.createProfile`.
LAB = Path(__file__).with_name("lab.icc")
SRGB = Path(__file__).with_name("srgb.icc")
# Adobe RGB (1998): its primaries under D50, and a gamma of 563/256.
ADOBE_RGB = Path(__file__).with_name("adobe-rgb.icc")
