from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat

import printkit
from printkit import PrintkitError, PrintkitWarning
from printkit.api.release_files import release_files
from tests import reading, tags
from tests.impose.test_imported import ENTRY, FLOOD, own, words
from tests.reading import MM

# Long enough for its pit board to have a page of its own.
RACE = '[[page]]\nkind = "solo"\ncourse = "tibana"\n'
CARDS = '[[page]]\nkind = "track"\ntrack = "track.toml"\nreference = false\n'
OVERVIEW = '[[page]]\nkind = "overview"\ntrack = "track.toml"\n'
TRACK = 'name = "T"\n[[segment]]\nname = "One"\ndifficulty = 5\nfailure = "Out."\nnotes = "MAYOR"'


def text(word, more="", times=60):
    story = f"{word} rides on past the dunes, and on. " * times
    return f'[[page]]\nkind = "text"\ntext = "{story}"\n{more}\n'


def zine(entries='[[page]]\nkind = "ledger"\n', **settings):
    Path("z.toml").write_text(f'title = "No. 1"\n{entries}')
    return printkit.zine("z.toml", **settings)


def test_a_release_has_every_file_with_one_seed_and_each_note_once():
    own(FLOOD + words("Advert")).save("own.pdf")
    with pytest.warns(PrintkitWarning) as notes:
        paths = printkit.release(issue := zine(RACE + ENTRY), "shop", dpi=50)
    assert len(notes) == 1
    files = {path.name.removeprefix("no-1"): path for path in paths}
    assert sorted(paths) == sorted(Path("shop").iterdir())
    sizes = {
        "-screen.pdf": (420.9, 595.3),
        "-booklet-a4.pdf": (841.9, 595.3),
        "-booklet-letter.pdf": (792, 612),
        "-print-shop.pdf": (round(154 * MM, 1), round(216 * MM, 1)),
    }
    for name, size in sizes.items():
        pdf = files[name].read_bytes()
        assert set(reading.sizes(pdf)) == {size}
        assert f"Seed {issue.seed}" in reading.text(pdf)
        if name == "-screen.pdf":
            assert "Advert" in [figure.alt for figure in tags.tree(pdf).all("Figure")]
        else:
            assert "Advert" in reading.text(pdf)
    assert issue.seed in reading.html_text(files[".html"].read_bytes())
    with pikepdf.open(files["-screen.pdf"]) as screen:
        assert screen.Root.MarkInfo.Marked
        assert screen.acroform.fields
    cover = Image.open(files["-cover.png"])
    assert cover.size == (292, 413)
    assert cover.getpixel((0, 412)) == (17, 17, 17)
    assert Image.open(files["-preview-1.png"]).size == (292, 413)


def test_a_note_that_every_file_earns_comes_once(monkeypatch):
    monkeypatch.setattr("printkit.impose.folding.THICKEST_FOLD", 0)
    with pytest.warns(PrintkitWarning, match="not fold well") as notes:
        printkit.release(zine(), "shop", dpi=30)
    assert len(notes) == 1


def test_a_zine_that_was_printed_before_still_has_its_notes_in_a_release():
    Image.new("RGB", (60, 40)).save("coarse.png")
    issue = zine('[[page]]\nkind = "picture"\nfile = "coarse.png"', layout="pages", previews="2")
    for write in (issue.render, *[lambda: release_files(issue, {})[1][-1].render()] * 2):
        with pytest.warns(PrintkitWarning, match="may look coarse"):
            write()


def test_a_release_renews_its_own_files_and_keeps_a_changed_one(run):
    zine(RACE * 4)
    run("zine", "z.toml", "--release", "shop", "--dpi", 30)
    assert Path("shop/no-1-preview-2.png").exists()
    zine()
    Path("shop/no-1-preview-7.png").write_bytes(b"mine")
    run("zine", "z.toml", "--release", "shop", "--dpi", 30)
    assert not Path("shop/no-1-preview-2.png").exists()
    assert Path("shop/no-1-preview-7.png").read_bytes() == b"mine"

    Path("shop/no-1-cover.png").write_bytes(b"mine")
    before = {path: path.read_bytes() for path in Path("shop").iterdir()}
    result = run("zine", "z.toml", "--release", "shop", status=2)
    assert "another name with --release" in result.output
    assert {path: path.read_bytes() for path in Path("shop").iterdir()} == before


def test_a_file_that_fails_leaves_none_of_the_others():
    with pytest.raises(PrintkitError, match="pixels"):
        printkit.release(zine(), "shop", dpi=1200)
    assert not Path("shop").exists()


@pytest.mark.parametrize("more", [("-o", "x.pdf"), ("--split",)])
def test_options_for_one_file_are_refused(run, more):
    assert more[0] in run("zine", "--release", "shop", *more, status=2).output


def test_a_zine_with_no_blanks_is_released_with_no_form():
    screen, *_ = printkit.release(zine(text("a") + text("b")), "shop", dpi=30)
    with pikepdf.open(screen) as pdf:
        assert "/StructTreeRoot" in pdf.Root and "/AcroForm" not in pdf.Root


def shown(issue):
    """The words of each page in the release's pictures, found by its looks in the screen PDF."""
    Path("track.toml").write_text(TRACK)
    screen, *others = printkit.release(issue(), "shop", dpi=40)
    pdf = screen.read_bytes()
    texts = reading.page_texts(pdf)
    pages = [reading.picture(pdf, at, 40).convert("L") for at in range(len(texts))]
    width, height = pages[0].size

    def words_on(part):
        differences = [ImageStat.Stat(ImageChops.difference(part, page)).sum[0] for page in pages]
        return texts[differences.index(min(differences))]

    found = []
    for path in (path for path in others if path.suffix == ".png" and "thumb" not in path.name):
        image = Image.open(path).convert("L")
        lefts = range(0, image.width - 1, width)
        found += [words_on(image.crop((left, 0, left + width, height))) for left in lefts]
    return found


def test_a_gms_zine_shows_only_its_cover():
    with pytest.warns(PrintkitWarning, match="no preview"):
        (cover,) = shown(lambda: zine(OVERVIEW + CARDS + text("Twist") + text("Ending")))
    assert "No. 1" in cover


def test_a_gms_page_is_no_cover_picture():
    with pytest.warns(PrintkitWarning, match="The release has no"):
        assert not shown(lambda: zine("covers = false\n" + CARDS))


def test_the_maker_chooses_pages_to_show_but_never_a_key():
    key = '[[page]]\nkind = "key"\npreview = true\n'
    pages = text("Opening", "preview = true") + CARDS + RACE + "preview = false\n" + key
    _, only = shown(lambda: zine(pages))
    assert "Opening" in only


def test_no_preview_shows_a_bare_page():
    bare = text("Short", times=1) + '[[page]]\nkind = "notes"\n'
    _, left, right = shown(lambda: zine(bare + text("First") + text("Second") + bare))
    assert "First" in left and "Second" in right


def test_a_mini_zine_has_a_release_of_its_own(run):
    run("zine", "--layout", "mini", "--seed", "A", "--release", "shop")
    files = {path.name.removeprefix("scrib-doon-mini"): path for path in Path("shop").iterdir()}
    pdfs = {"-a4.pdf": [(841.9, 595.3)], "-letter.pdf": [(792, 612)]}
    pdfs["-screen.pdf"] = [(210.5, 297.6)] * 8
    pictures = ("-cover.png", "-thumbnail.png", "-preview-1.png")
    assert set(files) == {*pdfs, ".html", "-preflight.pdf", *pictures}
    for name, sizes in pdfs.items():
        assert reading.sizes(files[name].read_bytes()) == sizes
        assert "Upgraded" in reading.text(files[name].read_bytes())
    assert "Upgraded" in reading.html_text(files[".html"].read_bytes())
    assert Image.open(files["-cover.png"]).height > 1200


@pytest.mark.filterwarnings("ignore:The release has no")
@pytest.mark.parametrize("head", ["", "covers = false\n"])
def test_no_picture_shows_a_pit_board(head):
    pages = shown(lambda: zine(head + RACE * 2 + text("One") + text("Two") + text("Three")))
    assert any("RIVAL TO BEAT" in page for page in pages)
    assert not any("KEEP IT COVERED" in page for page in pages)
