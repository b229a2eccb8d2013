"""Reads a path element's data as lines and cubic curves.

fontTools could read all of it, but is slow to load and to run. So the few commands that most of
printkit's art uses are read here, and fontTools rewrites any other path in those.
"""

import re

from printkit.art.svg import values
from printkit.art.svg.elements import unreadable
from printkit.document.drawing.paths import CLOSE, CURVE, LINE_TO, MOVE, Path

_commands = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)").findall
_STRAY = re.compile(r"[^-+.,\s0-9eEMLHVCZSQTAmlhvczsqta]")
_FOR_FONTTOOLS = re.compile("[SQTAsqta]")
# fontTools reads 05 as two numbers, which is right only for an arc's flags.
_LEADING_ZERO = re.compile(r"[B-DF-Zb-df-z][^A-Za-z]*?(?<![\d.])0\d")
_COUNTS = {MOVE: 2, LINE_TO: 2, "H": 1, "V": 1, CURVE: 6, CLOSE: 0}
"""How many numbers each command takes."""
_PEN_STEPS = {"moveTo": MOVE, "lineTo": LINE_TO, "curveTo": CURVE, "closePath": CLOSE}


def _in_simple_commands(text: str) -> str:
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    if _LEADING_ZERO.search(text):
        raise unreadable("a path", text)
    try:
        parse_path(text, pen := RecordingPen())
    except (ArithmeticError, AttributeError, IndexError, TypeError, ValueError):
        raise unreadable("a path", text) from None
    written, start, at = [], (0.0, 0.0), (0.0, 0.0)
    for step, points in pen.value:
        if step == "qCurveTo":
            (x, y), end = points
            step, points = "curveTo", [((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (at, end)]
            points.append(end)
        values.check_range(numbers := [number for point in points for number in point])
        written += [_PEN_STEPS.get(step, ""), *map(str, numbers)]
        start = points[0] if step == "moveTo" else start
        at = points[-1] if points else start
    return " ".join(written)


def path_data(text: str) -> Path:
    """Raises SvgError for any mistake, and so leaves such a path to resvg."""
    if text in ("", "none"):
        return Path()
    if text[0] not in "Mm" or _STRAY.search(text):
        raise unreadable("a path", text)
    if _FOR_FONTTOOLS.search(text):
        text = _in_simple_commands(text)
    steps: list[str] = []
    numbers: list[float] = []
    x = y = 0.0
    start = x, y
    for letter, rest in _commands(text):
        command, given = letter.upper(), [*map(float, values.find_numbers(rest))]
        if command == CLOSE:
            if steps[-1] != CLOSE:
                steps.append(CLOSE)
            x, y = start
            continue
        count, is_relative = _COUNTS[command], letter != command
        if not given or len(given) % count:
            raise unreadable("a path", letter + rest)
        if command != MOVE and steps[-1] == CLOSE:
            steps.append(MOVE)
            numbers += start
        for at in range(0, len(given), count):
            left, top = (x, y) if is_relative else (0.0, 0.0)
            if command == "H":
                x = left + given[at]
            elif command == "V":
                y = top + given[at]
            else:
                if command == CURVE:
                    x1, y1, x2, y2 = given[at : at + 4]
                    numbers += left + x1, top + y1, left + x2, top + y2
                x, y = left + given[at + count - 2], top + given[at + count - 1]
            numbers += x, y
            steps.append(command if command in (MOVE, CURVE) else LINE_TO)
            if command == MOVE:
                # Further points after a move are lines.
                start, command = (x, y), LINE_TO
    values.check_range(numbers)
    return Path("".join(steps), tuple(numbers))
