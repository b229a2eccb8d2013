"""Fillable PDF, filled in as a viewer would."""

import ctypes
import re
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from pypdfium2 import raw

import printkit
from printkit import Garage, PrintkitError, PrintkitWarning, art
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Blank, Column, Option, Stack, Table, Text, Ticks
from printkit.document.pages import Sheet
from printkit.document.theme import CODE
from tests import forms, reading

OPTIONS = (Option("a", "A"), Option("b", "B"))
BLOCKS = (
    Blank("Name", shape="line", key="name"),
    Blank("Other", shape="line", key="other"),
    Blank("Notes", shape="ruled", lines=3, key="notes"),
    Ticks(OPTIONS, "Squares", one_of=True, key="square"),
    Ticks(OPTIONS, "Rings", ring=True, one_of=True, key="ring"),
)


def fillable(*blocks, **options):
    job = Job("A", "a", Sheet("A", [Stack(blocks)], ruled=False, key="s").fit)
    return printkit.Printable(job).render(fillable=True, paper="105x148mm", **options)


def filled_in(pdf, *entries):
    """Clicks each field in PDFium, which is Chromium's viewer, types in it, and saves the file."""
    places = forms.rectangles(pdf)
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    page, form = document[0], document.formenv
    for name, words in entries:
        left, bottom, right, top = places[name]
        middle = (left + right) / 2, (bottom + top) / 2
        raw.FORM_OnMouseMove(form, page, 0, *middle)
        raw.FORM_OnLButtonDown(form, page, 0, *middle)
        raw.FORM_OnLButtonUp(form, page, 0, *middle)
        if words:
            typed = ctypes.create_string_buffer(f"{words}\0".encode("utf-16-le"))
            raw.FORM_ReplaceSelection(form, page, ctypes.cast(typed, raw.FPDF_WIDESTRING))
    raw.FORM_ForceToKillFocus(form)
    document.save(saved := BytesIO())
    document.close()
    return saved.getvalue()


def flattened(pdf):
    with pikepdf.open(BytesIO(pdf)) as form:
        form.flatten_annotations()
        form.save(flat := BytesIO())
    return flat.getvalue()


def test_two_ledgers_keep_their_own_values():
    pdf = printkit.ledger(garage=[Garage("Гонка", upgrades=["speed"]), Garage()]).render(
        fillable=True
    )
    blank = printkit.ledger().render(fillable=True)
    with pikepdf.open(BytesIO(pdf)) as form:
        fields = list(form.Root.AcroForm.Fields)
        assert len({str(field.T) for field in fields}) == len(fields) > 200
        assert all(int(each.F) & 4 for page in form.pages for each in page.Annots)
    filled = {name: value for name, value in forms.values(pdf).items() if value not in ("", "/Off")}
    assert list(filled.values()) == ["Гонка", "/Yes"]
    assert all(forms.drawn_in(pdf, blank, forms.rectangles(pdf)[name]) for name in filled)


@pytest.mark.parametrize("name", ["ledger", "any garage", "racelog", "chase"])
def test_tooltips_are_the_labels_of_the_html(name):
    inputs = reading.blanks(reading.rendered(name, "html"))
    with pikepdf.open(BytesIO(reading.every_printable()[name].render(fillable=True))) as form:
        annotations = [each for page in form.pages for each in page.get("/Annots", [])]
        tooltips = [str(each.TU) for each in annotations if each.Subtype == "/Widget"]
    assert tooltips == [each.get("aria-label") for each in inputs]


@pytest.mark.parametrize("tagged", [False, True])
def test_a_prefilled_value_is_in_its_field_and_not_under_it(tagged):
    def sheet(value, ticked):
        blocks = Blank("Name", value, "line", key="name"), Ticks(ticked=ticked, key="tick")
        return fillable(*blocks, tagged=tagged)

    pdf, blank = sheet("Ana", True), sheet("", False)
    assert "Ana" not in reading.text(pdf)
    changed = filled_in(pdf, ("s/name", "!"), ("s/tick", ""))
    assert forms.values(changed) == {"s/name": "Ana!", "s/tick": "/Off"}
    assert forms.drawn_in(pdf, blank, forms.rectangles(pdf)["s/tick"])
    assert not forms.drawn_in(changed, blank, forms.rectangles(pdf)["s/tick"])


def test_a_prefilled_value_in_another_script_shows_and_stays_a_field(other_scripts, poppler):
    pdf, blank = (fillable(Blank("Name", each, "line", key="name")) for each in ("峠 अ 🏁", ""))
    assert forms.values(pdf) == {"s/name": "峠 अ 🏁"}
    assert "峠 अ 🏁" in reading.text(flattened(pdf))
    for viewer in (reading.picture, poppler):
        assert forms.drawn_in(pdf, blank, forms.rectangles(pdf)["s/name"], viewer)


TYPED = {"s/name": "Zoë Işık Nguyễn", "s/other": "Гонщик Ωμέγα"}


@pytest.fixture(params=["reportlab", "weasyprint"])
def engine(request):
    if request.param == "weasyprint":
        request.getfixturevalue("pango")
    return request.param


def as_a_zine_page(pdf):
    Path("own.pdf").write_bytes(pdf)
    entry = '[[page]]\nkind = "pdf"\nfile = "own.pdf"'
    Path("z.toml").write_text(f'title = "T"\ncovers = false\n{entry}')
    return printkit.zine("z.toml", layout="pages")


def test_what_is_typed_is_saved_and_shows_in_the_themes_font(engine):
    typed = filled_in(fillable(*BLOCKS, engine=engine), *TYPED.items())
    assert forms.values(typed).items() >= TYPED.items()
    (page,) = reading.pages(flattened(typed))
    assert all(words in "".join(char["text"] for char in page.chars) for words in TYPED.values())
    fonts = {char["fontname"] for char in page.chars if char["text"] in "ZëşıễГΩ"}
    assert len(fonts) == 1


@pytest.mark.filterwarnings("error::printkit.PrintkitWarning")
def test_a_filled_in_file_is_a_page_of_a_zine(engine):
    zine = as_a_zine_page(filled_in(fillable(*BLOCKS, engine=engine), *TYPED.items()))
    assert all(words in reading.soup(zine.render("html")).img["alt"] for words in TYPED.values())


def test_a_value_that_the_viewer_could_not_draw_is_named():
    with pytest.warns(PrintkitWarning, match="漢字.*does not show all of it"):
        as_a_zine_page(filled_in(fillable(*BLOCKS), ("s/name", "Ana 漢字")))


def test_in_a_language_of_another_script_the_viewer_may_take_its_own_font():
    typed = filled_in(fillable(*BLOCKS, lang="he"), ("s/name", "שלום"))
    with pikepdf.open(BytesIO(typed)) as form:
        look = form.Root.AcroForm.Fields[0].AP.N
        used = re.findall(r"(/\S+) \S+ Tf", look.read_bytes().decode("latin-1"))
        assert any("Plex" not in str(look.Resources.Font[name].get("/BaseFont")) for name in used)


def test_every_font_that_a_field_names_is_in_the_form(engine):
    with pikepdf.open(BytesIO(fillable(*BLOCKS, engine=engine))) as form:
        looks = " ".join(str(widget.DA) for widget in form.pages[0].Annots)
        named = set(re.findall(r"(/\S+) \S+ Tf", looks))
        assert "/ZaDb" in named and named <= set(form.Root.AcroForm.DR.Font.keys())


def test_files_of_one_title_have_ids_of_their_own(engine):
    def own_id(*blocks):
        with pikepdf.open(BytesIO(fillable(*blocks, engine=engine))) as pdf:
            return bytes(pdf.trailer.ID[0])

    assert own_id(*BLOCKS) == own_id(*BLOCKS) != own_id(*BLOCKS[:2])


@pytest.mark.parametrize("letter", "ŁΩї")
def test_poppler_draws_what_is_typed(poppler, letter):
    blank = fillable(*BLOCKS)
    with pikepdf.open(BytesIO(blank)) as form:
        form.Root.AcroForm.Fields[0].V = letter
        form.save(typed := BytesIO())
    places = forms.rectangles(blank)
    assert forms.drawn_in(typed.getvalue(), blank, places["s/name"], poppler)
    assert not forms.drawn_in(typed.getvalue(), blank, places["s/other"], poppler)


@pytest.mark.parametrize(("name", "count", "lines"), [("s/name", 14, 1), ("s/notes", 50, 3)])
def test_a_long_entry_shrinks_or_wraps_to_stay_in_its_field(name, count, lines):
    blank = fillable(*BLOCKS)
    (page,) = reading.pages(flattened(filled_in(blank, (name, " ".join(["zigzag"] * count)))))
    left, bottom, right, top = forms.rectangles(blank)[name]
    letters = [char for char in page.chars if char["text"] == "z"]
    assert len(letters) == 2 * count
    assert all(left - 1 <= char["x0"] < char["x1"] <= right + 1 for char in letters)
    assert all(bottom - 1 <= char["y0"] < char["y1"] <= top + 1 for char in letters)
    assert len({round(char["y0"]) for char in letters}) >= lines


def test_an_entry_wraps_in_all_the_height_of_its_row():
    columns = (Column("#", ("1",)), Column("Story", (Blank(),), key="story"))
    blank = fillable(Stack((Table("Turns", columns, grow=1),), height=80))
    _, bottom, _, top = forms.rectangles(blank)["s/1/story"]
    (page,) = reading.pages(flattened(filled_in(blank, ("s/1/story", "zigzag " * 9))))
    assert top - bottom > 60
    assert len({round(char["y0"]) for char in page.chars if char["text"] == "z"}) > 1


def test_a_choice_holds_one_option_and_its_mark_suits_the_shape():
    blank = fillable(*BLOCKS)
    clicks = [(name, "") for name in ("s/square=a", "s/square=b", "s/ring=b", "s/ring=a")]
    pdf = filled_in(blank, *clicks)
    assert [forms.values(pdf)[name] for name in ("s/square", "s/ring")] == ["/b", "/a"]
    places = forms.rectangles(pdf)
    assert not forms.drawn_in(pdf, blank, places["s/square=a"])
    (page,), (bare,) = reading.pages(flattened(pdf)), reading.pages(blank)
    tick, ring = page.curves[len(bare.curves) :]
    assert [step[0] for step in tick["path"]] == ["m", "l", "l"]
    assert [step[0] for step in ring["path"]].count("c") == 4


def test_a_code_is_marked_along_the_shape_that_is_around_it():
    outline = art.code_outline(5, CODE)
    codes = Column("Code", ("K7",), style=CODE, reveals=("+1",), key="a", outline=outline)
    blank = fillable(Table("Turns", (Column("#", ("1\n2",)), codes), write_in=True))
    (page,) = reading.pages(flattened(filled_in(blank, ("s/1/pick=a", ""))))
    printed, mark = page.curves
    assert mark["linewidth"] > printed["linewidth"]
    assert mark["pts"] == [pytest.approx(point, abs=0.05) for point in printed["pts"]]


def test_mono_fields_use_black_ink_alone():
    pdf = fillable(*BLOCKS, Blank("A", "B", key="a"), mono=True)
    with pikepdf.open(BytesIO(pdf)) as form:
        codes = [bytes(each.DA) for each in form.pages[0].Annots]
        streams = [each for each in form.objects if isinstance(each, pikepdf.Stream)]
        codes += [each.read_bytes() for each in streams if each.get("/Subtype") == "/Form"]
    operators = {word.lower() for code in codes for word in code.split()}
    assert b"g" in operators
    assert b"rg" not in operators


def test_pages_with_no_blanks_are_refused():
    with pytest.raises(PrintkitError, match="nothing to fill in"):
        fillable(Text("Words"))


def test_a_fillable_file_is_replaced_only_by_force(folder):
    (path,) = printkit.ledger().save("game.pdf", fillable=True)
    saved = path.read_bytes()
    with pytest.raises(PrintkitError, match="force=True"):
        printkit.chase().save(path)
    assert path.read_bytes() == saved
    printkit.chase().save(path, force=True)
    assert path.read_bytes() != saved


def test_a_ring_that_is_marked_already_is_the_fields_value_and_can_be_moved():
    def rings(marked):
        options = Option("a", "A", marked=marked), Option("b", "B")
        return fillable(Ticks(options, "Rings", ring=True, one_of=True, key="ring"))

    pdf, blank = rings(marked=True), rings(marked=False)
    first = forms.rectangles(pdf)["s/ring=a"]
    assert forms.values(pdf) == {"s/ring": "/a"}
    assert forms.drawn_in(pdf, blank, first)
    click = ("s/ring=b", "")
    assert not forms.drawn_in(filled_in(pdf, click), filled_in(blank, click), first)


def test_an_entry_starts_at_the_left_of_a_line_and_stands_in_the_middle_of_a_box():
    blank = fillable(Blank(shape="line", key="line"), Blank(shape="box", key="box"))
    (page,) = reading.pages(flattened(filled_in(blank, ("s/line", "x"), ("s/box", "y"))))
    letters, places = {char["text"]: char for char in page.chars}, forms.rectangles(blank)
    left, _, right, _ = places["s/box"]
    assert letters["x"]["x0"] == pytest.approx(places["s/line"][0], abs=3)
    assert letters["y"]["x0"] < (left + right) / 2 < letters["y"]["x1"]
