"""Links, read back from PDF and HTML."""

from io import BytesIO

import pikepdf
import pytest

import printkit
from printkit.document import links
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Panel, Text
from printkit.document.pages import Sheet
from tests import reading, tags
from tests.document import bench


def links_of(pdf):
    """Each link's target, an address or a page's number, and the words under it."""
    found = []
    with pikepdf.open(BytesIO(pdf)) as file:
        for page, shown in zip(file.pages, reading.pages(pdf), strict=True):
            for link in page.get("/Annots", []):
                left, bottom, right, top = map(float, link.Rect)
                words = "".join(
                    char["text"]
                    for char in shown.chars
                    if left < (char["x0"] + char["x1"]) / 2 < right
                    and bottom < (char["y0"] + char["y1"]) / 2 < top
                )
                target = str(link.A.URI) if "/A" in link else pikepdf.Page(link.Dest[0]).index + 1
                found.append((target, words.strip()))
    return found


def hrefs(html):
    return [link["href"] for link in reading.soup(html).select("a")]


def zine(folder, source, **settings):
    (folder / "a.md").write_text(source)
    pages = '[[page]]\nkind = "contents"\n[[page]]\nkind = "text"\nfile = "a.md"\ntitle = "Mine"'
    (folder / "z.toml").write_text(f'title = "Z"\n{pages}')
    return printkit.zine("z.toml", seed="A", **settings)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("See https://example.org/a.", [("https://example.org/a", "https://example.org/a")]),
        ("(http://example.org/a_(b)), or", [("http://example.org/a_(b)",) * 2]),
        ("Ask mailto:gm@example.org!", [("mailto:gm@example.org",) * 2]),
        (
            "At www.Bücher.example/ü",
            [("https://www.xn--bcher-kva.example/%C3%BC", "www.Bücher.example/ü")],
        ),
        ("At http://faß.example:81", [("http://xn--fa-hia.example:81", "http://faß.example:81")]),
        ("At www.example.org/é", [("https://www.example.org/%C3%A9", "www.example.org/é")]),
        ("file:///a javascript:b() ftp://example.org https:// www.", []),
    ],
)
def test_bare_addresses_are_links(text, expected):
    assert links_of(bench.page(Text(text)).pdf) == expected


def test_an_address_stays_whole_over_lines_and_pages():
    address = "https://example.org/" + "/".join(bench.names("part", 40))
    pages = bench.flow(bench.leaving(2.5 * bench.LEADING), Text(address), width=150)
    found = links_of(pages[0].pdf)
    assert len(pages) == 2
    assert {target for target, _ in found} == {address}
    assert "".join(words for _, words in found) == address


@pytest.mark.parametrize("tagged", [False, True])
def test_markdown_links_and_the_contents(folder, tagged):
    source = "[Club](https://example.org/?a=1&b=2) [no](javascript:x) [file](a.md) <gm@example.org>"
    printable = zine(folder, source, layout="pages")
    pdf = printable.render(tagged=tagged)
    found = [each for each in links_of(pdf) if each[0] == 3 or "example" in str(each[0])]
    assert "Mine" in found[0][1]
    assert "Mine" in reading.page_texts(pdf)[found[0][0] - 1]
    assert ("https://example.org/?a=1&b=2", "Club") in found
    assert ("mailto:gm@example.org", "gm@example.org") in found
    assert not [words for _, words in links_of(pdf) if "javascript" in words or "a.md" in words]
    if tagged:
        assert tags.broken_rules(pdf) == set()
        assert "gm@example.org" in [each.words for each in tags.tree(pdf).all("Link")]
    else:
        html = printable.render("html")
        assert {"#page-3", *(str(each) for each, _ in found if each != 3)} <= set(hrefs(html))
        assert not {"javascript:x", "a.md"} & set(hrefs(html))
        assert "Mine" in reading.soup(html).select_one("#page-3").parent.get_text()


def test_only_pages_in_reading_order_have_links(folder):
    source = "https://example.org"
    assert links_of(zine(folder, source).render()) == []
    assert (source, source) in links_of(zine(folder, source, layout="pages", bleed="3mm").render())


def test_a_block_leads_to_a_sheet_also_from_a_turned_slot():
    def pages(frame):
        index = Panel(Text("Onward"), link=links.to_sheet("race#2"))
        yield from Sheet("Index", [index], ruled=False).fit(frame)
        for _ in range(2):
            yield from Sheet("Race", [Text("Go")], ruled=False, key="race").fit(frame)

    printable = printkit.Printable(Job("A", "a", pages))
    assert links_of(printable.render()) == [(3, "Onward")]
    turned = printable.render(tagged=True, up=2)
    assert links_of(turned) == [(2, "Onward")]
    assert tags.broken_rules(turned) == set()
    html = printable.render("html")
    (target,) = hrefs(html)
    sections = reading.soup(html).select("section")
    assert [bool(each.select(target)) for each in sections] == [False, False, True]


@pytest.mark.parametrize("tagged", [False, True])
def test_a_file_with_only_links_is_replaced_without_force(folder, tagged):
    printable = zine(folder, "https://example.org", layout="pages")
    (path,) = printable.save(tagged=tagged)
    assert links_of(path.read_bytes())
    assert printable.save(tagged=tagged) == [path]


def test_an_address_is_written_in_ascii():
    words = "https://example.org/wiki/Zine_(magazine) https://example.org/Größe"
    pdf = bench.page(Text(words)).pdf
    with pikepdf.open(BytesIO(pdf)) as opened:
        assert [bytes(link.A.URI) for link in opened.pages[0].Annots] == [
            b"https://example.org/wiki/Zine_(magazine)",
            b"https://example.org/Gr%C3%B6%C3%9Fe",
        ]
