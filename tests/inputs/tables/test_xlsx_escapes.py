"""The escapes in which some programs write an XLSX file's letters."""

from openpyxl import Workbook

import printkit
from tests import reading


def test_two_escapes_make_one_emoji():
    book = Workbook()
    book.active.append(["name", "skill"])
    book.active.append(["Rex _xD83C__xDFC1_ _x00E9_", "5D"])
    book.save("riders.xlsx")
    assert "Rex 🏁 é" in reading.text(printkit.riders("riders.xlsx").render())
