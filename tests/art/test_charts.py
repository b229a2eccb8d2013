"""Reads values off the charts by their printed axes, as a person would."""

import re
from collections import defaultdict
from statistics import linear_regression

from pytest import approx

import printkit
from printkit.art.charts import Series, line_chart
from tests.document import bench
from tests.document.bench import Printed


def value(word):
    return float(word.text.replace("−", "-").removesuffix("%"))


def numbers(words):
    return [word for word in words if re.fullmatch(r"−?[\d.]+%?", word.text)]


class Axes:
    """Turns places into values, by the numbers left of the grid lines and under the lowest."""

    def __init__(self, printed, grid):
        self.grid = grid
        labels = numbers(printed.words)
        beside = [
            min((w for w in labels if w.right < line.left), key=lambda w: abs(w.y - line.y))
            for line in grid
        ]
        self.under = [w for w in labels if 0 < w.y - grid[-1].y < 15 and w not in beside]
        assert [word.y for word in beside] == approx([line.y for line in grid], abs=1.5)
        self.up = linear_regression([line.y for line in grid], list(map(value, beside)))
        assert self.up.slope < 0, "higher on the page is more"

    def y(self, y):
        return self.up.slope * y + self.up.intercept

    def x(self, x):
        along = linear_regression([word.x for word in self.under], list(map(value, self.under)))
        assert along.slope > 0, "further right is more"
        return along.slope * x + along.intercept


def axes_of(printed, shape):
    """The axes of the chart that holds a shape: the narrowest set of equal rules around it."""
    sets = defaultdict(list)
    for rule in printed.rules:
        if rule.left - 0.01 <= shape.left and shape.right <= rule.right + 0.01:
            sets[round(rule.width, 1)].append(rule)
    around = [rules for rules in sets.values() if rules[0].y < shape.y < rules[-1].y]
    return Axes(printed, min(around, key=lambda rules: rules[0].width))


def bars_of(printed):
    bars = [box for box in printed.boxes if box.weight and not box.curved and len(box.points) == 4]
    return sorted(bars, key=lambda bar: bar.left)


def curves_of(printed):
    return [box for box in printed.boxes if box.width > 200]


SERIES = (Series("Peak", (0.1, 0.5, 0.3, 0.1, 0)), Series("Rise", (0, 0.1, 0.2, 0.3, 0.4)))


def test_each_curve_passes_through_its_chances():
    printed = bench.page(line_chart("Lines", -2, 0, SERIES))
    curves = curves_of(printed)
    axes = axes_of(printed, curves[0])
    for curve, (_, chances) in zip(curves, SERIES, strict=True):
        assert [(axes.x(x), axes.y(y)) for x, y in curve.points] == [
            approx((score, 100 * chance), abs=0.05) for score, chance in enumerate(chances, -2)
        ]


def test_a_rule_parts_the_scores_that_win_from_the_rest():
    printed = bench.page(line_chart("Lines", -2, 1, SERIES))
    (rule,) = (shape for shape in printed.shapes if shape.width < 0.01 and shape.height > 50)
    assert axes_of(printed, curves_of(printed)[0]).x(rule.x) == approx(1.5, abs=0.05)


def test_the_legend_tells_four_curves_apart_without_color():
    series = tuple(Series(name, (0.1 * at, 0.5)) for at, name in enumerate("ABCD"))
    printed = bench.page(line_chart("Lines", 0, 0, series))
    strokes = [(curve.weight, curve.dash) for curve in curves_of(printed)]
    assert len(set(strokes)) == 4
    for name, stroke in zip("ABCD", strokes, strict=True):
        word = printed.word(name)
        (sample,) = (
            rule
            for rule in printed.rules
            if abs(rule.y - word.y) < 2 and 0 < word.left - rule.right < 5
        )
        assert (sample.weight, sample.dash) == stroke


def test_the_odds_page_plots_the_chance_of_each_score():
    odds = printkit.race_odds("blue-milk-run")
    printed = Printed(printkit.odds_page(odds).render())
    best, *others = (curve for curve in curves_of(printed) if len(curve.points) > 20)
    axes = axes_of(printed, best)
    for x, y in best.points:
        assert axes.y(y) == approx(100 * odds.scores.get(round(axes.x(x)), 0), abs=0.02)
    assert len(others) == 3
    for curve in (best, *others):
        assert sum(axes.y(y) for _, y in curve.points) == approx(100, abs=1)


def test_the_overview_has_a_bar_for_each_segment_in_order():
    boxes = Printed(printkit.overview().render(theme="plain")).boxes
    frames = [box for box in boxes if box.weight and box.width > 4 * box.height and box.height < 8]
    modifiers = []
    for frame in sorted(frames, key=lambda frame: frame.top):
        bars = [box for box in boxes if box.fill and box.edges[:2] == approx(frame.edges[:2])]
        modifiers.append(40 * sum(bar.width for bar in bars) / frame.width)
    assert modifiers == approx([30, 35, 40, 10, 15, 0], abs=0.1)
