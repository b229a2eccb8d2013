"""The benchmark's Typst file has to say what the solo sheet says, or the comparison is unfair."""

import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import printkit
from tests import reading

HERE = Path(__file__).parent
COURSE = "ord-mantel-opening"
SHEETS = 2


def letters_by_page(pdf):
    return [
        Counter("".join(char["text"] for char in page.chars if char["text"].strip()))
        for page in reading.pages(pdf)
    ]


def test_typst_sets_the_same_letters_on_each_page(tmp_path):
    script = [sys.executable, HERE / "typst_data.py", COURSE, str(SHEETS)]
    subprocess.run(script, cwd=tmp_path, check=True)
    typst = pytest.importorskip("typst")
    source = shutil.copy(HERE / "solo.typ", tmp_path)
    fonts = [str(HERE.parent.parent / "fonts")]
    theirs = typst.compile(source, font_paths=fonts, ignore_system_fonts=True)
    ours = printkit.solo(COURSE, seed="BENCH", count=SHEETS).render()
    assert letters_by_page(theirs) == letters_by_page(ours)
