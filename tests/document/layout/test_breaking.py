"""Where lines break."""

import pytest

from printkit.document.layout.blocks import Text
from tests.document import bench
from tests.document.bench import page

GERMAN = "Triebwerksüberhitzungswarnleuchte"
NUMBERS = ["1,250,000", "−5", "12D+2", "45%", "3.5", "16–20", "-12"]


def lines(text, width, **options):
    printed = page(Text(text), width=width, **options)
    assert max(word.right for word in printed.words) <= width + 0.05
    return [" ".join(word.text for word in line) for line in printed.lines]


def test_a_compound_breaks_after_its_hyphens():
    assert lines("roll-and-write", 45) == ["roll-and-", "write"]


def test_a_soft_hyphen_shows_only_at_a_break():
    word = "Trieb\u00adwerks\u00adleuchte"
    assert lines(word, 200) == ["Triebwerksleuchte"]
    assert lines(word, 50) == ["Triebwerks-", "leuchte"]


def test_a_word_that_fits_no_line_is_hyphenated_as_its_language_does():
    assert lines(GERMAN, 100, lang="de") == ["Triebwerksüberhitzungs-", "warnleuchte"]
    assert lines(GERMAN, 100) != lines(GERMAN, 100, lang="de")


def test_a_word_that_fits_the_next_line_is_left_whole():
    assert lines(f"Die rote {GERMAN}", 150, lang="de") == ["Die rote", GERMAN]


@pytest.mark.parametrize("code", ["EXTRAORDINARILYLONGSEED", "extraordinarily77longname"])
def test_no_hyphen_is_added_to_a_seed_or_a_code(code):
    assert "".join(lines(code, 60)) == code


def test_an_address_breaks_after_a_slash():
    assert lines("example.org/racing/garang", 85) == ["example.org/racing/", "garang"]


@pytest.mark.parametrize("glue", [" ", "x", "峠"])
def test_numbers_are_never_split(other_scripts, glue):
    for width in range(42, 90, 7):
        found = lines(glue.join(NUMBERS), width)
        assert [each for each in NUMBERS if not any(each in line for line in found)] == []


def test_a_spaced_question_mark_stays_with_its_word():
    assert lines("Qui gagne la course ?", 77) == ["Qui gagne la", "course ?"]


def test_a_lone_short_word_gets_company_on_the_last_line():
    assert lines("The pilot who crosses the line first wins it", 152)[1:] == ["wins it"]
    assert lines("Extraordinarily it", 60) == ["Extraordinarily", "it"]


def test_no_japanese_line_starts_with_a_stop_or_ends_with_an_opening_bracket(other_scripts):
    for width in range(30, 70, 9):
        found = lines("道は狭く、「崖」が近い。減速せよ。", width)
        assert len(found) > 1
        assert not any(line[0] in "、。」" or line[-1] == "「" for line in found)


def test_thai_breaks_between_words(other_scripts):
    assert lines("ถนนแคบมากและหนาว", 48) == ["ถนนแคบมาก", "และหนาว"]


def test_a_page_may_end_on_a_hyphen():
    first, second = bench.flow(
        bench.leaving(2.5 * bench.LEADING), Text("\u00ad".join(["mmmmmmm"] * 4)), width=70
    )
    assert first.texts + second.texts == ["mmmmmmm-"] * 3 + ["mmmmmmm"]
