"""Each passage has its own language, and that language's hyphens and quotes."""

from collections import Counter, defaultdict
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest

import printkit
from printkit.document.jobs import Job
from printkit.document.layout.blocks import Text
from printkit.document.pages import Sheet
from printkit.printables import parts
from printkit.words import Phrase
from printkit.words.language_marks import MARK
from tests import placing, reading, tags
from tests.document.bench import page
from tests.zines import zine

NAME = "Die rote Schlucht"
STORY = "Der Weg ist schmal. Hier bremst niemand."
TRACK = printkit.Track(NAME, (printkit.Segment("Enge Kurve", 5, STORY, ("Motor brennt",)),))
SEED = 'BOB\'S "BIG" DAY'
OWN_GERMAN = {"lang": "de", "words": "en"}


def tagged_languages(pdf):
    """The words of each language, as a screen reader finds them."""
    marked, found = defaultdict(str), defaultdict(str)
    for each in reading.pages(pdf):
        for char in each.chars:
            marked[each.page_obj.pageid, char["mcid"]] += char["text"]

    def visit(element, lang):
        lang, kids = str(element.get("/Lang", lang)), element.get("/K", [])
        for kid in kids if isinstance(kids, list | pikepdf.Array) else [kids]:
            if isinstance(kid, int):
                found[lang] += f" {marked[element.Pg.objgen[0], kid]}"
            elif "/S" in kid:
                visit(kid, lang)

    with pikepdf.open(BytesIO(pdf)) as opened:
        visit(opened.Root.StructTreeRoot, opened.Root.Lang)
    return found


def html_languages(html):
    found = defaultdict(str)
    for words in reading.soup(html).main.find_all(string=True):
        found[words.find_parent(lang=True)["lang"]] += f" {words}"
    return found


@pytest.fixture(params=["html", "reportlab", "weasyprint"])
def languages(request):
    def read(printable, **options):
        options = {"lang": "de", "words": "en", **options}
        if request.param == "html":
            found = html_languages(printable.render("html", **options))
        else:
            found = tagged_languages(printable.render(tagged=True, engine=request.param, **options))
        return {lang: " ".join(words.split()) for lang, words in found.items() if words.strip()}

    if request.param == "weasyprint":
        request.getfixturevalue("pango")
    return read


def test_english_words_are_english_whatever_the_users_language(languages):
    assert list(languages(reading.excerpt(printkit.rules("scrib-doon"), 0))) == ["en"]


def test_a_built_in_track_is_english_too():
    booklet = printkit.zine("garang", layout="pages")
    assert list(tagged_languages(booklet.render(**OWN_GERMAN, tagged=True))) == ["en"]


def test_a_users_words_keep_their_language_inside_our_lines(languages):
    found = languages(reading.excerpt(printkit.overview(TRACK, audience="players"), 0))
    for words in (NAME, STORY, "Enge Kurve"):
        assert words in found["de"]
        assert words not in found["en"]
    assert "printkit" in found["en"]
    assert set(found["de"].replace(".", "").split()) <= {
        *f"{NAME} {STORY} Enge Kurve 1".replace(".", "").split()
    }


def test_the_words_of_a_users_files_have_their_language():
    Path("t.toml").write_text(f'name = "{NAME}"\n[[segment]]\nname = "Tor"\ndifficulty = 0')
    pages = 'kind = "text"\ntext = "Es war *einmal*."', 'kind = "racelog"\ntrack = "t.toml"'
    pdf = zine(*pages, head='title = "Mein Heft"\nlang = "de"\nwords = "en"').render(tagged=True)
    found = tagged_languages(pdf)
    for words in ("Mein Heft", "Es war einmal.", NAME):
        assert words in found["de"]
        assert words not in found["en"]
    assert "Maneuverability" in found["en"]
    assert not tags.broken_rules(pdf)


def test_a_typed_id_does_not_claim_our_word():
    garage = printkit.Garage("Jürgen", upgrades=["speed"], paint="the")
    found = tagged_languages(printkit.ledger(garage=garage).render(**OWN_GERMAN, tagged=True))
    assert sorted(found["de"].split()) == ["Jürgen", "the"]


def test_a_pilot_named_total_does_not_claim_our_word(languages):
    def counts(pilot):
        found = languages(printkit.scoresheet("blue", garage=printkit.Garage(pilot)))
        return Counter((lang, word) for lang, text in found.items() for word in text.split())

    other, same = counts("Jürgen"), counts("Total")
    assert other["en", "Total"]
    for lang in ("de", "en"):
        assert same[lang, "Total"] == other[lang, "Total"] + other[lang, "Jürgen"]


HALF_IN_ITALIAN = """
msgid ""
msgstr "Language: it\\n"

msgid "Notes"
msgstr "Appunti"

msgctxt "a callout's title"
msgid "Tip"
msgstr "Consiglio"

msgid "Lap {number} of {name}"
msgstr "Giro {number} di {name}"
"""


@pytest.mark.filterwarnings("ignore:.*printkit does not print")
@pytest.mark.parametrize(
    ("lang", "wanted"),
    [
        ("de", {"it": "Appunti Giro 2 di", "de": "Notes Jürgen Jürgen", "en": "Won by"}),
        ("it", {"it": "Appunti Notes Giro 2 di Jürgen Jürgen", "en": "Won by"}),
        ("en", {"it": "Appunti Giro 2 di", "en": "Notes Jürgen Won by Jürgen"}),
    ],
)
def test_what_a_wording_leaves_untranslated_is_english(languages, lang, wanted):
    def pages(frame):
        words = frame.words
        lap = words("Lap {number} of {name}", number=2, name="Jürgen")
        won = parts.prose(words("**Won** by {name}", name="Jürgen"))
        blocks = [Text(words("Notes")), Text("Notes"), Text(lap), won]
        return Sheet("S", blocks, ruled=False).fit(frame)

    Path("it.po").write_text(HALF_IN_ITALIAN)
    assert languages(printkit.Printable(Job("S", "s", pages)), lang=lang, words="it.po") == wanted


@pytest.mark.filterwarnings("ignore:.*printkit does not print")
def test_a_callout_of_a_known_kind_is_titled_in_our_words():
    Path("it.po").write_text(HALF_IN_ITALIAN)
    callouts = zine('kind = "text"\ntext = "> [!tip]\\n> Eins\\n\\n> [!wink]\\n> Zwei"')
    found = tagged_languages(callouts.render(lang="de", words="it.po", tagged=True))
    assert "Consiglio" in found["it"]
    assert "Wink Zwei" in found["de"]


def test_the_users_language_changes_no_id_name_or_value():
    def kept(lang):
        sheets = zine('kind = "ledger"', 'kind = "solo"', 'kind = "notes"', seed="A")
        html = sheets.render("html", lang=lang, words="en")
        assert not MARK.search(html.decode())
        with pikepdf.open(BytesIO(sheets.render(lang=lang, words="en", fillable=True))) as pdf:
            fields = [each for page in pdf.pages for each in page.get("/Annots", [])]
            in_pdf = [str(each.get(key)) for each in fields for key in ("/T", "/TU", "/V")]
        return in_pdf, reading.soup(html).find("script", type="application/json").string

    assert kept("de") == kept("en")


def test_a_seed_of_a_zines_page_prints_as_typed():
    race = f"kind = 'solo'\ncourses = 'blue'\nseed = '''{SEED}'''"
    printed = reading.text(zine(race, "kind = 'key'", seed="A").render())
    assert SEED in printed
    assert "BOB’" not in printed


def test_hyphens_follow_each_passages_language():
    def lines(lang, worded):
        def pages(frame):
            last = frame.words(Phrase(f"{word}s")) if worded else f"{word}s"
            narrow = frame._replace(width=100)
            return Sheet("S", [Text(f"{word}\n{last}")], ruled=False).flow(narrow, 1)

        job = Job("S", "s", pages)
        return [
            each.text
            for each in placing.words(printkit.Printable(job).render(lang=lang, words="en"))
        ]

    word = "Triebwerksüberhitzungswarnleuchte"
    german, english = lines("de", False), lines("en", False)
    assert german[2:] != english[2:]
    assert lines("de", True) == german[:2] + english[2:]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Bob's \"Big\" day, the pilots' cup", "Bob’s “Big” day, the pilots’ cup"),
        ("\"He said 'don't go'.\"", "“He said ‘don’t go’.”"),
        ("The '80s, and 'em", "The ’80s, and ’em"),
        ("5'10\" by 6\" or 7'", "5'10\" by 6\" or 7'"),
        ("\"www.a.org/it's\" o'neil@a.org", "“www.a.org/it's” o'neil@a.org"),
    ],
)
def test_quotes_curl_but_not_in_measures_or_addresses(typed, printed):
    assert reading.text(page(Text(typed)).pdf) == printed


@pytest.mark.parametrize("format", ["pdf", "html"])
def test_a_zine_curls_all_but_its_seed_and_its_code(format):
    head = "title = '''Der \"Krater\"'''\nauthor = \"O'Neil\"\nblurb = '''So \"gut\" ist's.'''"
    pages = "kind = 'text'\ntext = '''`\"a\"` und \\\"b\\\".'''", "kind = 'solo'\ncourses = 'blue'"
    file = zine(*pages, head=head, seed=SEED).render(format, **OWN_GERMAN)
    words = " ".join((reading.text if format == "pdf" else reading.html_text)(file).split())
    for wanted in ("Der „Krater“", "O’Neil", "So „gut“ ist’s.", '"a" und "b"'):
        assert wanted in words
    assert SEED in words
    assert "BOB’" not in words


def test_a_seed_prints_as_typed_on_every_sheet_that_has_one():
    Path("p.csv").write_text("pilot\nO'Neil\n")
    Path("r.csv").write_text("round,pilot,score\n1,O'Neil,5\n")
    Path("l.toml").write_text(
        f"name = 'Cup'\nseed = '''{SEED}'''\ncourses = ['blue', 'blue']\n"
        "players = 'p.csv'\nresults = 'r.csv'"
    )
    Path("npc.csv").write_text("name,skill,npc\nRex,5D,yes\n")
    for printable in (
        printkit.solo("blue", seed=SEED, count=2, key=True),
        printkit.league("l.toml"),
        printkit.racelog(TRACK, riders="npc.csv", seed=SEED),
    ):
        words = reading.text(printable.render())
        assert SEED in words
        assert "BOB’" not in words
        assert "O'Neil" not in words


def test_a_name_curls_in_print_and_stays_as_typed_in_a_form():
    sheet = printkit.scoresheet("blue", garage=printkit.Garage("O'Neil"))
    assert "O’Neil" in reading.text(sheet.render())
    assert "O'Neil" in [each.text for each in reading.blanks(sheet.render("html"))]
    with pikepdf.open(BytesIO(sheet.render(fillable=True))) as pdf:
        assert "O'Neil" in [str(each.get("/V")) for each in pdf.pages[0].Annots]
