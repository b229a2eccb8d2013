import pytest
from PIL import ImageOps

import printkit
from printkit import PrintkitError
from printkit.api import kit_files
from printkit.printables.declaration import Kit, Sample
from printkit.printables.purposes import PURPOSES
from tests import reading
from tests.reading import MM

JOBS = {
    "sheet": (lambda: printkit.scoresheet("blue"), {}),
    "two up": (printkit.chase, {"up": 2}),
    "four up": (printkit.ledger, {"up": 4}),
    "cards": (lambda: printkit.cards(size="poker", backs="long-edge", back_offset="9mm,0"), {}),
    "folded cards": (lambda: printkit.cards(backs="fold", bleed="2mm"), {}),
    "card pages": (lambda: printkit.cards(size="a6", layout="pages"), {}),
    "calibrate": (lambda: printkit.calibrate(back_offset="3mm,3mm"), {}),
    "booklet": (lambda: printkit.zine("harbor-loop", signature=2, creep="2mm"), {}),
    "mini": (lambda: printkit.zine(layout="mini", seed="A"), {"margin": "10mm", "paper": "letter"}),
}


def clear_edge(pdf):
    """The least distance of any ink, however faint, from an edge of its paper, in mm."""
    least = []
    for at, (width, height) in enumerate(reading.sizes(pdf)):
        left, top, right, bottom = ImageOps.invert(reading.picture(pdf, at)).getbbox()
        least.append(min(left, top, width - right, height - bottom))
    return min(least) / MM


@pytest.mark.parametrize("name", JOBS)
def test_no_ink_lies_in_the_margin(name):
    make, options = JOBS[name]
    options = {"margin": "12mm", **options}
    assert clear_edge(make().render(**options)) > int(options["margin"][:-2]) - 0.5


def test_a_printer_that_reaches_further_gets_more_of_the_cover():
    assert clear_edge(printkit.zine(layout="mini", seed="A").render(margin="2mm")) < 2.5


def test_a_page_that_no_longer_fits_is_refused(run):
    result = run("zine", "--layout", "mini", "--margin", "25mm", status=2)
    assert "--margin" in result.output


@pytest.mark.parametrize("margin", ["5", "-1mm", "3cm"])
def test_a_bad_margin_is_refused(margin):
    with pytest.raises(PrintkitError) as error:
        printkit.chase().render(margin=margin)
    assert error.value.problems[0].field == "margin"


def test_a_shops_file_has_no_margin():
    with pytest.raises(PrintkitError, match="bleed leaves no margin"):
        printkit.cards(layout="pages", bleed="3mm").render(margin="8mm")


def test_the_kit_leaves_out_what_does_not_fit(monkeypatch, folder):
    monkeypatch.setattr(
        "printkit.api.kit_files.contents",
        lambda kit: {
            PURPOSES[0]: [Sample(name, name, JOBS[name][0]().job) for name in ("mini", "sheet")]
        },
    )
    with pytest.warns(printkit.PrintkitWarning, match="leaves out “mini”"):
        paths = printkit.kit(folder, margin="20mm")
    assert [path.name for path in paths] == ["sheet.pdf", "sheet.html", "index.html"]
    assert clear_edge(paths[0].read_bytes()) > 19.5


def test_the_kit_passes_on_the_notes_and_progress_of_its_second_process():
    whole = kit_files.contents(Kit("A", printkit.Garage())).values()
    two = [each for group in whole for each in group if each.name in ("zine-mini", "zine-garang")]
    pages = []
    with pytest.warns(printkit.PrintkitWarning, match="leaves out “Mini zine”"):
        options = {"margin": "20mm", "progress": lambda: pages.append(1)}
        made = kit_files.make_samples(Kit("A", printkit.Garage()), two, options)
    assert made["zine-garang"].files["pdf"] == printkit.zine("garang").render(margin="20mm")
    assert len(pages) > 8


def test_a_mini_zines_loose_key_keeps_out_of_the_margin(folder):
    pages = '[[page]]\nkind = "solo"\ncourse = "blue"\n[[page]]\nkind = "key"'
    (folder / "z.toml").write_text(f'title = "T"\n{pages}')
    pdf = printkit.zine("z.toml", layout="mini", seed="A").render(margin="8mm")
    _, empty, key = reading.page_texts(pdf)
    assert "This side is empty" in empty
    assert "The Key" in key
    assert clear_edge(pdf) > 7.5
