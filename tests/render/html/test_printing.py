"""What a browser prints of a sheet that has been typed in."""

import pytest

import printkit
from tests import reading, screens

NPCS = [
    f"{name}, who owes me a power coupling"
    for name in ["Ana", "Bo", "Cy", "Dov", "Ixa", "Juno", "Ulo"]
]
SAGA = " ".join(f"On lap {lap} a <b>gas flare</b> lights up my cockpit." for lap in range(150))


def print_out(page):
    return page.pdf(prefer_css_page_size=True)


def typed_letters(pdf, before):
    """The letters of the first page that were not there before."""
    old = {(each["x0"], each["top"]) for each in reading.pages(before)[0].chars}
    return [each for each in reading.pages(pdf)[0].chars if (each["x0"], each["top"]) not in old]


def test_long_entries_typed_on_a_phone_wrap_or_shrink_inside_their_blanks(visit):
    page = visit(printkit.ledger())
    page.set_viewport_size(screens.PHONE)
    before = print_out(page)
    entries = {
        "paint": "Orange with blue flames down both engines",
        "races/3/course": "Ord Mantel Opening, by night",
        "races/3/purchase": "Handling Fluctuator and a repair",
        "npcs": "\n".join(NPCS),
    }
    for key, entry in entries.items():
        screens.blank(page, f"ledger/{key}").fill(entry)
    printed = print_out(page)
    assert len(reading.sizes(printed)) == 1
    letters = typed_letters(printed, before)
    assert min(each["size"] for each in letters) > 6.9

    page.emulate_media(media="print")
    page.set_viewport_size({"width": 794, "height": 1123})
    for key, entry in entries.items():
        box = screens.blank(page, f"ledger/{key}").evaluate("e => e.getBoundingClientRect()")
        left, top, right, bottom = (box[side] * 0.75 for side in ("left", "top", "right", "bottom"))
        inside = [
            each["text"]
            for each in letters
            if left - 1 < each["x0"] < each["x1"] < right + 1
            and top - 2 < each["top"] < each["bottom"] < bottom + 2
        ]
        assert reading.squeezed("".join(inside)) == reading.squeezed(entry)


def test_what_does_not_fit_goes_on_to_further_pages(visit):
    page = visit(printkit.chase())
    stakes = screens.blank(page, "chase/2/stakes")
    stakes.fill(SAGA)
    screens.blank(page, "chase/1/runner").fill("Captain Brakka Kessik")
    screens.blank(page, "chase/1/rolls/1/die").fill("1" * 30)
    sheet, *further = reading.page_texts(print_out(page))
    assert all(words in sheet for words in ("Captain Brakka Kessik", "[1]", "On lap 0", "… [2]"))
    assert len(further) > 1
    in_full = reading.squeezed("".join(further))
    assert "1" * 30 in in_full and reading.squeezed(f"Stakes (2) {SAGA}") in in_full

    stakes.fill("Glory")
    screens.blank(page, "chase/1/rolls/1/die").fill("4")
    (sheet,) = reading.page_texts(print_out(page))
    assert "Glory" in sheet and "[" not in sheet


def test_without_scripts_a_blank_grows_to_print_its_entry(browser, folder):
    (path,) = printkit.ledger(races=2).save(folder / "ledger.html")
    entries = {"paint": NPCS[0], "races/1/purchase": NPCS[1], "npcs": "\n".join(NPCS[2:] * 8)}
    with browser.new_context(java_script_enabled=False) as context:
        (page := context.new_page()).goto(path.as_uri())
        assert len(reading.sizes(print_out(page))) == 1
        for key, entry in entries.items():
            screens.blank(page, f"ledger/{key}").fill(entry)
        assert reading.text(print_out(page)).count("coupling") == 42


def test_no_focus_ring_prints(visit):
    page = visit(printkit.chase())
    before = reading.ink_share(print_out(page), 0)
    for name in ("chase/1/runner", "chase/1/ending"):
        screens.blank(page, name).first.press("Shift")
        assert reading.ink_share(print_out(page), 0) == before


def test_cards_say_which_paper_they_are_for(visit):
    page = visit(printkit.cards("harbor-loop"), paper="letter")
    assert screens.is_in_view(page.get_by_text("This file is for Letter paper"))


@pytest.mark.parametrize(("made_for", "printed_on"), [("a4", "Letter"), ("letter", "A4")])
@pytest.mark.parametrize("options", [{}, {"size": "poker", "backs": "long-edge"}, {"size": "3x5"}])
def test_cards_keep_their_size_and_middle_on_the_other_paper(visit, made_for, printed_on, options):
    page = visit(printkit.cards("harbor-loop", **options), paper=made_for)
    own, other = (reading.pages(page.pdf(format=paper)) for paper in (made_for, printed_on))
    assert len(own) == len(other) and own[0].height != pytest.approx(other[0].height, abs=9)

    def from_the_middle(side):
        shapes = [*side.chars, *side.rects]
        across = [each[edge] - side.width / 2 for each in shapes for edge in ("x0", "x1")]
        down = [each[edge] - side.height / 2 for each in shapes for edge in ("top", "bottom")]
        return len(side.chars), min(across), max(across), min(down), max(down)

    for one, two in zip(own[:2], other, strict=False):
        assert from_the_middle(two) == pytest.approx(from_the_middle(one), abs=2)


_ONLY_JUST_FITTING = """(input) => {
    const room = parseFloat(input.closest(".blank").style.getPropertyValue("--wide")) * 4 / 3;
    const ruler = input.parentElement.appendChild(document.createElement("div"));
    ruler.className = "trial";
    ruler.style.width = "max-content";
    let best = { width: 0 };
    for (let mix = 0; mix < 1000; mix++) {
        const digits = [...`${mix}`.padStart(3, "0")];
        const name = `Zo${digits.map((count, at) => "mai"[at].repeat(count)).join("")}`;
        ruler.textContent = name;
        const { width } = ruler.getBoundingClientRect();
        if (best.width < width && width <= room) best = { name, width };
    }
    ruler.remove();
    return best.name;
}"""


@pytest.mark.parametrize("key", ["riders/1/team", "riders/1/skill", "segments/1/1/status"])
def test_a_name_that_only_just_fits_prints_on_one_line(visit, key):
    page = visit(printkit.racelog("harbor-loop", racers=1))
    before, field = print_out(page), screens.blank(page, f"racelog/{key}")
    name = field.evaluate(_ONLY_JUST_FITTING)
    field.fill(name)
    letters = typed_letters(print_out(page), before)
    assert "".join(each["text"] for each in letters) == name
    assert len({round(each["top"]) for each in letters}) == 1
