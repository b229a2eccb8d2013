import re
from io import BytesIO

import pikepdf
import pytest
from PIL import Image

import printkit
from printkit import PrintkitError
from tests import reading
from tests.reading import MM


@pytest.fixture
def zine(folder):
    (home := folder / "zine").mkdir()
    Image.new("RGB", (60, 40), "red").save(home / "red.png")
    (home / "broken.png").write_bytes((home / "red.png").read_bytes()[:60])
    (folder / "secret.md").write_text("Secret")
    printkit.rules().save(home / "own.pdf")
    with pikepdf.open(home / "own.pdf") as pdf:
        pdf.save(home / "locked.pdf", encryption=pikepdf.Encryption(user="x", owner="y"))

    def make(*entries, head="", **options):
        pages = "".join(f"[[page]]\n{entry}\n" for entry in entries)
        (home / "z.toml").write_text(f'title = "Mine"\nauthor = "Me"\n{head}\n{pages}', "utf-8")
        return printkit.zine(home / "z.toml", **{"layout": "pages", **options})

    return make


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_season(paper):
    pdf = printkit.zine(seed="season", layout="pages").render(paper=paper)
    texts, marks = reading.page_texts(pdf), dict(reading.bookmarks(pdf))
    assert len(texts) % 4 == 0
    assert all(part in texts[-1] for part in ("Toucan’t Blog", "SEASON", "IBM Plex"))
    for title in ("How to Play", "The Shop", "Season Record", "The Key"):
        assert f"{marks[title] + 1} {title}" in texts[1]
        assert title in texts[marks[title]]
    for at, (page, words) in enumerate(zip(reading.pages(pdf), texts, strict=True)):
        if len(re.findall(r"([HJKMPR]\d+ ){3}", words)) > 1 and "PIT BOARD" not in words:
            assert at % 2, "a race's rows are on a left page"
            assert "PIT BOARD" in texts[at + 1]
        left, top, right, bottom = reading.ink_box(pdf, at)
        assert min(left, top, page.width - right, page.height - bottom) >= 5 * MM - 0.5
        assert min(reading.type_sizes(page)) >= 7
        assert not reading.overlaps(page)


@pytest.mark.parametrize("paper", ["a4", "letter", "legal"])
def test_the_pocket_game_is_whole_for_any_seed(paper):
    for seed in (*map(str, range(8)), "W" * 60):
        pdf = printkit.zine(seed=seed, layout="mini").render(paper=paper)
        (words,) = reading.page_texts(pdf)
        assert all(
            part in words
            for part in (
                "How to Play",
                "Blue Milk Run",
                "PIT BOARD",
                "Race Again",
                "Garage",
                "Shop",
                "Subtract 1 per token",
                "How to fold",
            )
        )
    (page,) = reading.pages(pdf)
    assert min(reading.type_sizes(page)) >= 6
    assert not reading.overlaps(page)


def test_the_garang_booklet():
    words = reading.text(printkit.zine("garang").render())
    assert all(part in words for part in ("D6 Racing", "Death Drop", "Bad angle", "RACE LOG"))


def test_every_kind_of_page(zine, folder):
    printkit.new("players", folder / "zine/players.csv")
    printkit.new("riders", folder / "zine/riders.csv")
    printkit.new("track", folder / "zine/track.toml")
    (folder / "zine/story.md").write_text(
        "# Tale\n\n**Bold** <x>raw</x> [site](http://example.org)\n\n![A red flag](red.png)\n\n"
        "3. third\n   - inner\n\n> quoted\n\n| a | b |\n|---|---|\n| cell1 | cell2 |\n\n"
        "    code line\n"
    )
    entries = {
        'kind = "contents"': "Contents",
        'kind = "text"\nfile = "story.md"': "Bold <x>raw</x> site (http://example.org) "
        "3. third • inner quoted a b cell1 cell2 code line",
        'kind = "picture"\nfile = "red.png"\ncaption = "Very red"': "Very red",
        'kind = "pdf"\nfile = "own.pdf"\npages = "3"': "5D+2 is 5 six-sided dice",
        'kind = "scoresheet"\nturns = 4\nname = "Own"\npilot = "Ana"\n'
        'upgrade = "speed"\ntokens = {track = 1}': "Ana",
        'kind = "ledger"\nplayers = "players.csv"\nraces = 5': "Pilot Three",
        'kind = "chase"\nrolls = 4': "RUNNER",
        'kind = "rules"\ngame = "chase"': "tug of war over distance",
        'kind = "solo"\ncourse = "blue"\nseed = "own"': "Seed OWN · any garage",
        'kind = "race-odds"\ncourse = "tib"\nover = 8': "61.1%",
        'kind = "chase-odds"': "78.6%",
        'kind = "track"\ntrack = "track.toml"\nfor = "players"': "Switchbacks",
        'kind = "overview"\ntrack = "harbor-loop"': "Swing Bridge",
        'kind = "racelog"\nriders = "riders.csv"\nteams = true': "Visitors",
        'kind = "record"': "Season Record",
        'kind = "key"': "Best in hindsight",
        'kind = "notes"\ntitle = "Scribbles"': "Scribbles",
    }
    printable = zine(*entries, head='cover = "red.png"')
    pdf, html = printable.render(), printable.render("html")
    printed = reading.text(pdf)
    assert [words for words in entries.values() if words not in printed] == []
    assert reading.picture(pdf).getpixel((210, 350)) == (255, 0, 0)
    assert len(reading.body(html).find_class("page")) == len(reading.sizes(pdf))
    assert len(reading.body(html).xpath(".//img[@alt]")) == 3
    mono = printable.render(mono=True)
    assert all(reading.is_gray(reading.picture(mono, at, 20)) for at in range(6))
    booklet = zine(*entries, layout="booklet")
    assert "5D+2 is 5 six-sided dice" in reading.text(folded := booklet.render())
    assert booklet.render() == folded


@pytest.mark.parametrize("engine", ["reportlab", "weasyprint"])
def test_a_pdf_page_stands_upright_with_either_engine(pango, zine, engine):
    pdf = zine('kind = "pdf"\nfile = "own.pdf"\npages = "1"').render(engine=engine)
    found = reading.find(pdf, "The Chase|CAUGHT")
    assert found["The Chase"][0].turn == 0
    assert found["The Chase"][0].y > found["CAUGHT"][0].y + 300


def test_a_filled_form_keeps_its_values(zine, folder):
    def printed(pilot="", typed=""):
        with pikepdf.open(
            BytesIO(printkit.ledger(garage=printkit.Garage(pilot)).render(fillable=True))
        ) as form:
            form.Root.AcroForm.Fields[1].V = typed
            form.save(folder / "zine/form.pdf")
        return reading.picture(zine('kind = "pdf"\nfile = "form.pdf"').render(), 1).tobytes()

    typed = {printed(typed="Zoë’s"), printed(typed="Гонка")}
    assert len({printed(), printed(pilot="Гонка"), *typed}) == 4


def test_bleed_for_a_print_shop():
    with pikepdf.open(
        BytesIO(printkit.zine("garang", layout="pages", bleed="9pt").render(paper="letter"))
    ) as pdf:
        assert list(pdf.pages[0].TrimBox) == [9, 9, 405, 621]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('kind = "ledgr"', r"\[\[page\]\] 2: Unknown page kind 'ledgr'. Did you mean 'ledger'"),
        ('kind = "chase"\nrols = 3', r"2 \(chase\), 'rols': Unknown key. Did you mean 'rolls'"),
        ('kind = "chase"\nrolls = 0', r"2 \(chase\), rolls: rolls cannot be 0.*1 to 60"),
        (
            'kind = "picture"\nfile = "gone.png"',
            r"2 \(picture\), file: There is no file 'gone.png'",
        ),
        ('kind = "picture"\nfile = "broken.png"', r"2 \(picture\): broken.png is damaged"),
        ('kind = "text"\ntext = "![](gone.png)"', r"2 \(text\), line 1: There is no file"),
        ('kind = "pdf"\nfile = "locked.pdf"', r"2 \(pdf\): locked.pdf is encrypted"),
        ('kind = "pdf"\nfile = "red.png"', "damaged or no PDF"),
        ('kind = "pdf"\nfile = "own.pdf"\npages = "2-9"', "from 1 to 3"),
        ('kind = "text"\nfile = "../secret.md"', "outside the zine's folder"),
        ('kind = "text"\ntext = "![](../secret.md)"', "outside the zine's folder"),
        ('kind = "text"\ntext = "![](file:///x.png)"', "outside the zine's folder"),
        ('kind = "text"\ntext = "![](http://localhost/x.png)"', "printkit downloads nothing"),
        ('kind = "track"\ntrack = "/tmp/track.toml"', "outside the zine's folder"),
        ('kind = "text"\ntext = "|a|\\n|-|\\n|b|lost|"', "line 3: This row has more cells"),
        ('kind = "key"', "there are none"),
        (
            'kind = "solo"\ncourse = "blue"\ncount = 500',
            r"2 \(solo\): This takes the zine past 400 pages",
        ),
    ],
)
def test_a_bad_entry_is_named(zine, entry, message):
    with pytest.raises(PrintkitError, match=message):
        zine('kind = "notes"', entry).render()


def test_half_a_picture_is_refused_once_weasyprint_is_loaded_too(pango, zine):
    with pytest.raises(PrintkitError, match="damaged"):
        zine('kind = "picture"\nfile = "broken.png"')


def test_a_link_cannot_lead_out_of_the_folder(zine, folder):
    (folder / "zine/link.md").symlink_to(folder / "secret.md")
    with pytest.raises(PrintkitError, match="outside"):
        zine('kind = "text"\nfile = "link.md"')


@pytest.mark.parametrize(
    ("entry", "target"),
    [
        ('kind = "pdf"\nfile = "own.pdf"', "own.pdf"),
        ('kind = "text"\ntext = "![](cover.png)"', "cover.png"),
    ],
)
def test_an_input_is_never_written_over(zine, folder, entry, target):
    (folder / "zine/cover.png").write_bytes((folder / "zine/red.png").read_bytes())
    before = (folder / "zine" / target).read_bytes()
    with pytest.raises(PrintkitError, match="being read"):
        zine(entry, layout="mini").save(folder / "zine" / target)
    assert (folder / "zine" / target).read_bytes() == before
