"""Times Chromium from opening a file of solo sheets until its first sheet has added up a tap."""

import time

from live import WINDOW, chromium

# A player can tap once the bar shows. The sums then fill a blank that was empty.
PLAY = """async () => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector("#play-bar:not([hidden])")) await frame();
  const blanks = [...document.querySelectorAll(".page:first-child [data-kind=number]")];
  const entries = () => blanks.map((blank) => blank.value).join();
  const before = entries();
  document.querySelector(".pick input, .stop input").click();
  await frame();
  if (entries() === before) throw new Error("The tap changed no sum.");
  return performance.now() / 1000;
}"""
ALL_HERE = """() => {
  window.notice ??= document.querySelector(".arriving");
  return document.readyState === "complete" && (!notice || notice.hidden);
}"""


def timings(paths, rounds):
    """For each round and file: the seconds until the tap is shown, and until every sheet is."""
    with chromium() as browser:
        for _ in range(rounds):
            yield [_opened(browser, path) for path in paths]


def _opened(browser, path):
    with browser.new_context(viewport=WINDOW) as context:
        tab = context.new_page()
        start = time.perf_counter()
        tab.goto(path.resolve().as_uri(), wait_until="commit")
        usable = tab.evaluate(PLAY)
        tab.wait_for_function(ALL_HERE, polling=100, timeout=0)
        return usable, time.perf_counter() - start
