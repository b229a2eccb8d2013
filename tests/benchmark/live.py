"""Times the studio in Chromium, from a change in a form until the new pages are on the screen."""

import shutil
import subprocess
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

SEED, PILOT, MARGIN = (
    ("seed", "BENCH-{}", "A new seed"),
    ("pilot", "Pilot {}", "The pilot's name"),
    ("margin", "5.{}mm", "The margin"),
)
JOBS = {
    "One scoresheet": ("scoresheet", PILOT),
    "One solo sheet": ("solo", SEED),
    "Garang's cards": ("cards", MARGIN),
    "10,000 solo sheets": ("solo?count=10000", SEED),
    "The campaign's booklet": ("zine", SEED),
    "Cards for 500 segments": ("cards?track=track500.csv", MARGIN),
    "A race log of 200 riders by 500 segments": (
        "racelog?track=track500.csv&riders=riders.csv",
        MARGIN,
    ),
    "A zine of 400 pages": ("zine?file=zine400.toml", SEED),
}
WINDOW = {"width": 1280, "height": 800}
CHANGE = """([name, text]) => new Promise((resolve) => {
  const input = document.querySelector(`[data-name=${name}] input`);
  const start = performance.now();
  const painted = () => setTimeout(() => resolve((performance.now() - start) / 1000));
  new MutationObserver(() => requestAnimationFrame(painted))
    .observe(document.querySelector(".pages"), { childList: true });
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
})"""


@contextmanager
def desktop_studio(printkit):
    """Runs the studio, and gives its address."""
    command = [printkit, "studio", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        try:
            yield next(line.strip() for line in studio.stdout if line.startswith("http"))
        finally:
            studio.terminate()
            studio.communicate()


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


def timings(printkit, rounds):
    """For each job: its name, what is changed, and the seconds that each change took."""
    with desktop_studio(printkit) as address, chromium() as browser:
        tab = browser.new_page(viewport=WINDOW)
        for job, (path, (name, text, change)) in JOBS.items():
            tab.goto(f"{address}make/{path}")
            tab.wait_for_selector(".pages img")
            changes = ([name, text.format(number)] for number in range(1, rounds + 1))
            yield job, change, [tab.evaluate(CHANGE, each) for each in changes]
