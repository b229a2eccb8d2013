"""The names of blanks, read back from HTML and fillable PDF."""

import re
from collections import Counter
from io import BytesIO

import pikepdf
import pytest

import printkit
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Blank
from printkit.document.pages import Sheet
from printkit.document.sizes import PAPERS, Frame
from printkit.document.theme import DEFAULT
from printkit.play import keys
from tests import reading

PRINTABLES = {
    **reading.every_printable(),
    "zine": printkit.zine(seed="A"),
    "mini zine": printkit.zine(seed="A", layout="mini"),
}
# Blanks that are there only where a page breaks or has room.
BY_PAPER = re.compile(
    r"/page-\d|/carried-|/carry-over-|^chase/[2-9]|^solo.*/paint$|^racelog/segments/.*/name$"
    r"|^rally.*/stretches/\d/story$"
)


def inputs(printable, **options):
    """Each input's name, with its value if it is one option of a choice."""
    return [
        (field.get("name"), field.get("value") if field.get("type") == "radio" else "")
        for field in reading.blanks(printable.render("html", **options))
        if "unfold" not in field.classes
    ]


def form_fields(pdf):
    found = []
    with pikepdf.open(BytesIO(pdf)) as document:
        for field in document.Root.AcroForm.Fields:
            states = [state for kid in field.get("/Kids", ()) for state in kid.AP.N]
            options = [state[1:] for state in states if state != "/Off"]
            assert bool(options) == bool(field.get("/Ff", 0) & 1 << 15)
            found += [(str(field.T), option) for option in options or [""]]
    return found


def repeated(names):
    return [name for name, count in Counter(names).items() if count > 1]


@pytest.mark.parametrize("name", PRINTABLES)
def test_names_are_unique_and_the_same_on_every_paper(name):
    other_paper = "letter" if "zine" in name else "a5"
    on_a4, on_other = (inputs(PRINTABLES[name], paper=paper) for paper in ("a4", other_paper))
    assert not repeated(on_a4) + repeated(on_other)
    assert all(re.fullmatch(r"[\w#-]+(/[\w-]+)+", each) for each, _ in on_a4)
    differing = {each for each, _ in set(on_a4) ^ set(on_other) if not BY_PAPER.search(each)}
    spares = ("notes", "scoresheet-your", "faces")
    assert not {each for each in differing if not each.startswith(spares)}


@pytest.mark.parametrize("name", ["scoresheet", "ledger", "long chase", "any garage", "racelog"])
def test_names_are_unique_on_small_sheets_that_come_again(name):
    once = inputs(PRINTABLES[name], paper="105x148.5mm")
    again = inputs(PRINTABLES[name], up=4, copies=2)
    assert not repeated(again)
    assert set(once) < set(again)


def test_names_say_what_a_blank_is():
    garages = [printkit.Garage("Ann"), printkit.Garage("Bo")]
    page = reading.soup(printkit.ledger(garage=garages).render("html", copies=2))
    pilots = {field["name"]: field.text for field in page.select('[name$="/pilot"]')}
    assert pilots == {
        "ledger/pilot": "Ann",
        "ledger#2/pilot": "Bo",
        "ledger#3/pilot": "Ann",
        "ledger#4/pilot": "Bo",
    }
    score = page.select_one('[name="ledger/races/3/score"]')
    assert (score["aria-label"], score["data-kind"]) == ("Score, 3", "number")
    assert page.select_one('[name="ledger/races/3/course"]')["data-kind"] == "text"


def test_either_or_choices_share_a_name():
    def options(printable, name):
        return [option for each, option in inputs(PRINTABLES[printable]) if each == name]

    assert options("chase", "chase/1/ending") == ["caught", "escaped"]
    assert options("scoresheet", "scoresheet-blue-milk-run/turns/2/who") == ["friend", "enemy"]
    assert options("solo", "solo-blue-milk-run/turns/2/pick") == ["track", "offroad", "break"]


@pytest.mark.parametrize("name", ["scoresheet", "any garage", "racelog", "chase"])
def test_fields_of_the_layout_are_the_html_inputs(name):
    pages = keys.numbered(PRINTABLES[name].job.pages(Frame.of(PAPERS["a4"], DEFAULT)))
    fields = [(field.name, field.option) for page in pages for field in keys.fields(page)]
    assert fields == inputs(PRINTABLES[name])


def test_pdf_fields_have_the_names_of_the_html_inputs():
    solo = printkit.solo("blue-milk-run", seed="A", any_garage=True)
    fields = form_fields(solo.render(fillable=True, up=2, copies=2))
    assert sorted(fields) == sorted(inputs(solo, up=2, copies=2))


def test_a_blank_with_no_key_is_refused():
    sheet = printkit.Printable(Job("A", "a", Sheet("A", [Blank("Name", shape="line")]).fit))
    with pytest.raises(ValueError, match="needs a key"):
        sheet.render("html")
