"""What the HTML templates must get right, in Chromium and in WeasyPrint."""

from io import BytesIO

import pikepdf
import pytest

import printkit
from printkit import Garage, Rider, Segment, Track
from printkit.games.d6.pool import Pool
from tests import reading

BEND, ROAD, ADD, HARD = "סיבוב", "דרך", "הוסף", "לקושי"
HEBREW = Track(
    ROAD,
    (
        Segment("Start", 5, f"{BEND} is the next bend."),
        Segment(BEND, 15, failure=(f"{ADD} 2D {HARD}!", f"3D {HARD} {ROAD}.")),
    ),
)
LEFT_EDGES = """(element, words) => words.map(word => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(word));
    const range = new Range(), at = walker.currentNode.data.indexOf(word);
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + word.length);
    return range.getBoundingClientRect().left;
})"""


def check_left_to_right(page, text, words):
    edges = page.locator("p, li, h2", has_text=text).first.evaluate(LEFT_EDGES, words)
    assert [word for _, word in sorted(zip(edges, words, strict=True))] == words


def test_each_paragraph_runs_its_own_way(visit):
    page = visit(printkit.cards(HEBREW, layout="pages"))
    check_left_to_right(page, ADD, ["!", HARD, "2", "D", ADD, "1"])
    check_left_to_right(page, f"3D {HARD}", [ROAD, HARD, "3", "D", "2"])
    check_left_to_right(page, "next bend", [BEND, "is", "bend"])


def test_a_name_stays_in_its_place_in_our_lines(visit):
    riders = [Rider(ADD, Pool(7))]
    track = Track(ROAD, (Segment("Start", 5, complications=(f"Check first: {BEND}",)),))
    page = visit(printkit.cards(track, riders=riders, layout="pages"))
    check_left_to_right(page, "Swoop", [ROAD, "·", "Swoop"])
    check_left_to_right(page, "Check first:", ["first", ":", BEND])
    check_left_to_right(page, f"{ADD} 7D", [ADD, "7", "D"])
    check_left_to_right(visit(printkit.racelog(HEBREW)), BEND, ["2", BEND, "+", "15"])


def test_a_blank_runs_the_way_of_what_is_typed(visit):
    page = visit(printkit.ledger(garage=Garage(ADD)))
    page.get_by_role("textbox", name="Podracer").fill(ROAD)
    assert page.locator("textarea:dir(rtl)").count() == 2


def print_as(way, visit, printable, **options):
    if way == "html":
        return visit(printable, **options).pdf(format="A4")
    return printable.render(engine="weasyprint", **options, **{way: True})


def check_same_places(plain, printed, pattern):
    ours, theirs = reading.find(plain, pattern), reading.find(printed, pattern)
    assert ours
    for words, places in ours.items():
        assert len(theirs[words]) == len(places)
        for place in places:
            assert pytest.approx(place, abs=4) in theirs[words]


TWO_SEGMENTS = Track("Loop", (Segment("A", 5), Segment("B", 5)))
SHORT_COURSES = [printkit.custom_course(name, turns=2) for name in ("Blue", "Tibana", "Third")]
TURNED = {
    "sheets": (printkit.scoresheet(*SHORT_COURSES), {"up": 2}, "Blue|Tibana|Toucan"),
    "folded": (printkit.cards(TWO_SEGMENTS, size="a6", backs="fold"), {}, "Loop|Holocron"),
    "duplex": (printkit.cards(TWO_SEGMENTS, size="a6", backs="long-edge"), {}, "Loop|Holocron"),
}


@pytest.mark.parametrize(
    ("name", "way"),
    [*((name, "html") for name in TURNED), ("duplex", "tagged"), ("sheets", "fillable")],
)
def test_turned_pages_print_as_in_the_plain_pdf(visit, name, way):
    printable, options, pattern = TURNED[name]
    plain, printed = printable.render(**options), print_as(way, visit, printable, **options)
    assert any(place.turn for places in reading.find(plain, pattern).values() for place in places)
    assert len(reading.sizes(printed)) == len(reading.sizes(plain))
    check_same_places(plain, printed, pattern)


def test_fields_turn_with_their_sheet():
    ledger = printkit.ledger(garage=Garage("Wilhelmina"), races=5)
    with pikepdf.open(BytesIO(ledger.render(up=2, fillable=True))) as pdf:
        assert {int(field.MK.R) for field in pdf.Root.AcroForm.Fields} == {270}
        pdf.flatten_annotations()
        del pdf.pages[0].Annots
        pdf.save(flat := BytesIO())
    check_same_places(ledger.render(up=2), flat.getvalue(), "Wilhelmina")


@pytest.mark.parametrize("way", ["html", "fillable"])
def test_tick_boxes_wrap_as_in_the_plain_pdf(visit, way):
    team = [Rider(f"Long Name{n}", Pool(5), team="Home") for n in range(8)]
    log = printkit.racelog(Track("T", (Segment("S", 5),)), teams=True, riders=team)
    check_same_places(log.render(), print_as(way, visit, log), "Name7")
    sheet = printkit.scoresheet(printkit.custom_course(negatives=30))
    if way == "fillable":
        sheet = reading.excerpt(sheet, 0)
    check_same_places(sheet.render(), print_as(way, visit, sheet), r"\b12\b")


def test_an_own_template_prints_a_drawings_description_as_text(folder):
    (folder / "look/blocks").mkdir(parents=True)
    (folder / "look/blocks/drawing.html").write_text(
        "{% macro render(box, style, label) %}<q>{{ box.block.alt }}</q>{% endmacro %}"
    )
    sheet = printkit.scoresheet("tibana")
    ours = {title.text for title in reading.soup(sheet.render("html")).select("svg > title")}
    own = {each.text for each in reading.soup(sheet.render("html", templates="look")).select("q")}
    assert own - {""}
    assert own - {""} <= ours
