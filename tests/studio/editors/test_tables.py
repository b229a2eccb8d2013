"""Spreadsheets through a grid's values and back."""

import codecs
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.inputs.players import read_players
from printkit.inputs.riders import read_riders
from printkit.studio.editors.kinds import KINDS
from printkit.studio.editors.open_files import open_file

pytestmark = pytest.mark.filterwarnings("ignore::printkit.errors.PrintkitWarning")

RIDERS = (
    "Club night;;;\r\n"
    "\r\n"
    'Rider Name; "SKILL";Owes;Is NPC\r\n'
    "---;---;---;---\r\n"
    '"Ana";9D;=SUM(1);X\r\n'
    'Bo;8D;"two\r\nlines"\r\n'
    "\r\n"
    "Cy; 7D;;no"
)


def edited(kind, data, change):
    part = open_file(KINDS[kind], Path("file.csv"), data)
    values = deepcopy(part.values)
    change(values)
    Path("file.csv").write_bytes(part.write(values)[0])
    return Path("file.csv").read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_change_touches_only_its_cell(encoding):
    def change(values):
        values["rows"][0]["skill"] = "10D"
        values["rows"][1]["npc"] = "true"
        values["rows"].append({})

    data = RIDERS.encode(encoding)
    assert edited("riders", data, lambda values: None) == data
    expected = RIDERS.replace("9D", "10D").replace('lines"', 'lines";yes')
    assert edited("riders", data, change) == expected.encode(encoding)


def test_rows_come_and_go_and_a_column_is_added_once_it_is_used():
    def change(values):
        del values["rows"][1]
        values["rows"].append({"name": "Di; Jr", "skill": "6D", "team": "Red", "speed": ""})

    assert edited("riders", RIDERS.encode(), change).decode().splitlines() == [
        "Club night;;;",
        "",
        'Rider Name; "SKILL";Owes;Is NPC;team',
        "---;---;---;---",
        '"Ana";9D;=SUM(1);X;',
        "Cy; 7D;;no;",
        '"Di; Jr";6D;;;Red',
    ]
    assert [rider.team for rider in read_riders("file.csv")] == ["", "", "Red"]


@given(st.sampled_from(",;\t|"), st.text('ab=+-@ ",;|\t', min_size=1).filter(str.strip))
def test_whatever_is_typed_is_read_and_is_no_formula(separator, typed):
    data = f"pod{separator}pilot\nOld{separator}Ana\n".encode()
    saved = edited("players", data, lambda values: values["rows"][0].update(pod=typed))
    assert read_players("file.csv")[0].pod == " ".join(typed.split())
    cell = saved.decode().split("\n")[1].removeprefix('"')
    assert cell[0] not in "=@" and not cell.startswith(("+a", "-a", "+=", "-="))


def test_a_misspelt_head_can_be_mended():
    def change(values):
        (key,) = values["heads"]
        values["heads"][key] = "credits"

    edited("players", b"pilot,credts\nAna,5\n", change)
    assert read_players("file.csv")[0].credits == 5


def test_a_workbooks_copy_reads_as_the_workbook_does():
    from xlsxwriter import Workbook

    with Workbook("club.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Pilot", "Credits", "Own"])
        sheet.write_string(1, 0, "=Ana")
        sheet.write_number(1, 1, 1200, book.add_format({"num_format": '#,##0 "cr"'}))
        sheet.write_string(1, 2, "kept, too")
    part = open_file(KINDS["players"], Path("club.xlsx"), Path("club.xlsx").read_bytes())
    Path("club.csv").write_bytes(part.table.as_csv())
    assert read_players("club.csv") == read_players("club.xlsx")
    expected = b'Pilot,Credits,Own\r\n =Ana,1200,"kept, too"\r\n'
    assert Path("club.csv").read_bytes() == codecs.BOM_UTF8 + expected
