"""Our own art, and how figures are placed and stored."""

import re
from io import BytesIO
from itertools import groupby
from math import cos, radians
from pathlib import Path

import pikepdf
import pytest

from printkit import art
from printkit.art.svg import read_svg
from printkit.document.layout.blocks import Row
from printkit.words import ENGLISH
from tests.art import seeing
from tests.art.seeing import BLUE, RED, WHITE, svg
from tests.document import bench

FLAG = read_svg(
    svg(
        '<title>A flag</title><rect id="red" width="10" height="10" fill="red"/>'
        '<rect id="blue" x="10" width="10" height="10" fill="blue"/>',
        'viewBox="0 0 20 10"',
    )
)


def test_every_figure_of_ours_reads_and_uses_only_roles():
    files = list((Path(art.__file__).parent / "figures").glob("*/*.svg"))
    figures = [art.figure(f"{path.parent.name}/{path.stem}") for path in files]
    assert len(figures) > 100
    assert all(figure.title and not figure.has_markup for figure in figures)
    block = Row(tuple(art.illustration(figure, 9) for figure in figures), gap=0)
    html = seeing.printable(block).render(format="html", accent="#0000ff").decode()
    colors = set(re.findall('(?:fill|stroke)="(.*?)"', html))
    assert colors == {"#111111", "#0000ff", "#ffffff", "none"}


def test_fit_fill_crop_and_change(print_with):
    cases = [
        (art.illustration(FLAG, 50, art.RIGHT), {(90, 25): WHITE, (110, 25): RED, (190, 25): BLUE}),
        (art.illustration(FLAG, 200, art.RIGHT, fill=True), {(5, 5): BLUE, (195, 195): BLUE}),
        (art.illustration(FLAG, 20, fill=True), {(5, 15): RED, (195, 15): BLUE, (5, 25): WHITE}),
        (
            art.illustration(FLAG.cropped(FLAG.area_of("blue")), 50),
            {(70, 25): WHITE, (80, 25): BLUE},
        ),
        (art.illustration(FLAG.mirrored(), 100), {(50, 50): BLUE, (150, 50): RED}),
        (
            art.illustration(FLAG.without("blue").moved("red", 5), 100),
            {(40, 50): WHITE, (140, 50): RED, (160, 50): WHITE},
        ),
    ]
    pdf = print_with(seeing.printable(*(block for block, _ in cases)))
    for at, (_, expected) in enumerate(cases):
        assert not seeing.wrong_colors(seeing.picture(pdf, at), expected), at


@pytest.mark.parametrize("units", [30, 200, 1500])
def test_the_hatch_is_as_coarse_on_paper_at_any_scale(units):
    half, zoom = units / 2, 8
    ring = f"M0 0H{units}V{units}H0zM0 {half}H{half}V{units}H0z"
    body = f'<path fill="url(#hatch)" fill-rule="evenodd" d="{ring}"/>'
    pdf = seeing.pdf_of(seeing.drawn(body, f'viewBox="0 0 {units} {units}"'))
    image = seeing.picture(pdf, scale=zoom).convert("L")

    def dark_runs(y, width):
        row = [image.getpixel((x, y * zoom)) < 128 for x in range(width * zoom)]
        return [len(list(run)) / zoom for dark, run in groupby(row) if dark]

    lines, slant = dark_runs(50, seeing.SIDE), cos(radians(35))
    assert 2.5 < seeing.SIDE / len(lines) * slant < 3.8
    assert 0.55 < sum(lines) / len(lines) * slant < 0.9
    assert not dark_runs(150, 98)


def helmets(count):
    return [art.illustration(art.helmet(f"Pilot {number}"), 60) for number in range(count)]


def test_a_pdf_holds_each_layer_of_a_helmet_once():
    data = seeing.pdf_of(*helmets(200))
    with pikepdf.open(BytesIO(data)) as pdf:
        streams = [each.read_bytes() for each in pdf.objects if isinstance(each, pikepdf.Stream)]
    with_paths = [stream for stream in streams if b" m " in stream]
    assert len(with_paths) == len(art.names("helmets"))
    assert len(data) / 200 < 1000


def test_html_holds_each_figure_once_and_names_it(visit):
    page = visit(seeing.printable(*[art.illustration(FLAG, 50)] * 3), paper=seeing.PAPER)
    assert page.locator("path").count() == 2
    assert page.get_by_role("img", name="A flag").count() == 3
    last = seeing.picture(page.pdf(prefer_css_page_size=True), 2)
    assert not seeing.wrong_colors(last, {(75, 25): RED, (125, 25): BLUE})


def test_a_seed_always_gives_the_same_art_and_others_differ():
    assert art.helmet("Zoë  Vex").children == art.helmet("ZOE\u0308 VEX").children
    assert len({art.helmet(f"Pilot {number}").children for number in range(40)}) == 40
    assert len({art.landscape(f"Course {number}") for number in range(20)}) == 20
    title = ENGLISH.of(art.landscape("Salt Flats").title)
    assert title == "A cluster of crystals under a ringed planet"


def test_a_vignette_suits_the_kind_of_scene():
    scenes = art.landscape("Salt Flats"), art.figure("segments/beach"), FLAG
    assert [art.vignette(scene).width for scene in scenes] == [200, 150, 20]


def test_a_landscape_leaves_room_for_a_title():
    pdf = seeing.pdf_of(*(art.illustration(art.landscape(str(seed)), 60) for seed in range(20)))
    for at in range(20):
        image = seeing.picture(pdf, at)
        assert image.crop((0, 0, 75, 44)).getcolors() == [(75 * 44, WHITE)]
        assert not seeing.wrong_colors(image, {(140, 55): seeing.INK})


@pytest.mark.parametrize("sides", art.SHAPES)
def test_an_action_shape_rings_its_letter_inside_its_box(sides):
    page = bench.page(art.action_badge(sides, "B", 20))
    (shape,) = page.shapes
    start, *corners, end = [(round(x, 1), round(y, 1)) for x, y in shape.points]
    assert len(set(corners)) == sides
    # It closes on its flat side, where no corner is left unjoined.
    assert start == end and start[1] == corners[0][1] == corners[-1][1]
    assert 0 < shape.top < shape.bottom < 20
    assert shape.left < page.word("B").left < page.word("B").right < shape.right


@pytest.mark.parametrize("print_with", ["weasyprint", "chromium"], indirect=True)
def test_a_users_own_drawing_template_shows_figures(print_with, folder):
    (folder / "look/blocks").mkdir(parents=True)
    (folder / "look/blocks/drawing.html").write_text(
        '{% from "marks.html" import shapes %}{% macro render(box, style, label) %}'
        '<svg width="100pt" height="50pt" viewBox="0 0 {{ box.width }} {{ box.height }}">'
        "{{ shapes(box.marks) }}</svg>{% endmacro %}"
    )
    pdf = print_with(seeing.printable(*[art.illustration(FLAG, 100)] * 2), templates="look")
    assert not seeing.wrong_colors(seeing.picture(pdf, 1), {(25, 25): RED, (75, 25): BLUE})
