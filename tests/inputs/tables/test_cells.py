"""A workbook's cells print as they show, or a message names them."""

import zipfile
from datetime import date, time

import openpyxl
import pytest
import xlsxwriter

import printkit
from printkit import Garage, PrintkitError, PrintkitWarning
from tests import reading

NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "style", "table", "text")
)
CALC = 'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'


def xlsx(head, value, code="General"):
    """A players file with one cell under test, at B2."""
    book = openpyxl.Workbook()
    book.active.append(["pilot", head])
    book.active.append(["Ann", value])
    book.active["B2"].number_format = code
    book.save("p.xlsx")
    return "p.xlsx"


def cell(text="", attributes=""):
    return (
        f"<table:table-cell {attributes}>{text and f'<text:p>{text}</text:p>'}</table:table-cell>"
    )


def ods(head, under_test):
    padding = cell(attributes='table:number-columns-repeated="16382"')
    rows = [cell("pilot") + cell(head), cell("Ann") + under_test + padding]
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1048574">{padding}</table:table-row>'
    with zipfile.ZipFile("p.ods", "w") as archive:
        archive.writestr(
            "content.xml",
            f"<office:document-content {NAMESPACES} {CALC}>"
            f"<table:table>{body}</table:table></office:document-content>",
        )
    return "p.ods"


def assert_names_the_cell(path, words):
    with pytest.raises(PrintkitError, match=rf"row 2, column B \(\w+\): .*{words}"):
        printkit.read_players(path)


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.25, "0%", "25%"),
        (0.1255, "0.0%", "12.6%"),
        (7, "000", "007"),
        (2.5, "0", "3"),
        (-1234.5, "#,##0.00", "-1,234.50"),
        (-5, "#,##0_);[Red](#,##0)", "(5)"),
        (5, "+0;-0;0", "+5"),
        (5, '"Mk "0', "Mk 5"),
        (0.1 + 0.2, "General", "0.3"),
        (True, "General", "TRUE"),
        (date(2026, 3, 4), "m/d", "3/4"),
        (date(2026, 3, 4), r"dd\.mm\.yy;@", "04.03.26"),
        (time(1, 5), "h:mm", "1:05"),
    ],
)
def test_an_xlsx_cell_reads_as_it_shows(value, code, shown):
    assert printkit.read_players(xlsx("pod", value, code)) == [Garage("Ann", shown)]


@pytest.mark.parametrize(
    ("head", "value", "code", "words"),
    [
        ("pod", date(2026, 3, 4), "d-mmm", "a date"),
        ("pod", date(2026, 3, 4), "mm-dd-yy", "a date"),
        ("pod", 0.75, "# ?/?", "number format"),
        ("pod", '=A2&" II"', "General", "never been worked out"),
        ("pod", "#N/A", "General", "error"),
        ("pod", 1e300, "[h]:mm", "error"),
        ("pod", 1e20, "h:mm", "error"),
        ("credits", 1.125, "General", "not a whole number"),
        ("credits", 1.125, "0", "not a whole number"),
        ("credits", 1, "0%", "not a whole number"),
    ],
)
def test_an_xlsx_cell_that_cannot_be_read_is_named(head, value, code, words):
    assert_names_the_cell(xlsx(head, value, code), words)


@pytest.mark.parametrize("code", ["General", "0.000", '_("$"* #,##0.00_)'])
def test_a_number_is_read_by_its_value(code):
    assert printkit.read_players(xlsx("credits", 110, code))[0].credits == 110


def test_the_noise_of_a_sum_is_no_fraction():
    path = ods("credits", cell("110", 'office:value="110.00000000000001"'))
    assert printkit.read_players(path)[0].credits == 110


def test_a_formula_gives_its_result_but_not_a_stand_in():
    for result in (35, 0):
        with xlsxwriter.Workbook(f"{result}.xlsx") as book:
            sheet = book.add_worksheet()
            sheet.write_column(0, 0, ["pilot", "Ann"])
            sheet.write(0, 1, "credits")
            sheet.write_formula(1, 1, "=30+5", None, result)
    assert printkit.read_players("35.xlsx")[0].credits == 35
    assert_names_the_cell("0.xlsx", "never been worked out")


@pytest.mark.parametrize(
    ("under_test", "shown"),
    [
        (cell("25%", 'office:value="0.25"'), "25%"),
        (cell("3/4", 'office:date-value="2026-03-04"'), "3/4"),
        (cell("", 'office:value="7"'), "7"),
        (cell("Sand<text:s/><text:span>Fl</text:span>ea"), "Sand Flea"),
    ],
)
def test_an_ods_cell_prints_as_it_shows(under_test, shown):
    garages = printkit.read_players(ods("pod", under_test))
    assert garages == [Garage("Ann", shown)]
    assert shown in reading.text(printkit.ledger(garage=garages).render())


@pytest.mark.parametrize(
    ("head", "under_test", "words"),
    [
        ("pod", cell("#WERT!", 'office:string-value="" calcext:value-type="error"'), "error"),
        ("credits", cell("#DIV/0!", 'office:value="0"'), "error"),
        ("pod", cell("", 'table:formula="of:=1+1"'), "never been worked out"),
        ("credits", cell("1,125", 'office:value="1.125"'), "not a whole number"),
    ],
)
def test_an_ods_cell_that_cannot_be_read_is_named(head, under_test, words):
    assert_names_the_cell(ods(head, under_test), words)


def test_other_sheets_that_hold_a_table_are_named():
    with xlsxwriter.Workbook("p.xlsx") as book:
        book.add_worksheet("Read me").write(0, 0, "Welcome")
        book.add_worksheet("Monday").write_column(0, 0, ["pilot", "Ann"])
        book.add_worksheet("Friday").write_column(0, 0, ["pilot", "Bob"])
    with pytest.warns(PrintkitWarning, match=r"only sheet 'Monday' was read, and not 'Friday'\.$"):
        assert printkit.read_players("p.xlsx") == [Garage("Ann")]


def test_a_head_merged_over_columns_heads_them_all_and_a_merged_row_is_no_pilot():
    for name, heading in (("plain.xlsx", ""), ("grouped.xlsx", "Juniors")):
        with xlsxwriter.Workbook(name) as book:
            sheet = book.add_worksheet()
            sheet.write(0, 0, "pilot")
            sheet.merge_range("B1:C1", "Upgrades")
            sheet.merge_range("A2:C2", heading)
            sheet.write_row(2, 0, ["Ann", "speed", "decal"])
    assert printkit.read_players("plain.xlsx") == [Garage("Ann", upgrades=["speed", "decal"])]
    with pytest.raises(PrintkitError, match="row 2: 'Juniors' stands alone"):
        printkit.read_players("grouped.xlsx")


def test_a_strict_workbook_with_other_names_and_no_styles():
    with (
        zipfile.ZipFile(xlsx("credits", 35)) as usual,
        zipfile.ZipFile("strict.xlsx", "w") as strict,
    ):
        for name in set(usual.namelist()) - {"xl/styles.xml"}:
            xml = usual.read(name).replace(
                b"schemas.openxmlformats.org/spreadsheetml/2006",
                b"purl.oclc.org/ooxml/spreadsheetml",
            )
            strict.writestr(name.title(), xml)
    assert printkit.read_players("strict.xlsx") == [Garage("Ann", credits=35)]
