"""Tagged PDF, read back as a screen reader and a validator would."""

from io import BytesIO

import pikepdf
import pytest
from PIL import ImageChops

import printkit
from printkit import Garage
from printkit.document.drawing.marks import Rect
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Drawing, Text, Ticks
from printkit.document.pages import Sheet
from tests import placing, reading, tags
from tests.document import bench
from tests.zines import zine

PRINTABLES = reading.every_printable()
PLANS = {
    "up": (printkit.chase(), {"up": 2, "copies": 2}),
    "duplex": (printkit.cards("harbor-loop", backs="long-edge", reference=False), {}),
    "bleed": (printkit.zine("harbor-loop", layout="pages", bleed="3mm", seed="A"), {}),
}
# Rounding may move ink by a pixel, which changes a patch of 8 by 8 by less than this.
SAME_INK = 40


def printed(*blocks):
    return printkit.Printable(Job("A <b> & c", "a", Sheet("A", blocks, ruled=False).fit))


def markdown(folder, source):
    (folder / "a.md").write_text(source)
    page = '[[page]]\nkind = "text"\nfile = "a.md"\ntitle = "Top"'
    (folder / "z.toml").write_text(f'title = "Z"\ncovers = false\n{page}')
    pdf = printkit.zine("z.toml", layout="pages").render(tagged=True)
    assert tags.broken_rules(pdf) == set()
    return tags.tree(pdf).nodes[0]


def attributes(pdf, role, name):
    with pikepdf.open(BytesIO(pdf)) as file:
        elements = (each for each in file.objects if isinstance(each, pikepdf.Dictionary))
        return [str(each.A[name]) for each in elements if each.get("/S") == role]


def check_looks_alike(tagged, plain):
    assert reading.sizes(tagged) == reading.sizes(plain)
    assert reading.bookmarks(tagged) == reading.bookmarks(plain)
    for at in {0, len(reading.sizes(plain)) - 1}:
        words = placing.words(tagged, at), placing.words(plain, at)
        assert placing.unmatched(*words, within=0.05) == ([], [])
        pictures = (reading.picture(each, at).reduce(8) for each in (tagged, plain))
        assert ImageChops.difference(*pictures).convert("L").getextrema()[1] < SAME_INK


@pytest.mark.parametrize("name", PRINTABLES)
def test_every_printable_keeps_to_pdf_ua_and_looks_the_same(name):
    pdf = PRINTABLES[name].render(tagged=True)
    assert tags.broken_rules(pdf) == set()
    check_looks_alike(pdf, reading.rendered(name))


@pytest.mark.parametrize("name", PLANS)
def test_pages_in_slots_are_tagged_too(name):
    printable, options = PLANS[name]
    pdf = printable.render(tagged=True, **options)
    assert tags.broken_rules(pdf) == set()
    check_looks_alike(pdf, printable.render(**options))


@pytest.mark.parametrize("name", ["ledger", "any garage", "racelog", "chase"])
def test_fields_keep_to_pdf_ua(name):
    assert tags.broken_rules(PRINTABLES[name].render(tagged=True, fillable=True, up=2)) == set()


def test_other_scripts_keep_to_pdf_ua(other_scripts):
    course = printkit.custom_course("峠 🏁 אב لا कि", turns=2)
    pdf = printkit.scoresheet(course).render(tagged=True, lang="ja")
    assert tags.broken_rules(pdf) == set()
    with pikepdf.open(BytesIO(pdf)) as file:
        assert file.Root.Lang == "ja"


def test_a_table_has_heads_for_its_columns_and_rows():
    pdf = printed(bench.table(2)).render(tagged=True)
    rows = [[(cell.role, cell.words) for cell in row.nodes] for row in tags.tree(pdf).all("TR")]
    assert rows == [
        [("TH", "A"), ("TH", "B")],
        [("TH", "a1"), ("TD", "b1")],
        [("TH", "a2"), ("TD", "b2")],
    ]
    assert sorted(attributes(pdf, "/TH", "/Scope")) == ["/Column", "/Column", "/Row", "/Row"]
    with pikepdf.open(BytesIO(pdf)) as file:
        assert file.open_metadata()["dc:title"] == "A <b> & c"


def _square(width, height, look):
    yield Rect(0, 0, height, height)


def test_ornament_is_passed_over_and_pictures_and_ticks_are_described():
    blocks = (Drawing("", _square, 9), Drawing("A square", _square, 9), Text("7", ornament=True))
    ticks = Ticks(key="no"), Ticks(ticked=True, key="yes")
    pip = Ticks(label="Speed", ring=True, ticked=True, key="pip")
    tree = tags.tree(printed(*blocks, *ticks, pip, Text("Read me")).render(tagged=True))
    assert [figure.alt for figure in tree.all("Figure")] == ["A square", "Ticked", "Speed: Ticked"]
    assert tree.words == "Read me"


def test_each_field_follows_its_label():
    blocks = (bench.blank("Pilot", shape="line"), bench.ticks("Won"), Text("End"))
    tree = tags.tree(printed(*blocks).render(tagged=True, fillable=True))
    found = [(each.role, each.alt or each.words.title()) for each in tree.all("P|Form")]
    assert found == [("P", "Pilot"), ("Form", "Pilot"), ("P", "Won"), ("Form", "Won"), ("P", "End")]


def test_headings_skip_no_level(folder):
    page = markdown(folder, "### a\n\n###### b\n\n### c\n\n# d\n\n#### e\n\nWords")
    assert [(each.role, each.words) for each in page.all(r"H\d")] == [
        *(("H1", "Top"), ("H2", "a"), ("H3", "b"), ("H2", "c"), ("H1", "d"), ("H2", "e"))
    ]
    assert page.words.endswith("e Words"), "the page number is not read"


def test_lists_nest_and_keep_their_paragraphs(folder):
    page = markdown(folder, "- a\n  1. b\n  2. c\n\n  more\n- d\n\nafter\n\n- e")
    assert [[item.words for item in each.nodes] for each in page.all("L")] == [
        ["• a 1. b 2. c more", "• d"],
        ["1. b", "2. c"],
        ["• e"],
    ]


def test_tags_and_fields_repeat_byte_for_byte_and_stay_small():
    run = printkit.solo("tibana", seed="A", count=20, garage=Garage("Ana"))
    pdf = run.render(tagged=True, fillable=True)
    assert pdf == run.render(tagged=True, fillable=True)
    with pikepdf.open(BytesIO(pdf)) as file:
        file.save(loose := BytesIO(), object_stream_mode=pikepdf.ObjectStreamMode.disable)
    assert len(pdf) < len(loose.getvalue()) / 3


def test_a_list_says_how_it_is_numbered_and_ends_at_a_table_that_has_a_summary():
    one, two = (Text("Item", marker=marker) for marker in ("1.", "2."))
    pdf = printed(one, bench.table(1), two, Text("Item", marker="•")).render(tagged=True)
    assert [each.role for each in tags.tree(pdf).nodes[0].nodes] == ["L", "Table", "L", "L"]
    assert attributes(pdf, "/L", "/ListNumbering") == ["/Decimal", "/Decimal", "/Disc"]
    assert attributes(pdf, "/Table", "/Summary") == ["Bench"]


def test_a_quotation_and_code_are_named_as_such_but_a_boxed_note_is_no_quotation(folder):
    page = markdown(folder, "> said\n\n> [!tip]\n> boxed\n\n```\ntyped\n```")
    found = [(each.role, each.words) for each in page.all("BlockQuote|Code")]
    assert found == [("BlockQuote", "said"), ("Code", "typed")]


def test_an_authors_name_stays_text_in_the_metadata():
    issue = zine('kind = "notes"', head='title = "Z"\nauthor = "Ann & <Bo>"')
    with pikepdf.open(BytesIO(issue.render(tagged=True))) as file:
        assert file.open_metadata()["dc:creator"] == ["Ann & <Bo>"]
