"""How words are set."""

from itertools import pairwise

import pytest
from pytest import approx

from printkit import PrintkitError
from printkit.document.layout.blocks import Text
from tests.document import bench
from tests.document.bench import LEADING, WIDTH, page

WORDS = bench.names("word", 60)
LONG = " ".join(WORDS)


def test_lines_are_filled_in_order_and_evenly_spaced():
    printed = page(Text(LONG))
    assert printed.texts == WORDS
    first, second = printed.words[:2]
    space = second.left - first.right
    for line, following in pairwise(printed.lines):
        assert line[0].left == approx(0, abs=0.05)
        assert line[-1].right <= WIDTH + 0.05
        assert following[0].baseline - line[0].baseline == approx(LEADING, abs=0.05)
    # The last line may have been given a word, so as not to be too short.
    for line, following in pairwise(printed.lines[:-1]):
        assert line[-1].right + space + following[0].right > WIDTH


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("center", 0.5), ("right", 1)])
def test_each_line_is_aligned(align, share):
    for line in page(Text(LONG, align=align)).lines:
        spare = WIDTH - (line[-1].right - line[0].left)
        assert line[0].left == approx(share * spare, abs=0.1)


def test_a_word_longer_than_the_line_is_broken_and_whole():
    printed = page(Text("W" * 100))
    assert "".join(printed.texts).replace("-", "") == "W" * 100
    assert max(word.right for word in printed.words) <= WIDTH + 0.05


def test_a_no_break_space_holds_two_words_together():
    lines = page(Text(" ".join(["long12\u00a0mm"] * 30)), width=125).lines
    assert {(line[0].text, line[-1].text) for line in lines} == {("long12", "mm")}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\u2028"], ids=ascii)
def test_a_line_break_of_any_kind_starts_one_line(newline):
    one, two = page(Text(f"one{newline}two")).words
    assert (two.left, two.baseline - one.baseline) == approx((0, LEADING), abs=0.05)


def test_spaces_are_single_and_accents_are_composed():
    assert page(Text("Zoe\u0308 \t  won")).words == page(Text("Zoë won")).words


def test_bold_words_keep_their_place_in_the_line():
    printed = page(Text(("before ", bench.bold("strong"), " after")))
    (line,) = printed.lines
    assert [(word.text, "Bold" in word.font) for word in line] == [
        ("before", False),
        ("strong", True),
        ("after", False),
    ]
    assert all(1 < right.left - left.right < 4 for left, right in pairwise(line))


@pytest.mark.parametrize("marker", ["•", "100."])
def test_a_list_item_hangs_clear_of_its_marker(marker):
    (mark, first, *_), *later = page(Text(LONG, marker=marker)).lines
    assert (mark.text, mark.left) == (marker, approx(0, abs=0.05))
    assert first.left > mark.right + 1
    assert [line[0].left for line in later] == approx([first.left] * len(later), abs=0.05)
    assert max(line[-1].right for line in later) <= WIDTH + 0.05


def test_an_inner_list_starts_under_the_text_of_the_outer_one():
    printed = page(Text("outer", marker="•"), Text("inner", marker="•", depth=1))
    assert printed.all("•")[1].left == approx(printed.word("outer").left, abs=0.5)


def test_a_label_is_in_capitals():
    assert page(bench.label("Score")).texts == ["SCORE"]


def test_type_scales_but_never_below_7_points():
    def size(scale):
        return page(bench.fine_print("small"), scale=scale).word("small").size

    assert size(2) == approx(2 * size(1))
    assert size(0.5) == approx(7)


def test_a_control_character_is_refused_by_name():
    with pytest.raises(PrintkitError, match=r"U\+0007"):
        page(Text("ring\a"))
