"""Playing a page in the browser: many entries at a time, since each call to it is slow."""

from printkit.games.scrib_doon.ruleset import ACTION_LETTERS
from printkit.games.scrib_doon.solo import Race

ACTIONS = {letter: id for id, letter in ACTION_LETTERS.items()}

_ENTER = """(entries) => {
    for (const [name, value] of entries) {
        const inputs = [...document.getElementsByName(name)];
        if (!inputs.length) throw new Error(`No blank is called ${name}`);
        if (inputs[0].type === "radio") inputs.find((each) => each.value === value).click();
        else if (inputs[0].type === "checkbox") inputs[0].checked === value || inputs[0].click();
        else {
            inputs[0].value = value;
            inputs[0].dispatchEvent(new Event("input", { bubbles: true }));
        }
    }
}"""
_READ = """(start) => {
    const found = {};
    for (const input of document.querySelectorAll(`main [name^="${start}"]`)) {
        const key = input.name.slice(start.length);
        if (input.type === "radio") found[key] = input.checked ? input.value : found[key] ?? "";
        else found[key] = input.type === "checkbox" ? input.checked : input.value;
    }
    return found;
}"""
_STRAYS = """() => [...document.querySelectorAll(".strays dt")].map(term => [
    term.textContent,
    term.nextSibling.querySelector("polyline")?.getAttribute("points")
        ?? term.nextSibling.textContent,
])"""

_PRESS = """(words) => [...document.querySelectorAll(".play-panel button")]
    .find(button => [...button.children].map(each => each.textContent).join(" ").includes(words))
    .click()"""


def enter(page, sheet, entries):
    page.evaluate(_ENTER, [(f"{sheet}/{key}", value) for key, value in entries.items()])


def _value(text):
    try:
        return text if isinstance(text, bool) else int(text.replace("−", "-"))
    except ValueError:
        return text


def read(page, sheet):
    """What each blank holds, by its key, with numbers as numbers."""
    return {key: _value(text) for key, text in page.evaluate(_READ, f"{sheet}/").items()}


def blank(page, name):
    return page.locator(f'[name="{name}"]')


def pick(page, sheet, line):
    """Leaves alone what is picked already, which a second tap would take back."""
    picked = read(page, sheet)
    picks = {f"turns/{row}/pick": ACTIONS[letter] for row, letter in enumerate(line, 1)}
    picks = {key: action for key, action in picks.items() if picked[key] != action}
    enter(page, sheet, picks)


def line_for(course, garage, choose):
    """The choices of a pilot who has seen the board, and takes the `max` or the `min`."""
    line, losses = "", 0
    for results in zip(*Race("A", course, garage).results, strict=True):
        line += "TOB"[results.index(choose(results))]
        losses += choose(results) < 0
        if len(line) == course.turns or losses == course.negatives > 0:
            return line
    raise AssertionError("The race has no end.")


def press(page, words):
    """The first button of a panel whose label and price have these words."""
    page.evaluate(_PRESS, words)


def garage_says(page):
    return page.locator("details.play-panel").text_content()


def refusal(page):
    return page.locator(".refusal").inner_text()


def notes(page):
    return " ".join(page.locator(".play-note").all_text_contents())


def strays(page):
    """The entries that no blank holds, by their labels. A drawing is its points."""
    return dict(page.evaluate(_STRAYS))
