"""Looking at HTML in a browser as a player would."""

from pathlib import Path

from tests.conftest import lacking

PHONE = {"width": 360, "height": 740}
TURNED_PHONE = {"width": 740, "height": 360}
TABLET = {"width": 1024, "height": 768}
DESK = {"width": 1280, "height": 720}
WARNS_BEFORE_CLOSING = "() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))"

_AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
_FAULTS = """() => {
    const shown = kinds => [...document.querySelectorAll(kinds)].filter(e => e.checkVisibility());
    const box = each => each.getBoundingClientRect();
    const size = each => parseFloat(getComputedStyle(each).fontSize);
    const inputs = shown("main :is(input, textarea, button)");
    const labels = inputs.map(each => each.getAttribute("aria-label") ?? each.innerText);
    const found = {
        "off the screen": shown("main :is(p, li, h1, h2, h3, input, textarea)")
            .filter(each => box(each).right > innerWidth && !each.closest("thead")),
        "scrolls sideways": shown("html, .scroll").filter(e => e.scrollWidth > e.clientWidth + 8),
        "cut": shown("input[type=text], textarea").filter(
            each => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight),
        "small type": shown("p, li").filter(each => size(each) < 12),
        "small label": shown(".redrawn > svg > text")
            .filter(each => size(each) * each.getScreenCTM().a < 9),
        "small target": [...inputs, ...shown("a.link")].map(each => each.closest("label") ?? each)
            .filter(each => Math.min(box(each).width, box(each).height) < 43.5),
        "no label of its own": inputs.filter(
            (each, at) => !labels[at] || labels.indexOf(labels[at]) !== at),
    };
    return Object.entries(found).flatMap(
        ([fault, all]) => all.slice(0, 2).map(each => `${fault}: ${each.outerHTML.slice(0, 200)}`));
}"""
_IN_VIEW = """each => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
}"""


def blank(page, name):
    return page.locator(f"[name='{name}']")


def is_in_view(locator):
    return locator.evaluate(_IN_VIEW)


def faults(page):
    """What would spoil the page on a phone or a tablet."""
    return page.evaluate(_FAULTS)


def axe_violations(page):
    if not _AXE.exists():
        lacking("axe-core is not installed: run npm install")
    page.evaluate(_AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then(all => all.violations)")
    return [(each["id"], each["nodes"][0]["html"]) for each in found]
