"""Every printable in the made-up edition: no English is left, and the longer words still fit.

That edition has no ASCII letter, so any that prints did not come from the catalog.
"""

import json
import re
from functools import cache
from io import BytesIO

import lxml.html
import pikepdf
import pytest

import printkit
from printkit.api import kit_files
from printkit.api.printable import from_settings
from printkit.printables import registry
from printkit.render.png.pages import first_page
from tests import reading, sheet_checks
from tests.words import pseudo

# The user's own text, in every file and setting below.
OWN = "Zed"
SEED = "QQ"
NOT_WORDED = re.compile(
    "|".join(
        [
            rf"{OWN}|{OWN.upper()}|{SEED}",
            r"\b[HJKMPRXYZ]+\d*\b|\b[TOB]+\b",  # A solo race's codes, and lines of actions.
            r"\b(A4|A5|Letter)\b|x \d+ mm",  # Papers.
            r"\b(gm|players)/[\w.-]*",  # A pack's folders and files.
            r"speed, decal|break=2|season(?=,)",  # What a footer says to type for a reprint.
        ]
    )
)
FILES = {
    "sheet.md": f"# {OWN}\n\n{OWN} ____ [ ]x2\n\n[bracket 8]\n\n[draw: {OWN}]",
    "rules.toml": """name = "Zed"\npurse = 50\nbounty = 25
        [action.break]\nname = "Zed"\nstock = "D10 - 5"\nupgraded = "2D10 - 10"
        [shop.speed]\nprice = 60\n[shop.zed]\nname = "Zed 2"\nprice = 15\neffect = "Zed."
        [[course]]\nname = "Zed"\nturns = 9\ndescription = "Zed."\nsparks = ["Zed"]""",
    "league.toml": """name = "Zed"\nseed = "QQ"\ncourses = ["blue", "ord", "kestar"]
        house_rules = "rules.toml"\nplayers = "players.csv"\nresults = "results.csv" """,
    "players.csv": "pilot\nZed 1\nZed 2",
    "results.csv": "round,pilot,choices,score,tokens,buy\n1,Zed 1,TTTTTT,,,\n"
    "1,Zed 2,,-12,break,repair break",
    "riders.csv": "name,team,skill,maneuverability,wrong skill,npc,speed\n"
    "Zed 1,Zed,9D+2,4D,no,no,\nZed 2,Zed,8D,4D,yes,yes,Cautious\n"
    "Zed 3,Zed 9,11D,4D,no,yes,Cruising",
    "track.toml": """name = "Zed"\nvehicle = "pod"
        [[segment]]\nname = "Zed 1"\ndifficulty = 5\nnotes = "Zed."\nfailure = "Zed."
        [[segment]]\nname = "Zed 2"\ndifficulty = 20\npicture = "🔥"\ncomplications = ["Zed."]""",
    "Zed.csv": "title,text,kind,back\nZed,**Zed**,Zed,Zed",
    "story.md": "# Zed\n\nZed[^1]\n\n> [!tip]\n> Zed\n\n- [x] Zed\n\n[^1]: Zed",
    "zine.toml": 'title = "Zed"\nauthor = "Zed"\nseed = "QQ"\n'
    + "".join(
        f"[[page]]\nkind = {page}\n"
        for page in (
            '"contents"',
            '"text"\nfile = "story.md"',
            '"notes"',
            '"chase"',
            '"scoresheet"\ncourse = "ord"',
            '"rules"\ngame = "chase"',
        )
    ),
}
GARAGE = {"pilot": OWN, "credits": 1400, "upgrades": ["speed", "decal"], "tokens": ["break=2"]}
THREE_KINDS = ["blue", "ord", "kestar"]
HOUSE = {"house_rules": "rules.toml"}
RIDERS = {"riders": "riders.csv"}
CASES = {
    "rules": ("rules", {}),
    "house rules": ("rules", {"games": ["scrib-doon"], **HOUSE}),
    "scoresheets": ("scoresheet", {"courses": THREE_KINDS, **GARAGE}),
    "house scoresheet": ("scoresheet", {"courses": ["zed"], **HOUSE}),
    "custom course": ("scoresheet", {"turns": 40}),
    "ledger": ("ledger", {**GARAGE, **HOUSE}),
    "solo with key": ("solo", {"courses": THREE_KINDS, "seed": SEED, "key": True, **GARAGE}),
    "rally with key": ("rally", {"courses": THREE_KINDS, "seed": SEED, "key": True, **GARAGE}),
    "rally twists": ("rally", {"courses": ["scrapheap", "shadowland", "dathomir"], "seed": SEED}),
    "any-garage rally": ("rally", {"courses": ["zed"], "seed": SEED, "any_garage": True, **HOUSE}),
    "any garage": ("solo", {"courses": ["zed"], "seed": SEED, "any_garage": True, **HOUSE}),
    "league": ("league", {"file": "league.toml"}),
    "league with dice": ("league", {"file": "league.toml", "dice": True, "only": "sheets"}),
    "race odds": ("race-odds", {"courses": ["ord"], "over": 3, **HOUSE}),
    "chase": ("chase", {}),
    "long chase": ("chase", {"rolls": 40}),
    "chase with a story": ("chase", {"seed": SEED}),
    "chase odds": ("chase-odds", {}),
    "cards": ("cards", {"backs": "long-edge", **RIDERS}),
    "deck": ("deck", {"file": "Zed.csv", "backs": "long-edge"}),
    "poker cards": ("cards", {"track": "track.toml", "size": "poker", "backs": "fold"}),
    "players' cards": ("cards", {"track": "harbor-loop", "audience": "players"}),
    "segments": ("segments", {}),
    "overview": ("overview", {"scoring": "pace", **RIDERS}),
    "own overview": ("overview", {"track": "track.toml", "pools": ["5D"]}),
    "players' guide": ("overview", {"track": "glass-canyon", "audience": "players"}),
    "race log": ("racelog", {"track": "harbor-loop"}),
    "teams": ("racelog", {"teams": True, "finishers": 1, "seed": SEED, **RIDERS}),
    "riders": ("riders", {"track": "garang", **RIDERS}),
    "race night": ("race-night", {"seed": SEED, **RIDERS}),
    "players' riders": ("riders", {"audience": "players", **RIDERS}),
    "season": ("zine", {"seed": SEED, "layout": "pages"}),
    "campaign": ("zine", {"file": "rally", "seed": SEED, "layout": "pages"}),
    "pocket rally": ("zine", {"file": "rally", "seed": SEED, "layout": "mini"}),
    "mini zine": ("zine", {"seed": SEED, "layout": "mini"}),
    "GM's booklet": ("zine", {"file": "garang", "seed": SEED, "layout": "pages"}),
    "own zine": ("zine", {"file": "zine.toml", "layout": "booklet"}),
    "sheet": ("sheet", {"file": "sheet.md"}),
    "calibrate": ("calibrate", {"flip": "short-edge"}),
}
SMALL_TYPE = ("mini zine", "pocket rally", "poker cards")
# The other cases print on A4. Two papers for each would take twice as long.
ON_A5 = ("house rules", "house scoresheet", "any garage", "league with dice", "long chase")
ON_A5 += ("race odds", "own overview", "race log", "players' riders", "calibrate")
SPOKEN = "//@aria-label | //@alt | //@title | //@placeholder | //input[@type='text']/@value"

# Types a fitting, an impossible and a senseless entry into blanks, ticks boxes and presses
# buttons. Gives every text that is in the page at any moment.
PLAY = """async () => {
    const seen = new Set();
    const look = (node) => {
        if (node.nodeType === Node.TEXT_NODE) seen.add(node.data);
        if (node.nodeType !== Node.ELEMENT_NODE || node.matches("script, style, noscript")) return;
        for (const name of ["aria-label", "placeholder"]) seen.add(node.getAttribute(name));
        if (node.matches("input[type=text], textarea")) seen.add(node.value);
        node.childNodes.forEach(look);
    };
    const settle = async () => {
        await new Promise(requestAnimationFrame);
        look(document.body);
    };
    const some = (kinds) => [...document.querySelectorAll(kinds)].slice(0, 60);
    for (const value of ["Zed", "999", "-30", "3"]) {
        for (const input of some("main input[type=text]:not([readonly])")) {
            input.value = value;
            input.dispatchEvent(new Event("input", { bubbles: true }));
            input.dispatchEvent(new Event("change", { bubbles: true }));
        }
        await settle();
        for (const input of some("main input:is([type=radio], [type=checkbox])")) input.click();
        await settle();
    }
    for (const button of some("main button, #play-start-over").slice(0, 20)) {
        button.click();
        await settle();
    }
    return [...seen].filter(Boolean);
}"""


@pytest.fixture(autouse=True)
def files(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text, "utf-8")


@cache
def edition():
    """It passes for Greek, so that the "and" in a list is no English either."""
    path = pseudo.path().with_name("greek.po")
    text = pseudo.path().read_text("utf-8")
    path.write_text(text.replace('"Language: ', '"Language: el'), "utf-8")
    return path


@cache
def printed(case, format, **options):
    name, settings = CASES[case]
    printable = from_settings(registry.declared(name), settings)
    paper = "a5" if case in ON_A5 else "a4"
    return printable.render(format, paper=paper, words=edition(), **options)


def english_in(texts):
    """The runs of ASCII that hold a letter, less those that no edition words."""
    rest = (" ".join(NOT_WORDED.sub("", text).split()) for text in set(texts))
    return sorted({found for text in rest for found in re.findall(r"[A-Za-z][ -~’]*", text)})


def assert_no_english(texts):
    found = english_in(texts)
    assert not found, " | ".join(found)


def strings_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [string for each in value for string in strings_in(each)]
    return [value] if isinstance(value, str) else []


def texts_of_html(html):
    root = lxml.html.document_fromstring(html.decode())
    texts = root.xpath(f"//text()[not(parent::script or parent::style)] | {SPOKEN}")
    for data in root.xpath("//script[@type='application/json']/text()"):
        quoted = re.findall(r'"([^"]*)', " ".join(strings_in(json.loads(data))))
        # Ids and keys stand among the formulas' texts, but have no space and no capital.
        texts += [text for text in quoted if re.search(r"[a-z] | [a-z]|[A-Z][a-z]", text)]
    return texts


def texts_of_pdf(pdf):
    """Its pages, bookmarks and title, and what it tells a screen reader."""
    with pikepdf.open(BytesIO(pdf)) as document:
        described = [each for each in document.objects if isinstance(each, pikepdf.Dictionary)]
        spoken = [str(each[key]) for each in described for key in ("/Alt", "/TU") if key in each]
        title = str(document.docinfo.Title)
    return [title, *spoken, *reading.page_texts(pdf), *dict(reading.bookmarks(pdf))]


def test_every_printable_has_a_case():
    assert {name for name, _ in CASES.values()} == registry.PRINTABLES.keys()


def test_english_is_noticed():
    chase = printkit.chase()
    assert "Stakes" in english_in(texts_of_html(chase.render("html")))
    assert "A die with 6 sides" in english_in(texts_of_pdf(chase.render(tagged=True)))


@pytest.mark.parametrize("case", CASES)
def test_no_english_is_left(case):
    texts = [*texts_of_pdf(printed(case, "pdf")), *texts_of_html(printed(case, "html"))]
    assert_no_english(texts)


@pytest.mark.parametrize("case", ["league", "teams", "own overview"])
def test_tags_and_form_fields_have_no_english(case):
    assert_no_english(texts_of_pdf(printed(case, "pdf", tagged=True, fillable=True)))


def test_what_is_printed_around_small_sheets_has_no_english():
    assert_no_english(texts_of_pdf(printed("solo with key", "pdf", up=4)))


@pytest.mark.parametrize("case", ["ledger", "custom course", "any garage", "chase", "teams"])
def test_playing_shows_no_english(case, tab, folder):
    (folder / "page.html").write_bytes(printed(case, "html"))
    tab.goto((folder / "page.html").as_uri())
    shown = tab.evaluate(PLAY)
    tab.evaluate("localStorage.clear()")
    written_by_scripts = set(shown).difference(texts_of_html(printed(case, "html")))
    assert any(" " in text.strip() for text in written_by_scripts)
    assert_no_english(shown)


@pytest.mark.parametrize("case", CASES)
def test_the_longer_words_fit(case):
    pdf = printed(case, "pdf")
    if case in ON_A5 or registry.declared(CASES[case][0]).own_layout:
        sheet_checks.assert_ink_within(pdf)
    else:
        sheet_checks.assert_ink_within(pdf, *sheet_checks.margins("a4"))
    if case in SMALL_TYPE:
        sheet_checks.assert_readable(pdf, sheet_checks.SMALLEST_POCKET_TYPE)
    else:
        sheet_checks.assert_readable(pdf)


@pytest.mark.parametrize("case", CASES)
def test_the_pdf_has_every_letter_of_the_html(case):
    sheet_checks.assert_no_letter_lost(printed(case, "pdf"), printed(case, "html"))


def test_the_kits_gallery_has_no_english(monkeypatch, folder):
    """Its files are much like the cases above, so one sheet stands in for all of them."""
    pdf = printkit.calibrate().render(copies=2)
    made = kit_files.MadeSample({"pdf": pdf}, first_page(pdf, 30))
    monkeypatch.setattr(
        kit_files, "make_samples", lambda _, samples, __: {each.name: made for each in samples}
    )
    *_, index = printkit.kit(folder, seed=SEED, words=edition())
    assert_no_english(texts_of_html(index.read_bytes()))
