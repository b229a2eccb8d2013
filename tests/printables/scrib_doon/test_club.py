"""Each pilot's own language and large print, and a league's reprints."""

import re
import shutil

import pypdfium2
import pytest

import printkit
from printkit.document.assets import TEMPLATES
from tests import reading

CLUB = "Pilot,Language,Large print\nAda,,\nBernd,Deutsch,\nCleo,,x\nDiego,ES,TRUE\n"
OWN = {
    "Ada": {},
    "Bernd": {"lang": "de"},
    "Cleo": {"large_print": True},
    "Diego": {"lang": "es", "large_print": True},
}
MAKERS = {
    "solo": lambda garage: printkit.solo("tibana", seed="A", garage=garage),
    "rally": lambda garage: printkit.rally("tibana", seed="A", garage=garage),
    "scoresheet": lambda garage: printkit.scoresheet("tibana", garage=garage),
    "ledger": lambda garage: printkit.ledger(garage=garage),
}


def texts(printable, **options):
    """Each page's words. Their order differs where pages share what they draw."""
    pages = pypdfium2.PdfDocument(printable.render(**options))
    return [" ".join(sorted(page.get_textpage().get_text_range().split())) for page in pages]


@pytest.fixture
def club(tmp_path):
    path = tmp_path / "club.csv"
    path.write_text(CLUB)
    return path


@pytest.fixture
def league(tmp_path):
    for path in (TEMPLATES / "starters").glob("league*"):
        shutil.copy(path, tmp_path)
    return tmp_path / "league.toml"


@pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)
def test_one_run_gives_each_pilot_what_the_options_would(club, make):
    alone = [texts(make(printkit.Garage(name)), **options) for name, options in OWN.items()]
    assert texts(make(club)) == [page for pages in alone for page in pages]


@pytest.mark.parametrize("engine", ["reportlab", "weasyprint"])
def test_a_pilots_large_print_is_black_beside_pages_in_the_themes_ink(tmp_path, engine, request):
    if engine == "weasyprint":
        request.getfixturevalue("pango")
    navy = tmp_path / "navy.toml"
    navy.write_text('ink = "#000080"')
    garages = [printkit.Garage("Ada"), printkit.Garage("Cleo", large_print=True)]
    ledgers = printkit.ledger(garage=garages, races=2)
    usual, *large = reading.pages(ledgers.render(theme=navy, engine=engine))

    def inks(page):
        solids = [each for each in page.rects if each["fill"]]
        return {tuple(each["non_stroking_color"]) for each in page.chars + solids} - {(1, 1, 1)}

    assert (0, 0, 0) not in inks(usual)
    assert large and all(inks(page) == {(0, 0, 0)} for page in large)


def test_html_marks_each_pilots_pages(club):
    html = MAKERS["solo"](club).render("html").decode()
    found = re.findall(r'<section class="page( large-print)?"(?: lang="(\w+)")?', html)
    kinds = [("", ""), ("", "de"), (" large-print", ""), (" large-print", "es")]
    assert list(dict.fromkeys(found)) == kinds
    alone = [
        reading.html_text(MAKERS["solo"](printkit.Garage(name)).render("html", **options))
        for name, options in OWN.items()
    ]
    assert reading.html_text(html.encode()).split() == " ".join(alone).split()


@pytest.mark.parametrize(
    ("lang", "large", "expected"),
    [
        ("français", "oui", ("fr", True)),
        ("de_ch", "WAHR", ("de-CH", True)),
        ("Spanish", "FALSE", ("es", False)),
        ("-", "no", ("", False)),
    ],
)
def test_cells_as_people_type_them(tmp_path, lang, large, expected):
    path = tmp_path / "club.csv"
    path.write_text(f"pilot,lang,large-print\nAda,{lang},{large}\n", "utf-8")
    (garage,) = printkit.read_players(path)
    assert (garage.lang, garage.large_print) == expected


def test_a_language_column_from_before_is_noted_and_left(tmp_path):
    path = tmp_path / "club.csv"
    path.write_text("pilot,language\nAda,Huttese\n")
    with pytest.warns(match="Huttese"):
        assert printkit.read_players(path) == [printkit.Garage("Ada")]


def test_an_earlier_round_prints_as_it_did_then(league):
    again = texts(printkit.league(league, round=2))
    results = league.with_name("league-results.csv")
    head, *rows = results.read_text().splitlines()
    assert again != texts(printkit.league(league))
    results.write_text("\n".join([head, *(row for row in rows if row.startswith("1,"))]))
    assert again == texts(printkit.league(league))


@pytest.mark.parametrize("options", [{"large_print": True}, {"paper": "a5"}])
def test_every_page_of_a_sheet_to_hand_in_names_its_pilot(league, options):
    sheet = printkit.league(league, pilot="Pilot Two", only="sheets")
    pages = pypdfium2.PdfDocument(sheet.render(**options))
    assert len(pages) > 1
    assert all("pilot two" in page.get_textpage().get_text_range().lower() for page in pages)


@pytest.mark.parametrize("place", [0, -1])
def test_one_pilot_gets_their_own_pages_of_the_round(league, place):
    players = league.with_name("league-players.csv")
    head, *others = players.read_text().splitlines()
    rows = others.copy()
    rows[place] += ",yes"
    players.write_text("\n".join([f"{head},large print", *rows]))
    name = others.pop(place).split(",")[0]
    own = texts(printkit.league(league, pilot=name.upper()))
    assert own == texts(printkit.league(league, pilot=name), large_print=True)
    assert set(own) < set(texts(printkit.league(league)))
    words = reading.text(printkit.league(league, pilot=name).render())
    assert name in words and not any(other.split(",")[0] in words for other in others)


@pytest.mark.parametrize(
    ("options", "message"), [({"round": 9}, "Round 9 cannot"), ({"pilot": "Zed"}, "Zed")]
)
def test_a_reprint_that_cannot_be_is_refused(league, options, message):
    with pytest.raises(printkit.PrintkitError, match=message):
        printkit.league(league, **options)
