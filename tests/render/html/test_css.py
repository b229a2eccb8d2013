from base64 import b64encode
from pathlib import Path

import pytest

import printkit
from printkit import PrintkitError
from tests import reading

BUILT_IN = f'url("data:image/png;base64,{b64encode(b"picture").decode()}")'


@pytest.fixture
def styled(folder):
    (folder / "look/parts").mkdir(parents=True)
    (folder / "look/parts/a b.png").write_bytes(b"picture")
    (folder / "secret.png").write_bytes(b"secret")

    def render(css, kind="html", imported=".title { font-size: 11pt }"):
        Path("look/own.css").write_text(css)
        Path("look/parts/b.css").write_text(imported)
        return printkit.rules("chase").render(kind, css="look/own.css")

    return render


def styles(html):
    return "".join(style.string for style in reading.soup(html).select("style"))


@pytest.mark.parametrize(
    ("rule", "applies"),
    [
        ('@import "parts/b.css" print;', True),
        ("@IMPORT url(parts/b.css?v=2) screen, print", True),
        ('@import url( "parts/b.css" ) screen;', False),
    ],
)
def test_an_import_keeps_its_media(pango, styled, rule, applies):
    pdf = styled(rule, "pdf", ".title { color: #0f0 !important }")
    colors = {char["non_stroking_color"] for char in reading.pages(pdf)[0].chars}
    assert ((0, 1, 0) in colors) == applies


def test_an_import_keeps_its_layer_and_finds_files_beside_itself(styled):
    rule = '@import "parts/b.css" layer(club) supports(display: grid) print;'
    css = styles(styled(rule, imported="p{background:url(a%20b.png)} } q{color:red}"))
    inner = "@layer club {p{background:" + BUILT_IN + "}}"
    assert "@media print {@supports (display: grid) {" + inner + "}}" in css


@pytest.mark.parametrize(
    "value",
    [
        'url("parts/a b.png?v=2")',
        "URL( parts/a%20b.png?#old )",
        r"url(parts/a\ b.png)",
        'image-set("parts/a b.png" 1x)',
    ],
)
def test_an_address_is_built_in_however_it_is_written(styled, value):
    assert BUILT_IN in styles(styled(f"@media print {{ p {{ background: {value} }} }}"))


def test_what_only_looks_like_an_address_is_left(styled):
    kept = '@namespace svg url(urn:example);\np::after { content: "url(gone.png) /* x */" }'
    assert kept in styles(styled(kept + "/* url(gone.png) */"))


@pytest.mark.parametrize(
    "css",
    [
        "p { background: url(../secret.png?v=2) }",
        "p { background: url(%2E%2E/secret.png) }",
        r"p { background: \75rl('../secret.png') }",
        "p { background: image-set('../secret.png' 1x) }",
        "p { background: url(a%00.png) }",
        "@import '../secret.png' print;",
    ],
)
def test_no_spelling_leads_out_of_the_folder(styled, css):
    with pytest.raises(PrintkitError, match="only files beside"):
        styled(css)


@pytest.mark.parametrize("end", ["</style>", r"\3c/style>", "</**//style>"])
def test_nothing_closes_the_style_element(styled, end):
    html = styled(f'p {{ content: "{end}<b id=out>"; x: {end}<b id=out> }} q {{ color: red }}')
    assert not reading.soup(html).select("#out")
    assert "q { color: red }" in styles(html)
