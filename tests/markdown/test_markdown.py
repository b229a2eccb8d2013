import re
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

from printkit import PrintkitError
from printkit.errors import PrintkitWarning
from tests import placing, reading, tags, zines
from tests.document.bench import names

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><path d="M0 0h4v1z"/></svg>'


def zine(source, page='kind = "text"\nfile = "story.md"'):
    Path("story.md").write_text(source, "utf-8")
    return zines.zine(page, head='title = "T"\ncovers = false')


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("**Speed:** 12\n**Skill:** 4D", "Speed: 12 Skill: 4D"),
        ("***Both*** and [**a link**](there)", "Both and a link (there)"),
        ("```\none\n\n\ntwo\n```", "one two"),
        ("one\\\n\\\ntwo", "one two"),
        ("[](there) [here]()", "(there) here"),
        ("1.\n2. two\n3. - inner", "1. 2. two 3. • inner"),
        ("#\n\n```\n```\n\nafter", "after"),
    ],
)
def test_empty_lines_and_spans_print(source, words):
    printable = zine(source)
    pdf = printable.render()
    assert reading.page_texts(pdf)[0] == f"{words} 1"
    assert not reading.overlaps(reading.pages(pdf)[0])
    assert reading.squeezed(words) in reading.squeezed(reading.html_text(printable.render("html")))


def test_a_caption_may_have_an_empty_line():
    Image.new("RGB", (4, 3)).save("a.png")
    printable = zine("", 'kind = "picture"\nfile = "a.png"\ncaption = "one\\n\\ntwo"')
    assert "one two" in reading.text(printable.render())


@pytest.mark.parametrize(
    ("file", "address"),
    [
        ("pit map.png", "pit%20map.png"),
        ("pit map.png", "<pit map.png>"),
        ("é.png", "%C3%A9.png?raw=true"),
        ("50%20off.png", "50%20off.png"),
    ],
)
def test_a_picture_is_found_by_its_address_or_its_name(file, address):
    Image.new("RGB", (4, 3), "red").save(file)
    printable = zine(f"![The *pits*]({address})")
    assert reading.picture(printable.render()).getpixel((210, 150)) == (255, 0, 0)
    assert reading.soup(printable.render("html")).img["alt"] == "The pits"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("![](%2E%2E/a.png)", "outside the zine's folder"),
        ("![](a%00.png)", "There is no file"),
        ("*" * 3000 + "a" + "*" * 3000, "nested too deeply"),
        (" \n", "There is no text"),
        ("a\n%% b", "line 2: A comment opens with %% and never closes"),
        ("a\n" * 60_001, "too long for a zine"),
    ],
    ids=["outside", "null", "nested", "empty", "unclosed", "long"],
)
def test_what_cannot_print_is_named(source, message):
    with pytest.raises(PrintkitError, match=message):
        zine(source)


def test_markup_alone_gives_an_empty_page_and_says_so():
    with pytest.warns(PrintkitWarning, match="its page is empty"):
        assert reading.page_texts(zine("[name]: there").render())[0] == "1"


def words_of(pdf, page=0):
    return {word["text"]: word for word in reading.pages(pdf)[page].extract_words()}


@pytest.mark.parametrize(
    "source",
    [
        "---\ntitle: SECRET\n---\n# A\n\nB",
        "+++\nSECRET = 1\n+++\nA B",
        "# A <!-- SECRET -->\nB %% SECRET %%",
        "A %% SECRET\n\n# SECRET\n\n- SECRET %% B",
        "A\n<!--\n```\nSECRET\n-->\nB %% SECRET %%",
        "A\n[//]: # (SECRET)\nB",
        "A ![a %% SECRET %%](a.svg) B",
    ],
)
def test_what_an_editor_hides_is_in_no_file(source):
    Path("a.svg").write_text(SVG)
    printable = zine(source)
    assert reading.squeezed(reading.page_texts(printable.render())[0]) == reading.squeezed("AB1")
    assert b"SECRET" not in printable.render("html")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("`%% a %%`\n```\n<!-- b -->\n```", "%% a %% <!-- b -->"),
        ('"It\'s" 1--2 (c) `"a--b"` <b id="x">', '“It’s” 1–2 (c) "a--b" <b id="x">'),
        ("[[A|b]] [[C#d]] [https://e.org](https://e.org/)", "b C › d https://e.org"),
        ("- [x] a\n- [ ] b", "ab"),
        ("> [!tip]- Sand\n> a\n\n> [!warning]\n> b", "Sand a Warning b"),
        ("{{note\n**HP** :: 3\n}}\n:\na<br>b", "HP 3 a b"),
    ],
)
def test_markup_prints_as_it_is_meant(source, words):
    assert reading.page_texts(zine(source).render())[0] == f"{words} 1"


def test_styles_reach_both_writers():
    printable = zine("~~a~~ ==b== ***c*** `d`")
    html, (page, *_) = reading.soup(printable.render("html")), reading.pages(printable.render())
    assert [html.find(tag).text for tag in ("s", "mark", "strong", "code")] == list("abcd")
    chars = {char["text"]: char for char in page.chars}
    assert "BoldItalic" in chars["c"]["fontname"]
    assert "Mono" in chars["d"]["fontname"]
    lefts = {round(shape["x0"]) for shape in page.lines + page.rects + page.curves}
    assert lefts == {round(chars["a"]["x0"]), round(chars["b"]["x0"])}


def test_a_footnote_is_at_the_foot_of_the_page_that_calls_it():
    pdf = zine("a[^x]\n\\page\nb^[second]\n\n[^x]: first").render()
    assert reading.page_texts(pdf)[:2] == ["a¹ 1 first 1", "b² 2 second 2"]
    assert words_of(pdf)["first"]["top"] > 500


def test_code_keeps_its_spacing_and_wraps_inside_the_page():
    pdf = zine("```\nab    cd\n      ef\n" + "long " * 60 + "\n```").render()
    words = words_of(pdf)
    assert words["cd"]["x0"] == pytest.approx(words["ef"]["x0"], abs=0.05)
    assert reading.text(pdf).count("long") == 60
    assert max(char["x1"] for char in reading.pages(pdf)[0].chars) < 406


def test_a_wide_table_keeps_every_number_whole():
    numbers = [f"1,250,{at:03}" for at in range(20)]
    pdf = zine(f"|N{'|h' * 20}|\n|-{'|-:' * 20}|\n|Hopper|{'|'.join(numbers)}|").render()
    assert set(numbers) <= set(words_of(pdf))
    assert reading.text(pdf).count("Hopper") > 1


def test_columns_end_level():
    source = "\n\n".join(f"p{at}" for at in range(10))
    words = words_of(zine(source, 'kind = "text"\nfile = "story.md"\ncolumns = 2').render())
    assert words["p5"]["top"] == words["p0"]["top"]
    assert words["p5"]["x0"] > 200


def test_text_runs_past_a_picture_that_is_found_anywhere_and_named_if_coarse():
    Path("art").mkdir()
    Image.new("RGB", (100, 100)).save("art/Map.png")
    with pytest.warns(PrintkitWarning, match="Map.png prints at 48 dpi on page 2"):
        pdf = zine("a\n\\page\n![[map.png|200|left]]\nfirst " + "word " * 300 + "last").render()
    (image,) = reading.pages(pdf)[1].images
    assert image["width"] == pytest.approx(150, abs=0.1)
    assert words_of(pdf, 1)["first"]["x0"] > image["x1"]
    under = [char for char in reading.pages(pdf)[1].chars if char["x0"] < image["x1"]]
    assert len(under) > 100
    assert min(char["top"] for char in under) > image["bottom"]


def test_all_problems_come_at_once_with_their_lines():
    Path("a.jpg").write_bytes(b"\0\0\0\x18ftypheic" + bytes(20))
    Path("a.svg").write_text(SVG)
    with pytest.raises(PrintkitError) as error:
        zine("---\na: 1\n---\n%%\n\n%%\n![](a.jpg)\n![[gone.png]]\n\n![](a.svg){sid=left}")
    assert "story.md, line 7: a.jpg is in the HEIC format" in str(error.value)
    assert "story.md, line 8: There is no file" in str(error.value)
    assert "story.md, line 10: Unknown picture setting" in str(error.value)


def test_new_blocks_are_tagged_and_an_svg_stays_in_vectors():
    Path("a.svg").write_text(SVG)
    source = "> ==a==[^1]\n\n> [!tip]\n> ~~b~~\n\n    c  d\n\n![Map](a.svg)\n\n[^1]: e"
    pdf = zine(source).render(tagged=True)
    assert not tags.broken_rules(pdf)
    assert not reading.pages(pdf)[0].images


@pytest.mark.parametrize(
    ("lang", "words"),
    [("de-AT", "„Geht’s ‚so‘?“"), ("de-CH", "«Geht’s ‹so›?»"), ("fr", "« Geht’s “so”? »")],
)
def test_quotes_are_those_of_the_language(lang, words):
    assert reading.page_texts(zine("\"Geht's 'so'?\"").render(lang=lang))[0] == f"{words} 1"


def test_a_long_poem_keeps_every_line_and_gap():
    lines = [f"v{at}" for at in range(150)]
    pdf = zine("\\\n\\\n".join(lines)).render()
    pages = [placing.words(pdf, at) for at in range(len(reading.sizes(pdf)))]
    pages = [[word for word in page if word.text in lines] for page in pages]
    assert [word.text for page in pages for word in page] == lines
    assert len({round(b.baseline - a.baseline) for page in pages for a, b in pairwise(page)}) == 1


def test_a_picture_that_repeats_is_not_stored_again_and_is_named_where_it_is_coarser():
    Image.new("RGB", (100, 20)).save("a.png")
    printable = zine("![Rule](a.png){width=1in}\n\n" * 9 + "![Rule](a.png){width=2in}")
    with pytest.warns(PrintkitWarning) as notes:
        html = printable.render("html").decode()
    assert [str(each.message).split()[3] for each in notes] == ["100", "50"]
    assert html.count("data:image/png") == 2
    assert len(reading.pages(printable.render())[0].images) == 10


@pytest.mark.parametrize("size", [(40, 10), (10, 40)])
def test_a_picture_pages_caption_is_close_under_it(size):
    Image.new("RGB", size).save("a.png")
    pdf = zine("", 'kind = "picture"\nfile = "a.png"\ncaption = "Dunes"').render()
    (image,) = reading.pages(pdf)[0].images
    assert max(image["width"], image["height"]) > 350
    assert 0 < words_of(pdf)["Dunes"]["top"] - image["bottom"] < 15


def test_a_zine_files_mistakes_have_their_lines():
    page = 'kind = "text"\ntext = """\n[[page]]\ncolumns = 1\n"""\ncolumns = 7\n'
    page += '[[page]]\nkind = "pdf"'
    with pytest.raises(PrintkitError) as refusal:
        zine("", page)
    assert [problem.line for problem in refusal.value.problems] == [9, 10]
    assert "line 9, [[page]] 1 (text), columns: " in str(refusal.value)


def test_text_makes_room_for_its_footnote():
    source = "a[^x]\n\n" + "filler\n\n" * 60 + "[^x]: " + "note " * 40
    first, *_ = reading.page_texts(zine(source).render())
    assert first.count("note") == 40


def test_a_footnote_too_long_for_its_page_runs_on_whole():
    words = names("w", 1500)
    pages = reading.page_texts(zine(f"a[^x]\n\n[^x]: {' '.join(words)}").render())
    assert "w1 " in pages[0] and words[-1] not in pages[0]
    assert re.findall(r"w\d+", " ".join(pages)) == words
