"""The spaces of a rally's road."""

from math import dist

import pytest

from printkit import art
from printkit.art import road_signs
from printkit.document.layout.blocks import Drawing
from tests.document import bench

LOW_ROW, SPACE = 19.5, 17


@pytest.mark.parametrize("sides", art.SHAPES)
def test_a_long_code_in_a_low_row_gets_a_regular_shape_that_holds_it(sides):
    def draw(width, height, look):
        return road_signs.space(SPACE, SPACE, look, road_signs.SpaceSign(sides, "M20"))

    page = bench.page(Drawing("", draw, SPACE))
    _halo, shape = page.shapes
    corners = shape.points[1:-1]
    lengths = [dist(corner, corners[at - 1]) for at, corner in enumerate(corners)]
    assert lengths == pytest.approx([lengths[0]] * sides, abs=0.05)
    assert SPACE < shape.height < LOW_ROW
    assert shape.left < page.word("M20").left < page.word("M20").right < shape.right
