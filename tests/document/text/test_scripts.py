"""Shaping and direction, read back from the PDF."""

import subprocess
import sys
from io import BytesIO
from itertools import pairwise
from unicodedata import normalize

import pytest
from pdfminer.high_level import extract_text
from pytest import approx

from printkit.document.layout.blocks import Text
from printkit.document.text.direction import isolated
from tests import reading
from tests.document import bench
from tests.document.bench import WIDTH, page

LEFT_TO_RIGHT = [
    "The office’s fluffy waffle",
    "किताब क्षत्रिय कार्य हिन्दी",
    "น้ำท่วม ที่นี่",
    "峠のヘアピン",
    "Tiếng Việt q̃",
    "👨‍👩‍👧 👍🏽 ❤️ 1️⃣ 🇯🇵 ⚀⚅ ★ ☐",
]
RIGHT_TO_LEFT = ["סיבוב חד", "שָׁלוֹם", "السلام لا جدًا"]


def width(word):
    return word.right - word.left


def seen(text, **options):
    """The letters of the first line as they stand, from left to right."""
    (printed,) = reading.pages(page(Text(text, **options)).pdf)
    chars = sorted(printed.chars, key=lambda char: char["x0"])
    return "".join(char["text"] for char in chars)


def test_pairs_are_kerned():
    printed = page(Text("To T o"))
    apart = width(printed.word("T")) + width(printed.word("o"))
    assert width(printed.word("To")) == approx(apart * 1067 / 1132, abs=0.05)


def test_a_ligature_is_one_glyph_but_not_among_spaced_capitals():
    (printed,) = reading.pages(page(Text("fin"), bench.label("fin")).pdf)
    assert [char["text"] for char in printed.chars] == ["fi", "n", "F", "I", "N"]


@pytest.mark.parametrize("words", LEFT_TO_RIGHT + RIGHT_TO_LEFT)
def test_text_copies_as_it_was_typed(other_scripts, poppler_text, words):
    pdf = page(Text(words)).pdf
    assert normalize("NFC", reading.text(pdf)) == words
    assert poppler_text(pdf).strip("\u202a\u202b\u202c\n\f") == words
    # pdfminer gives any PDF's letters as they stand on the page.
    assert extract_text(BytesIO(pdf)).strip() == (words if words in LEFT_TO_RIGHT else words[::-1])


def test_words_stay_apart_across_lines():
    words = " ".join(bench.names("word", 30))
    (printed,) = reading.pages(page(Text(words)).pdf)
    assert "".join(char["text"] for char in printed.chars) == words


def test_an_emoji_sequence_is_one_picture():
    (printed,) = reading.pages(page(Text("👨‍👩‍👧❤️")).pdf)
    assert [(char["text"], char["fontname"][7:16]) for char in printed.chars] == [
        ("👨‍👩‍👧", "NotoEmoji"),
        ("❤️", "NotoEmoji"),
    ]


def test_what_a_deleted_emoji_leaves_behind_prints_as_nothing():
    assert reading.text(page(Text("\ufe0fone\u00a0\ufe0ftwo")).pdf) == "one two"


def test_arabic_letters_join(other_scripts):
    def strokes(text):
        picture = reading.picture(page(Text(text), scale=4).pdf, dpi=144).convert("L")
        columns = range(picture.width)
        inked = [picture.crop((x, 0, x + 1, picture.height)).getextrema()[0] < 200 for x in columns]
        return sum(now and not before for before, now in pairwise(inked))

    assert (strokes("سلم"), strokes("س ل م")) == (1, 3)


@pytest.mark.parametrize(
    ("typed", "standing"),
    [
        ("אב 12D+2 גד.", ".דג 12D+2 בא"),
        ("אב 1,250 גד", "דג 1,250 בא"),
        ("Turn at אב גד and stop.", "Turn at דג בא and stop."),
        ("Garang אב גד!", "!דג בא Garang"),
        (isolated("אב 2") + " · 3 of 6", "2 בא · 3 of 6"),
        # A pair of brackets takes one direction.
        ("אב גד go (on) הו", "וה go (on) דג בא"),
    ],
)
def test_mixed_directions_stand_in_reading_order(other_scripts, typed, standing):
    assert seen(typed) == standing


def test_brackets_are_mirrored(other_scripts):
    def rightmost(text, **options):
        picture = reading.picture(page(Text(text, **options), scale=4).pdf)
        edge = WIDTH + bench.MARGIN
        return picture.crop((edge - 10, 0, edge, 100)).tobytes()

    assert rightmost("(אב)") == rightmost("(ab)", align="right") != rightmost(")ab(", align="right")


def test_a_right_to_left_item_hangs_from_the_right(other_scripts):
    (*_, first, marker), *later = page(Text("שלום " * 30, marker="1.")).lines
    assert marker.right == approx(WIDTH, abs=0.1)
    assert first.right < marker.left - 1
    assert [line[-1].right for line in later] == approx([first.right] * len(later), abs=0.1)
    assert seen("אב", marker="1.") == "בא.1"


def test_a_paragraph_keeps_its_direction_over_a_page_break(other_scripts):
    text = Text("אב גד הו זח טי אב גד הו Landspeeders Thermostats")
    _, second = bench.flow(bench.leaving(2.5 * bench.LEADING), text, width=65)
    assert second.texts == ["Landspeeders", "Thermostats"]
    assert second.words[0].right == approx(65, abs=0.1)


def test_each_line_of_a_text_has_its_own_direction(other_scripts):
    hebrew, number, english = page(Text("אב גד\n12\nwon")).lines
    assert (hebrew[-1].right, number[0].right) == approx((WIDTH, WIDTH), abs=0.1)
    assert english[0].left == approx(0, abs=0.1)


def test_plain_text_loads_no_library_for_other_scripts():
    program = (
        "import sys, printkit; printkit.solo('blue', seed='Zoë Гонка').render();"
        "print({'icu4py', 'bidi', 'pyphen', 'fontTools', 'weasyprint',"
        "'printkit.document.text.system_fonts'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
