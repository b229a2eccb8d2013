"""What the SVG reader refuses, and that it says why."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit import PrintkitError
from printkit.art.svg import read_svg
from printkit.user_pictures import block_from_bytes
from tests.art import seeing
from tests.art.seeing import svg
from tests.art.test_svg import CASES

BOX = 'width="9" height="9"'
COPIES = "".join(f'<g id="g{at + 1}">' + f'<use href="#g{at}"/>' * 10 + "</g>" for at in range(9))


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("<foreignObject><p>Words</p></foreignObject>", "Export it as PNG or PDF"),
        ("<flowRoot>Words</flowRoot>", "flowed text"),
        ("<style>@supports (a:b){rect{fill:red}}</style>", "@supports"),
        (f'<rect {BOX} fill="oklch(.5 .1 20)"/>', "the CSS value"),
        (f'<rect {BOX} style="transform:rotate(1turn)"/>', "the transform"),
        (f'<rect {BOX} style="clip-path:circle(40%)"/>', "a clip path written in CSS"),
        (f'<rect {BOX} style="mix-blend-mode:saturation"/>', "blend mode saturation"),
        (f'<rect {BOX} vector-effect="non-scaling-stroke"/>', "does not scale"),
        pytest.param(f"<text>{'a' * 100_001}</text>", "100,000 letters", id="letters"),
        pytest.param(f'<path d="M{"1 " * 2_000_002}"/>', "1,000,000 points", id="points"),
        ('<image href="data:image/png;base64,AAAA"/>', "image that is damaged"),
        ("<g/>", "nothing to draw"),
        ("<g>", "damaged"),
        ('<image href="beside.png"/>', "nothing outside the file"),
        ('<filter><feImage xlink:href="beside.png"/></filter>', "nothing outside the file"),
        ('<image style="href:beside"/>', "nothing outside the file"),
        ('<use href="beside.svg#a"/>', "nothing outside the file"),
        (f'<rect {BOX} fill="url(beside.svg#a)"/>', "nothing outside the file"),
        ('<style>@import "beside.css";</style>', "nothing outside the file"),
        ('<g id="a"><use href="#a"/></g>', "a copy of itself"),
        pytest.param("<g>" * 200 + "</g>" * 200, "nested over 100", id="deep"),
        pytest.param(f'<defs><g id="g0"/>{COPIES}</defs><use href="#g9"/>', "100,000", id="copies"),
    ],
)
def test_refused_by_name_with_a_fix(body, words):
    with pytest.raises(PrintkitError, match=words) as caught:
        seeing.pdf_of(seeing.drawn(body))
    (problem,) = caught.value.problems
    assert problem.cause.startswith("map.svg")
    assert problem.fix


@pytest.mark.parametrize(
    ("entities", "uses"),
    [
        ('<!ENTITY e SYSTEM "beside.txt">', 1),
        ('<!ENTITY d "word"><!ENTITY e "&d;&d;">', 1),
        pytest.param(f'<!ENTITY e "{"x" * 10_000}">', 3_000, id="repeated"),
    ],
)
def test_entities_bring_nothing_in(folder, entities, uses):
    (folder / "beside.txt").write_text("beside")
    with pytest.raises(PrintkitError, match="XML entity"):
        read_svg(f"<!DOCTYPE svg [{entities}]>".encode() + svg(f"<text>{'&e;' * uses}</text>"))


def test_a_file_that_makes_resvg_fail_is_refused():
    with pytest.raises(PrintkitError, match=r"map\.svg is damaged"):
        seeing.drawn(f"<rect {BOX}/>", 'width="0" height="0"')


ODD_VALUES = ["", "0", "-1", "1e8", "1e-12", "none", "50%", "url(#a)", "scale(0)", "M", "a b"]


@settings(max_examples=40)
@given(st.sampled_from([body for body, _ in CASES.values()]), st.data())
def test_an_odd_value_prints_or_is_refused(body, data):
    parts = svg(body).decode().split('"')
    at = data.draw(st.sampled_from(range(5, len(parts), 2)))
    parts[at] = data.draw(st.sampled_from(ODD_VALUES))
    try:
        block = block_from_bytes('"'.join(parts).encode(), "map.svg")
        pdf = seeing.pdf_of(block)
    except PrintkitError as error:
        assert error.problems[0].fix
    else:
        assert seeing.picture(pdf).width > seeing.SIDE
