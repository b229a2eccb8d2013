"""Color profiles for pictures that embed none, and for printing on a press."""

from pathlib import Path

# SWOP on coated paper, which viewers assume. Made from the data of ANSI CGATS/SWOP TR 003-2007,
# with Argyll's `colprof -ql -bn`.
PRESS = Path(__file__).with_name("press.icc")
# Offset printing on coated paper, with at most 240% ink. Made from FOGRA39L.ti3 in Debian's
# icc-profiles-free, with Argyll 2.3.1's `colprof -ql -kr -l240`. See coated-licence.txt.
COATED = Path(__file__).with_name("coated.icc")
# As Little CMS makes them, with `ImageCms.createProfile`.
LAB = Path(__file__).with_name("lab.icc")
SRGB = Path(__file__).with_name("srgb.icc")
# Adobe RGB (1998): its primaries under D50, and a gamma of 563/256.
ADOBE_RGB = Path(__file__).with_name("adobe-rgb.icc")
