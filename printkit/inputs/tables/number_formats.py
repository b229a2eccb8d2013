"""What an XLSX cell shows under its number format. None stands for a format that is not known.

The file holds only the value and the format's code. Codes whose look depends on the reader's
language, such as month names, count as not known.
"""

import re
from datetime import date, time
from decimal import ROUND_HALF_UP, Decimal

from printkit.declare.fields import general

_LITERAL = r'(?:"[^"]*"|\\.|_.|\[[A-Za-z]+\]|[-+$€£¥() %])*'
_NUMBER = re.compile(
    rf"(?P<before>{_LITERAL})(?P<whole>[#,]*0*)(?<!,)(?:\.(?P<decimals>0+))?(?P<after>{_LITERAL})"
)
_DATE_PART = re.compile(r"y+|m+|d+|h+|s+|.")
_DATE_MARKS = "-/.:, "
_SHORT_DATE = "mm-dd-yy"  # The code of the one format that follows the computer's settings.


def _literal(code: str) -> str:
    without_padding_or_color = re.sub(r'("[^"]*"|\\.)|_.|\[[A-Za-z]+\]', r"\1", code)
    return re.sub(r'"([^"]*)"|\\(.)', r"\1\2", without_padding_or_color)


def shown_number(number: float, code: str) -> str | None:
    if code.casefold() in ("general", "@"):
        return general(number)
    # Up to three sections: for positive numbers, for negative ones and for zero.
    sections = code.split(";")
    section, sign = sections[0], ""
    if number < 0 and len(sections) > 1:
        section = sections[1]
    elif number < 0:
        sign = "-"
    elif number == 0 and len(sections) > 2:
        section = sections[2]
    match = _NUMBER.fullmatch(section)
    if not match or not match["whole"]:
        return None

    value = Decimal(general(abs(number)))
    if "%" in re.sub(r'"[^"]*"|\\.', "", section):
        value *= 100
    places = len(match["decimals"] or "")
    rounded = value.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    thousands = "," if "," in match["whole"] else ""
    whole, point, decimals = f"{rounded:{thousands}.{places}f}".partition(".")
    digits = whole.zfill(match["whole"].count("0")) + point + decimals
    return sign + _literal(match["before"]) + digits + _literal(match["after"])


def shown_date(moment: date | time, code: str) -> str | None:
    if code == _SHORT_DATE:
        return None
    parts = _DATE_PART.findall(code.casefold().removesuffix(";@").replace("\\", ""))
    shown = ""
    for at, part in enumerate(parts):
        if part in _DATE_MARKS:
            shown += part
            continue
        # "m" means minutes beside a colon, and the month elsewhere.
        in_a_time = ":" in parts[max(at - 1, 0) : at + 2]
        units = {"y": "year", "m": "minute" if in_a_time else "month", "d": "day"}
        units |= {"h": "hour", "s": "second"}
        value = getattr(moment, units.get(part[0], ""), None)
        if value is None or (len(part) > 2 and part != "yyyy"):
            return None
        shown += str(value % 100 if part == "yy" else value).zfill(len(part))
    return shown
