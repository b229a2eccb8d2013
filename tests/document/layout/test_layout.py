"""Where blocks land on a page."""

from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image
from pytest import approx

from printkit import PrintkitError
from printkit.document.layout.blocks import (
    Column,
    Fold,
    Panel,
    Picture,
    Row,
    Stack,
    Table,
    Text,
    Width,
)
from tests.document import bench
from tests.document.bench import HEIGHT, WIDTH, page, slab
from tests.reading import MM


def near(value):
    return approx(value, abs=0.05)


def test_a_stack_puts_its_gap_between_blocks():
    boxes = page(Stack((slab(20), slab(30)), gap=5), slab(10)).boxes
    assert [box.edges for box in boxes] == [
        near((0, 0, WIDTH, 20)),
        near((0, 25, WIDTH, 55)),
        near((0, 55, WIDTH, 65)),
    ]


def test_spare_height_is_shared_by_growth():
    boxes = page(slab(20, grow=1), slab(40), slab(20, grow=3)).boxes
    assert [box.height for box in boxes] == near([100, 40, 260])


def test_a_row_gives_each_its_least_width_and_shares_the_rest():
    widths = (Width(40), Width(20, 1), Width(20, 3))
    boxes = page(Row((slab(10),) * 3, widths, gap=10)).boxes
    assert [(box.left, box.right) for box in boxes] == [
        near((0, 40)),
        near((50, 120)),
        near((130, 300)),
    ]


@pytest.mark.parametrize(("align", "top"), [(0, 0), (0.5, 20), (1, 40)])
def test_a_row_aligns_short_blocks_and_stretches_those_that_grow(align, top):
    _, short, grown = page(Row((slab(50), slab(10), slab(10, grow=1)), align=align)).boxes
    assert (short.top, short.height, grown.top, grown.height) == near((top, 10, 0, 50))


def test_a_row_that_cannot_fit_is_refused():
    with pytest.raises(PrintkitError, match="too small"):
        page(Row((slab(10), slab(10)), (Width(160), Width(160))))


@pytest.mark.parametrize("grow", [0, 1])
def test_a_panel_pads_its_child_evenly(grow):
    inner, border = sorted(page(Panel(slab(30, grow), grow=grow)).boxes, key=lambda box: box.width)
    pad = inner.left
    assert pad >= 3
    assert inner.edges == near((pad, pad, WIDTH - pad, border.bottom - pad))
    assert border.edges == near((0, 0, WIDTH, HEIGHT if grow else 30 + 2 * pad))


def test_a_fold_hides_its_child_below_a_dashed_line_and_its_label():
    printed = page(Fold("FOLD", slab(30)))
    (crease,), (child,) = printed.rules, printed.boxes
    assert crease.dash
    assert crease.top < printed.word("FOLD").y < printed.word("FOLD").baseline < child.top


def test_a_line_to_write_on_has_its_label_and_then_its_value():
    printed = page(bench.blank("PILOT", "Ana", shape="line"))
    label, value, (line,) = printed.word("PILOT"), printed.word("Ana"), printed.rules
    assert label.right < value.left < label.right + 10
    assert line.top >= 6 * MM - 0.01
    assert line.right == near(WIDTH)
    assert line.top - 6 < value.baseline < line.top


def test_a_box_to_write_in_follows_its_label_and_centers_its_value():
    printed = page(bench.blank("SCORE", "12", shape="box"))
    (box,), value = printed.boxes, printed.word("12")
    assert printed.word("SCORE").right < box.left
    assert (value.x, value.y) == approx((box.x, box.y), abs=1.5)


def test_ruled_lines_fill_their_room_and_leave_room_for_a_pencil():
    tops = [0, *(rule.top for rule in page(bench.blank(shape="ruled", grow=1)).rules)]
    assert tops[-1] == near(HEIGHT)
    assert all(6 * MM <= below - above <= 9 * MM for above, below in pairwise(tops))


def test_tick_boxes_stay_beside_their_words_when_they_wrap():
    options = bench.names("option", 12)
    printed = page(bench.ticks(*options))
    assert len(printed.lines) > 1
    for box, word in zip(printed.boxes, map(printed.word, options), strict=True):
        assert 0 < word.left - box.right < 5
        assert word.y == approx(box.y, abs=1.5)
        assert word.right <= WIDTH


def test_a_ticked_box_has_a_mark_inside_it():
    assert len(page(bench.ticks("Won")).boxes) == 1
    mark, box = sorted(page(bench.ticks("Won", ticked=True)).boxes, key=lambda each: each.width)
    assert box.left < mark.left < mark.right < box.right
    assert box.top < mark.top < mark.bottom < box.bottom


def test_a_picture_keeps_its_shape_in_the_middle_of_its_room():
    Image.new("RGB", (40, 20), "red").save(png := BytesIO(), "PNG")
    limited = Picture("Red", png.getvalue(), aspect=2, height=50)
    assert page(limited).pictures == [near((100, 0, 200, 50))]
    grown = Picture("Red", png.getvalue(), aspect=2, height=50, grow=1)
    assert page(grown).pictures == [near((0, 125, WIDTH, 275))]


def test_each_cell_is_under_its_head_and_between_its_rules():
    printed = page(bench.table(3, write_in=True))
    assert len(printed.rules) == 4
    for head, x in (("A", WIDTH / 4), ("B", 3 * WIDTH / 4)):
        assert printed.word(head).x == approx(x, abs=0.5)
        assert printed.word(head).baseline < printed.rules[0].top
        for row, (above, below) in enumerate(pairwise(printed.rules), 1):
            cell = printed.word(f"{head.lower()}{row}")
            assert (cell.x, cell.y) == approx((x, (above.top + below.top) / 2), abs=1.5)


def test_rows_to_write_in_are_6_mm_high_at_any_scale():
    rules = page(bench.table(3, write_in=True), scale=0.5).rules
    assert min(below.top - above.top for above, below in pairwise(rules)) >= 6 * MM - 0.01


def test_a_table_that_grows_shares_the_page_among_its_rows():
    rules = page(bench.table(4, grow=1)).rules
    heights = [below.top - above.top for above, below in pairwise(rules)]
    assert heights == near([heights[0]] * 4)
    assert rules[-1].top == near(HEIGHT)


def test_a_cell_that_wraps_makes_only_its_own_row_higher():
    long = " ".join(bench.names("word", 12))
    columns = (Column("A", ("a1", "a2")), Column("B", (long, "b2"), align="left", ruled=True))
    printed = page(Table("Bench", columns))
    top, middle, bottom = (rule.top for rule in printed.rules)
    assert middle - top > 2 * (bottom - middle)
    for word in map(printed.word, long.split()):
        assert WIDTH / 2 < word.left < word.right < WIDTH
        assert top < word.y < middle
    (upright,) = (shape for shape in printed.shapes if shape.width < 0.01)
    assert upright.edges == near((WIDTH / 2, top, WIDTH / 2, bottom))


def test_a_total_is_set_off_by_a_heavier_rule():
    _, plain, over_total, _ = page(bench.table(3, total=True)).rules
    assert over_total.weight > plain.weight
    assert page(bench.table(3)).rules[2].weight == plain.weight


def test_the_footer_is_at_the_foot_of_every_page():
    for printed in bench.flow(bench.paragraph(50), footer=Text("Foot")):
        *body, (foot,) = printed.lines
        assert foot.text == "Foot"
        assert HEIGHT - bench.LEADING < foot.baseline < HEIGHT
        assert body[-1][0].baseline <= foot.baseline - bench.LEADING
