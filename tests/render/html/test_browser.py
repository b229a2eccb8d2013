import math
from itertools import cycle
from typing import NamedTuple

import pytest

import printkit
from tests import placing, reading, screens

PRINTABLES = reading.every_printable() | {"zine": printkit.zine(seed="A", layout="pages")}
# Each printable gets one paper, because a browser is slow.
JOBS = dict(zip(PRINTABLES, cycle(["a4", "a5", "letter"])))
# There the cards are turned, and the lower one would pass the paper's end if it were not.
JOBS["cards"] = JOBS["deck"] = "a5"
# Points by which a browser, which rounds to pixels, may move a word.
DRIFT = 3
POINTS_PER_PIXEL = 0.75

# For each page: every paragraph, heading, cell's text, blank and caption, and where it is.
ELEMENTS = """() => [...document.querySelectorAll("main > *")].map(page => {
    const corner = page.getBoundingClientRect();
    const kinds = "p, li, h1, h2, h3, label, textarea, input[type=text], svg:not(.narrow) text";
    const isPrinted = each => !each.closest(".play-slot, .leading, .route-news");
    return [...page.querySelectorAll(kinds)].filter(isPrinted).map(each => {
        const box = each.getBoundingClientRect();
        return [
            each.matches("input, textarea") ? each.value : each.innerText ?? each.textContent,
            box.left - corner.left, box.top - corner.top,
            box.right - corner.left, box.bottom - corner.top,
        ];
    });
})"""


class Element(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def area(self):
        return (self.right - self.left) * (self.bottom - self.top)


def elements_by_page(page, paper_width):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": math.ceil(paper_width / POINTS_PER_PIXEL), "height": 720})
    return [
        [Element(text, *(edge * POINTS_PER_PIXEL for edge in edges)) for text, *edges in elements]
        for elements in page.evaluate(ELEMENTS)
    ]


def homes(elements, words):
    """The words at each element's place, in reading order. Those at none are under None."""
    smallest_first = sorted(elements, key=lambda element: element.area)
    found = {element: [] for element in (*elements, None)}
    for word in sorted(words, key=lambda word: (round(word.baseline), word.left)):
        x, y = word.on_paper
        around = (e for e in smallest_first if e.top <= y <= e.bottom and e.left <= x <= e.right)
        found[next(around, None)].append(word)
    return found


def joined(words):
    return "".join(word.text for word in words)


def assert_same_places(elements, ours, printed):
    """Each element has the PDF's words at its place, and the browser prints each where we do."""
    ours, printed = homes(elements, ours), homes(elements, printed)
    assert ours[None] == []
    fixed_ours, fixed_printed = [], printed[None]
    for element in elements:
        assert joined(ours[element]) == reading.squeezed(element.text), element
        wraps = len({round(word.baseline) for word in ours[element]}) > 1
        if wraps and " " in element.text:
            # A browser breaks lines for itself.
            assert joined(printed[element]) == joined(ours[element])
        else:
            fixed_ours += ours[element]
            fixed_printed += printed[element]
    assert placing.unmatched(fixed_ours, fixed_printed, DRIFT) == ([], [])


def assert_fits_a_phone_and_a_tablet(page):
    page.emulate_media(media="screen")
    page.evaluate("document.querySelectorAll('.unfold').forEach(each => each.click())")
    for size in (screens.PHONE, screens.TABLET):
        page.set_viewport_size(size)
        assert screens.faults(page) == []


@pytest.mark.parametrize(("name", "paper"), JOBS.items())
def test_the_html_matches_the_pdf_place_by_place_and_fits_a_phone(visit, name, paper):
    page, pdf = visit(PRINTABLES[name], paper=paper), PRINTABLES[name].render(paper=paper)
    # A page for A4 would suit itself to a printer that holds Letter.
    in_tray = "A4" if paper == "a4" else "Letter"
    printed = page.pdf(format=in_tray, prefer_css_page_size=True, print_background=False)
    sizes = reading.sizes(pdf)
    assert reading.sizes(printed) == [pytest.approx(size, abs=1) for size in sizes]
    pages = elements_by_page(page, sizes[0][0])
    assert len(pages) == len(sizes)
    for at, elements in enumerate(pages):
        assert_same_places(elements, placing.words(pdf, at), placing.words(printed, at))
        assert reading.ink_box(printed, at) == pytest.approx(reading.ink_box(pdf, at), abs=6)
    assert_fits_a_phone_and_a_tablet(page)


@pytest.mark.parametrize(
    "options", [{}, {"size": "poker", "backs": "short-edge"}, {"backs": "fold"}]
)
def test_cards_print_at_true_size(visit, options):
    cards = printkit.cards(**options)
    ours, theirs = (
        reading.find(pdf, r"\d OF 6") for pdf in (cards.render(), visit(cards).pdf(format="A4"))
    )
    assert len(ours) == 6
    for name, places in ours.items():
        assert sorted(theirs[name]) == [pytest.approx(place, abs=1.6) for place in sorted(places)]


def test_what_is_typed_and_ticked_is_printed(visit):
    page = visit(printkit.scoresheet("blue-milk-run"))
    screens.blank(page, "scoresheet-blue-milk-run/pilot").fill("Гонка")
    screens.blank(page, "scoresheet-blue-milk-run/actions/track/upgraded").check()
    printed = reading.text(page.pdf(prefer_css_page_size=True))
    assert "Гонка" in printed and "✓" in printed


def test_a_filled_socket_is_printed(visit):
    page = visit(printkit.ledger(races=1))
    empty = page.pdf(prefer_css_page_size=True)
    screens.blank(page, "ledger/owned/speed").evaluate("socket => socket.checked = true")
    assert reading.ink_share(page.pdf(prefer_css_page_size=True), 0) > reading.ink_share(empty, 0)


def test_a_solo_race_by_keyboard_gives_replays_score(visit):
    page, line, results = visit(printkit.solo("blue", seed="screen")), "TOBBOT", []
    assert not page.get_by_role("table", name="Pit board").count()
    for turn, letter in enumerate(line):
        page.locator("tr:has(.pick)").nth(turn).get_by_role("radio").first.focus()
        for key in ["ArrowRight"] * "TOB".index(letter) + ["Space"]:
            page.keyboard.press(key)
        shown = page.locator("output:visible").all_inner_texts()
        assert len(shown) == turn + 1
        results.append(reading.number(shown[-1]))
    assert results == printkit.replay("blue", line, seed="screen").results
    page.get_by_role("checkbox", name="under the fold").check()
    assert page.get_by_role("table", name="Pit board").first.is_visible()
