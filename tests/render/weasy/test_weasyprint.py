import subprocess
import sys

import pytest

import printkit
from printkit import Garage, PrintkitError, custom_course
from tests import forms, placing, reading, tags

ENGINES = ("reportlab", "weasyprint")
PRINTABLES = reading.every_printable()
SHEET = printkit.scoresheet("blue-milk-run")
# One page of each kind.
EXCERPTS = {"scoresheet": (2, 3), "league": (0, 1, -1), "any garage": (1, 2, 3)}


# The two left out have no block that the chase and the any-garage race lack.
@pytest.mark.parametrize("name", sorted(PRINTABLES.keys() - {"long chase", "solo"}))
def test_both_engines_put_each_word_in_the_same_place(pango, name):
    printable = PRINTABLES[name]
    if name in EXCERPTS:
        printable = reading.excerpt(printable, *EXCERPTS[name])
    ours, theirs = (printable.render(engine=each, paper="letter") for each in ENGINES)
    assert reading.sizes(theirs) == reading.sizes(ours)
    assert reading.bookmarks(theirs) == reading.bookmarks(ours)
    assert reading.preferences(theirs) == reading.preferences(ours)
    for at in range(len(reading.sizes(ours))):
        words = placing.words(ours, at), placing.words(theirs, at)
        assert placing.unmatched(*words, within=1.5) == ([], [])
        assert reading.ink_box(theirs, at) == pytest.approx(reading.ink_box(ours, at), abs=2)


def test_weasyprint_repeats_byte_for_byte(pango):
    command = [sys.executable, "-m", "printkit", "chase", "--engine", "weasyprint", "-o", "-"]
    assert subprocess.check_output(command) == printkit.chase().render(engine="weasyprint")


def test_a_booklet_is_imposed_from_either_engine(pango, folder):
    (folder / "z.toml").write_text('title = "Z"\n' + '[[page]]\nkind = "notes"\n' * 6)
    ours, theirs = (printkit.zine("z.toml").render(engine=each) for each in ENGINES)
    assert len(reading.placed(ours)) == 4
    assert reading.placed(theirs) == [
        [pytest.approx(box, abs=0.01) for box in side] for side in reading.placed(ours)
    ]


def test_fields_in_an_own_style_have_the_same_names_and_values(pango, folder):
    (folder / "own.css").write_text(":root { --accent: #0000ff }")
    sheet = printkit.solo("blue-milk-run", seed="A", any_garage=True)
    ledger = printkit.ledger(garage=Garage("Гонка", upgrades=["speed"]), races=2)
    for printable in (sheet, ledger):
        theirs = printable.render(fillable=True, css="own.css")
        assert forms.values(theirs) == forms.values(printable.render(fillable=True))
    blank = printkit.ledger(races=2).render(fillable=True, css="own.css")
    assert forms.drawn_in(theirs, blank, forms.rectangles(theirs)["ledger/pilot"])


def test_tags_in_an_own_style_keep_to_pdf_ua(pango, folder):
    (folder / "own.css").write_text(":root { --accent: #0000ff }")
    (folder / "a.md").write_text("### Low\n\n###### Lower\n\nSee https://example.org/a.")
    pages = '[[page]]\nkind = "contents"\n[[page]]\nkind = "text"\nfile = "a.md"\ntitle = "T"'
    (folder / "z.toml").write_text(f'title = "Z"\n{pages}')
    pdf = printkit.zine("z.toml", layout="pages").render(tagged=True, css="own.css")
    assert tags.broken_rules(pdf) == set()
    tree = tags.tree(pdf)
    assert tree.all("H3")
    assert len(tree.all("Link")) > 1


def test_the_shapes_around_codes_keep_to_pdf_ua(pango):
    race = printkit.solo(printkit.custom_course(turns=1), seed="A")
    assert tags.broken_rules(race.render(tagged=True, engine="weasyprint")) == set()


def test_a_letter_that_no_font_has_is_refused_by_name(pango):
    with pytest.raises(PrintkitError, match=r"U\+10FFF0.*with font"):
        printkit.scoresheet(custom_course("\U0010fff0", turns=2)).render(engine="weasyprint")


def test_own_css_and_templates(pango, folder):
    (folder / "look/blocks").mkdir(parents=True)
    (folder / "look/blocks/drawing.html").write_text(
        "{% macro render(box, style, label) %}<p class=fine>ART</p>{% endmacro %}"
    )
    (folder / "more.css").write_text(".title { font-size: 44pt }")
    (folder / "look.css").write_text('@import "more.css"; :root { --accent: #0000ff }')
    (page,) = reading.pages(SHEET.render(css="look.css", templates="look"))
    assert "ART" in page.extract_text()
    assert max(reading.type_sizes(page)) == 44
    assert (0, 0, 1) in {char["non_stroking_color"] for char in page.chars}


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("own.css", "p { background: url(../secret.png) }", "only files beside"),
        ("own.css", "@import 'http://localhost/x.css';", "no URL"),
        ("own.css", "@import 'own.css';", "loop"),
        ("own.css", "p { background: url(gone.png) }", "Cannot read"),
        (
            "page.html",
            "{% macro page_of(page) %}<img src='../secret.png'>{% endmacro %}",
            "only files beside",
        ),
        (
            "page.html",
            "{% macro page_of(page) %}<link rel=attachment href='../secret.png'>{% endmacro %}",
            "only files beside",
        ),
        (
            "page.html",
            "{% macro page_of(page) %}{{ asset('../secret.png') }}{% endmacro %}",
            "only files beside",
        ),
        (
            "page.html",
            "{% macro page_of(page) %}\n{{ page.__class__.__mro__ }}{% endmacro %}",
            "page.html, line 2.*unsafe",
        ),
        ("page.html", "{% macro %}", "page.html, line 1"),
        ("pgae.html", "", "Did you mean 'page.html'"),
    ],
)
def test_own_styles_reach_nothing_else(pango, folder, file, text, message):
    (folder / "look").mkdir()
    (folder / "secret.png").write_bytes(printkit.chase().render("png", dpi=30))
    (folder / "look" / file).write_text(text)
    with pytest.raises(PrintkitError, match=message):
        SHEET.render(**({"css": f"look/{file}"} if file.endswith("css") else {"templates": "look"}))


@pytest.mark.parametrize(
    "sheet", [printkit.scoresheet("dathomir"), printkit.solo("blue", seed="A")], ids=repr
)
def test_a_sheet_that_overflows_runs_on_to_a_printable_page(pango, folder, sheet):
    (folder / "big.css").write_text(".body { font-size: 13pt } .small { font-size: 10.5pt }")
    pdf = sheet.render(css="big.css")
    assert reading.letters(reading.text(pdf)) == reading.letters(reading.text(sheet.render()))
    assert not any(map(reading.overlaps, reading.pages(pdf)))
    assert reading.ink_box(pdf, 1)[1] >= 19 * reading.MM - 0.5


def test_css_that_overflows_a_card_is_refused(pango, folder):
    (folder / "big.css").write_text(".body { font-size: 30pt }")
    segment = printkit.read_track("harbor-loop").segments[0]
    card = printkit.cards(printkit.Track("T", (segment,)), reference=False)
    with pytest.raises(PrintkitError, match="overflow"):
        card.render(css="big.css")


WITHOUT_PANGO = """
import cffi
def dlopen(self, name, *flags):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = dlopen
from printkit.cli import main
main()
"""


def test_without_pango_the_rest_works_and_the_message_has_the_install_line():
    def run(*words):
        return subprocess.run([sys.executable, "-c", WITHOUT_PANGO, *words], capture_output=True)

    for words in ("chase -o a.html", "cards --tagged --fillable -o a.pdf"):
        assert run(*words.split()).returncode == 0
    refused = run("chase", "--engine", "weasyprint", "-o", "-")
    assert (refused.returncode, refused.stdout) == (2, b"")
    assert b"--engine weasyprint needs the Pango library" in refused.stderr
    assert any(
        tool in refused.stderr for tool in (b"apt install libpango", b"brew install", b"pacman -S")
    )
