"""Reads where each word of a finished PDF stands, in points from the top left."""

import ctypes
import math
from collections import defaultdict
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

# In ems. A space is wider than this, and the spacing of a label's capitals is narrower.
_WORD_GAP = 0.15
_CAPITAL_HEIGHT = 0.7
# What PDFium reports for a hyphen at the end of a line.
_BROKEN_HYPHENS = (0x2, 0xFFFE)


class Word(NamedTuple):
    """On a turned page, the measures run along and across the word, as its reader holds it."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    font: str
    turn: int

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        """The middle of its capitals."""
        return self.baseline - self.size * _CAPITAL_HEIGHT / 2

    @property
    def on_paper(self):
        return _turned(self.x, self.y, -self.turn)

    def moved(self, right, down):
        return self._replace(
            left=self.left + right, right=self.right + right, baseline=self.baseline + down
        )


def _turned(x, y, turn):
    return {0: (x, y), 90: (-y, x), 180: (-x, -y), 270: (y, -x)}[turn % 360]


def _letters(page):
    """Each letter that the page draws, as a word of its own, and None for each space."""
    text_page, height = page.get_textpage(), page.get_height()
    text = text_page.raw
    x, y, box, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF(), raw.FS_MATRIX()
    font = ctypes.create_string_buffer(200)
    for at in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(text, at)
        letter = "-" if code in _BROKEN_HYPHENS else chr(code)
        # A tick is a line from one writer and a letter from another.
        if letter.isspace() or letter == "✓":
            yield None
            continue
        raw.FPDFText_GetCharOrigin(text, at, x, y)
        raw.FPDFText_GetLooseCharBox(text, at, box)
        raw.FPDFText_GetMatrix(text, at, matrix)
        raw.FPDFText_GetFontInfo(text, at, font, len(font), None)
        size = raw.FPDFText_GetFontSize(text, at) * math.hypot(matrix.a, matrix.b)
        turn = 90 * round(math.degrees(math.atan2(matrix.b, matrix.a)) / 90) % 360
        left, baseline = _turned(x.value, height - y.value, turn)
        right = max(
            _turned(box.left, height - box.top, turn)[0],
            _turned(box.right, height - box.bottom, turn)[0],
        )
        yield Word(letter, left, right, baseline, size, font.value.decode(), turn)


def _continues(word, letter):
    return (
        (letter.turn, letter.font) == (word.turn, word.font)
        and abs(letter.size - word.size) < 0.1
        and abs(letter.baseline - word.baseline) < 1
        and word.left - 0.01 <= letter.left < word.right + _WORD_GAP * word.size
    )


def words(pdf, page=0):
    """A page's words, in the order drawn. They end at a space, a gap or another font."""
    found, spaced = [], True
    for letter in _letters(pypdfium2.PdfDocument(pdf)[page]):
        if letter is None:
            spaced = True
        elif not spaced and _continues(found[-1], letter):
            found[-1] = found[-1]._replace(text=found[-1].text + letter.text, right=letter.right)
        else:
            found.append(letter)
            spaced = False
    return found


def all_words(pdf):
    return [word for at in range(len(pypdfium2.PdfDocument(pdf))) for word in words(pdf, at)]


def runs_of_type(pdf):
    """For each page, the size of each run of text and how far its top is from the page's foot."""
    for page in pypdfium2.PdfDocument(pdf):
        runs = page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
        yield [(round(run.get_font_size(), 2), run.get_bounds()[3]) for run in runs]


def unmatched(ours, theirs, within):
    """The words of each list that have no twin within that distance in the other."""
    spare = defaultdict(list)
    for word in theirs:
        spare[word.text, word.turn].append(word)
    missing = []
    for word in ours:
        twins = spare[word.text, word.turn]
        near = [twin for twin in twins if math.dist((twin.x, twin.y), (word.x, word.y)) <= within]
        if near:
            twins.remove(near[0])
        else:
            missing.append(word)
    return missing, [word for twins in spare.values() for word in twins]
