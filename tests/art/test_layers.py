"""Blocks over one another, and art behind a whole page."""

import pytest

from printkit import Printable, art
from printkit.art.svg import read_svg
from printkit.document import theme
from printkit.document.drawing.marks import Rect
from printkit.document.jobs import Job, Target
from printkit.document.layout.blocks import Drawing, Layers, Option, Pin, Stack, Text, Ticks
from printkit.document.pages import Document, Page
from printkit.document.sizes import PAPERS, Frame, Size
from printkit.impose import cutting, folding
from tests import placing
from tests.art import seeing
from tests.art.seeing import ACCENT, BLUE, RED, WHITE, drawn, svg

MAP = drawn('<rect width="200" height="200" fill="red"/><circle id="stop" cx="150" cy="60" r="0"/>')


def _patch(width, height, look):
    yield Rect(0, 0, 30, height, weight=0, fill=theme.ACCENT)


PATCH = Drawing("", _patch, 30)


def test_layers_lie_in_order_and_pins_at_their_points(print_with):
    pins = (Pin(Text("Stop"), "stop"), Pin(Text("Edge"), (1, 0.5)))
    block = Layers((MAP, PATCH, Text("Title", align="center")), pins)
    pdf = print_with(seeing.printable(block))
    assert not seeing.wrong_colors(seeing.picture(pdf), {(15, 185): ACCENT, (15, 160): RED})
    words = {word.text: word for word in placing.words(pdf, 0)}
    assert (words["Stop"].left + words["Stop"].right) / 2 == pytest.approx(150, abs=1)
    assert words["Stop"].baseline == pytest.approx(63, abs=1.5)
    assert words["Edge"].right == pytest.approx(199.5, abs=1)
    assert words["Title"].baseline == pytest.approx(197.5, abs=1.5)


def test_what_repeats_stays_over_art_that_varies():
    grounds = [drawn(f'<rect width="200" height="200" fill="#0000f{at}"/>') for at in range(3)]
    pdf = seeing.pdf_of(*(Layers((ground, PATCH)) for ground in grounds))
    assert not seeing.wrong_colors(seeing.picture(pdf, 2), {(15, 185): ACCENT})


def test_on_a_phone_words_leave_the_art_and_pins_stay(visit):
    tick = Pin(Ticks((Option(),), "Visited", key="visited"), "stop")
    sheets = seeing.printable(Layers((MAP, Text("Title"))), Layers((MAP,), (tick,)))
    page = visit(sheets, paper=seeing.PAPER)
    page.set_viewport_size({"width": 240, "height": 800})
    first, second = (each.bounding_box() for each in page.locator(".drawing > svg").all())
    assert page.get_by_text("Title").bounding_box()["y"] > first["y"] + first["height"]
    box = page.get_by_role("checkbox").bounding_box()
    across = (box["x"] + box["width"] / 2 - second["x"]) / second["width"]
    down = (box["y"] + box["height"] / 2 - second["y"]) / second["height"]
    assert (across, down) == pytest.approx((0.75, 0.3), abs=0.02)
    page.get_by_role("checkbox").check()
    assert page.evaluate("document.documentElement.scrollWidth") == 240


SPREAD = read_svg(
    svg('<rect width="100" height="200" fill="red"/><path d="M100 0h100v200H100z" fill="blue"/>')
)


SIZE = Size(200, 300)


def covers(plan, size=SIZE, halves=("right", "left")):
    def arrange(target):
        frame = Frame.of(size, target.theme)
        page = Page(frame, frame.look(1), Stack((PATCH,)))
        pages = [page._replace(art=art.page_art(SPREAD, half=half)) for half in halves]
        return Document("Covers", size, lambda: pages, target.theme, plan)

    return Printable(Job("Covers", "covers", None, arrange=arrange))


def test_page_art_stops_at_a_home_printers_margin_behind_the_blocks(print_with):
    pdf = print_with(covers(None, halves=("right", "left", "left")))
    margins = dict.fromkeys([(12, 150), (188, 150), (100, 12), (100, 288)], WHITE)
    for at, color in enumerate([BLUE, RED, RED]):
        inside = {(17, 150): color, (183, 283): color, (100, 17): color, (30, 30): ACCENT}
        assert not seeing.wrong_colors(seeing.picture(pdf, at), margins | inside)


def test_page_art_runs_to_the_edge_of_the_bleed(print_with):
    front = seeing.picture(print_with(covers(cutting.shop_pages(2, SIZE, 10))))
    # The back's art goes on past the spine, so that a cut a little off shows no seam.
    edges = {(2, 2): RED, (8, 150): RED, (12, 150): BLUE, (217, 2): BLUE, (217, 316): BLUE}
    assert not seeing.wrong_colors(front, edges | {(40, 40): ACCENT})


def test_a_booklets_cover_is_whole_across_its_spine(print_with):
    paper = PAPERS["a4"]
    plan = folding.booklet(4, paper, "short-edge", 0)
    outside = seeing.picture(print_with(covers(plan, paper.half, ("right", "left") * 2)))
    expected = {(419, 300): RED, (423, 300): BLUE, (10, 300): WHITE, (832, 300): WHITE}
    assert not seeing.wrong_colors(outside, expected)


def test_bleed_does_not_cross_a_cards_fold(print_with):
    # Letter is what Chromium prints on, and a sheet of cards takes the paper that it finds.
    target = Target(PAPERS["letter"], "pdf", theme.DEFAULT, False)
    plan = cutting.card_sheets(1, SIZE, target, cutting.FOLD, 8, (0, 0))
    slot = plan.sides[0].slots[1]
    sheet = seeing.picture(print_with(covers(plan, halves=("", ""))))
    fold, middle = round(slot.x), round(slot.y) + 150
    expected = {(fold - 3, middle): BLUE, (fold + 3, middle): RED}
    expected |= {(fold - 205, middle): RED, (fold + 205, middle): BLUE}
    assert not seeing.wrong_colors(sheet, expected)
