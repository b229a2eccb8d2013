"""The checks that every sheet gets, in any edition and any size of type.

PDFium reads the ink and the words. It hides text that is printed twice in one place, so the
letters come from `tests.lettering`.
"""

import re
from collections import Counter

from printkit.document.sizes import PAPERS
from tests import placing, reading
from tests.reading import MM

SMALLEST_TYPE = 7
SMALLEST_POCKET_TYPE = 6
"""In a mini zine, and on a poker card."""
LARGE_TYPE = 16
LARGE_FOOTER_TYPE = 10.12

PRINTERS_MARGIN = 5 * MM
_SHARED_BY_A4_AND_LETTER = (190 * MM, 259 * MM)
_FOOTER_HEIGHT = 30 * MM
# Ink is measured in half points.
_INK_SLACK = 0.55
_MOST_SAMPLED = 4
_SOFT_HYPHEN = "\u00ad"
_WORD = re.compile(r"\w+|\S")


def margins(paper):
    """What stays blank at each side and at each end of a sheet."""
    if paper not in ("a4", "letter"):
        return PRINTERS_MARGIN, PRINTERS_MARGIN
    (width, height), (across, down) = PAPERS[paper], _SHARED_BY_A4_AND_LETTER
    return (width - across) / 2, (height - down) / 2


def every(pages):
    return pages


def some(pages):
    """A few pages, evenly apart, of a file that is too long to read whole."""
    return pages[:: -(-len(pages) // _MOST_SAMPLED)]


def assert_ink_within(pdf, side=PRINTERS_MARGIN, end=PRINTERS_MARGIN, read=every, slack=_INK_SLACK):
    for at, (width, height) in read(list(enumerate(reading.sizes(pdf)))):
        left, top, right, bottom = reading.ink_box(pdf, at)
        assert min(left, width - right) >= side - slack, f"page {at + 1}: ink at the side"
        assert min(top, height - bottom) >= end - slack, f"page {at + 1}: ink at the end"


def assert_readable(pdf, smallest=SMALLEST_TYPE, read=every):
    """No letter is too small, or printed over another."""
    for page in read(reading.pages(pdf)):
        small = "".join(char["text"] for char in page.chars if reading.type_size(char) < smallest)
        assert not small, f"page {page.page_number}: under {smallest} pt: {small}"
        overprinted = reading.overlaps(page)
        assert not overprinted, f"page {page.page_number}: overprinted: {overprinted}"


def assert_large_print(pdf, paper):
    """All type is large but the footer's, and some pages are read for ink and overprinting."""
    side, end = margins(paper)
    for number, runs in enumerate(placing.runs_of_type(pdf), 1):
        for size, top in runs:
            is_footer = size == LARGE_FOOTER_TYPE and top < end + _FOOTER_HEIGHT
            assert size >= LARGE_TYPE or is_footer, f"page {number}: type of {size} pt"
    assert_ink_within(pdf, side, end, some, slack=1)
    assert_readable(pdf, LARGE_FOOTER_TYPE, some)


def assert_same_words(pdf, html):
    """Neither has a word that the other lacks, so none is lost or broken in the PDF.

    tests/render/html/test_browser.py checks where each word stands.
    """
    printed, shown = " ".join(word.text for word in placing.all_words(pdf)), reading.html_text(html)
    # A word may break where it has a soft hyphen.
    for before, after in set(re.findall(rf"(\w+){_SOFT_HYPHEN}(?=(\w+))", shown)):
        printed = printed.replace(f"{before}- {after}", before + after)
    in_pdf = Counter(_WORD.findall(printed))
    in_html = Counter(_WORD.findall(shown.replace(_SOFT_HYPHEN, "")))
    assert in_pdf == in_html, f"in the PDF: {in_pdf - in_html}; in the HTML: {in_html - in_pdf}"


def assert_no_letter_lost(pdf, html):
    """For a PDF that may break a word that is longer than its column, or add marks for folding."""
    # PDFium gives a hyphen at the end of a line as U+0002.
    in_pdf = reading.letters(reading.text(pdf).replace("\x02", "-"))
    lost = reading.letters(reading.html_text(html)) - in_pdf
    assert not lost, f"only in the HTML: {lost}"
