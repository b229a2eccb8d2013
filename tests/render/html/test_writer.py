"""The writer renders what repeats only once. Its files must be as if it did not."""

import re
import shutil

import pytest

import printkit
from printkit import Printable
from printkit.document.assets import TEMPLATES
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Blank, Column, Fold, Stack, Table, Text
from printkit.document.pages import Sheet
from printkit.document.play import Play
from printkit.play.sums import PREVIOUS, THIS
from printkit.words import language_marks
from tests import reading
from tests.play.table import enter, read

MARKUP = "R&D &amp; &quot; <b> 'a' $&"


def sheet_of(*blocks, declare=None):
    def pages(frame):
        laid = Sheet("T", blocks, key="sheet", ruled=False).flow(frame, 1)
        return [page._replace(play=lambda: Play("game", declare)) for page in laid]

    return Printable(Job("T", "t", pages))


def table(heads, **options):
    blanks = Column("Score", (Blank(kind="number"),) * len(heads), key="score")
    return Table("Scores", (Column("Name", heads), blanks), key="scores", **options)


def main_of(html):
    """A file's pages, without the stand-in fonts that a user's templates add to each family."""
    main = html.partition(b"<main")[2].partition(b"</main>")[0]
    return re.sub(rb'(font-family="[\w-]+)[^"]*', rb"\1", main)


@pytest.mark.parametrize(
    "printable",
    [
        printkit.solo("blue-milk-run", seed="A", count=3, key=True),
        printkit.rally("blue-milk-run", seed="A", count=2),
        sheet_of(Text("T"), Stack((Text("a", marker="•"),)), Stack((Text("a"),))),
        sheet_of(Text("T"), Fold("A", Text("a")), Fold("A", Text("a"), link="#page-1")),
    ],
    ids=["solo", "rally", "list", "link"],
)
def test_a_copy_of_our_template_gives_the_same_pages(folder, printable):
    # With a user's templates there are no shells, and Jinja2 compiles them in its own way.
    (folder / "look").mkdir()
    shutil.copy(TEMPLATES / "page.html", folder / "look")
    ours = main_of(printable.render("html"))
    is_the_same = ours == main_of(printable.render("html", templates="look"))
    assert ours
    assert is_the_same


def test_an_edited_template_is_compiled_again(folder):
    (folder / "look/blocks").mkdir(parents=True)
    for tag in ("q", "cite"):
        macro = f"{{% macro render(box, style, label) %}}<{tag}></{tag}>{{% endmacro %}}"
        (folder / "look/blocks/text.html").write_text(macro)
        assert reading.soup(sheet_of(Text("a")).render("html", templates="look")).select(tag)


@pytest.mark.parametrize("times", [1, 20], ids=["short", "long"])
def test_a_text_of_any_length_is_escaped(times):
    text = " ".join(["<b> &amp;"] * times)
    assert reading.soup(sheet_of(Text(text)).render("html")).select_one("main p").text == text


def test_no_mark_of_a_language_is_left():
    html = printkit.solo("blue-milk-run", seed="A").render("html", lang="he", words="de").decode()
    assert '<body lang="de">' in html
    assert not language_marks.MARK.search(html)


def test_a_packed_rows_head_stays_text(visit):
    def labels(packed):
        page = visit(sheet_of(table((MARKUP, "Bex"), packed=packed)))
        assert page.locator("tbody[data-rows]").count() == packed
        return page.locator("tbody input").evaluate_all("all => all.map(it => it.ariaLabel)")

    assert labels(packed=True) == labels(packed=False) == [f"Score, {MARKUP}", "Score, Bex"]


def doubling(column):
    def row(part):
        part.fill(f"{THIS}/score", part[f"{PREVIOUS}/{column}"] * 2)

    return lambda sums: sums.within("scores").repeat([2, 3], row)


def test_repeated_formulas_work_in_each_part(visit):
    page = visit(sheet_of(table(("A", "B", "C")), declare=doubling("score")))
    enter(page, "sheet", {"scores/1/score": 5})
    assert list(read(page, "sheet").values()) == [5, 10, 20]


def test_repeated_formulas_may_read_only_blanks_that_are_there():
    with pytest.raises(ValueError, match=r"not there: scores/\S+/typo"):
        sheet_of(table(("A", "B", "C")), declare=doubling("typo")).render("html")


def test_a_page_that_is_printed_twice_has_its_ids_once():
    html = printkit.ledger(races=2).render("html", up=2, copies=2)
    ids = [each["id"] for each in reading.soup(html).select(".anchor")]
    assert ids
    assert len(ids) == len(set(ids))
