"""Times the browser edition beside a bare Pyodide and the desktop studio, all on loopback."""

import gzip
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import live

ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "web"), str(ROOT / "tests" / "web")]

from file_server import serving  # noqa: E402

from pins import PYODIDE  # noqa: E402
from tools import write_folder  # noqa: E402

MILLISECONDS_TO_WAIT = 300_000
BARE = {
    "index.html": b"""<!doctype html><script>
        const worker = new Worker("worker.js", { type: "module" });
        window.booted = new Promise((resolve) => (worker.onmessage = () => resolve(Date.now())));
    </script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}
# Notes when the first preview is answered and when it is painted, by the computer's clock.
WATCH = """addEventListener("DOMContentLoaded", () => {
  const pages = document.querySelector(".pages");
  if (!pages) return;
  const usual = window.fetch;
  window.fetch = (address, options) => usual(address, options).finally(() => {
    if (address.endsWith("/preview")) top.answered ??= Date.now();
  });
  const painted = () => setTimeout(() => (top.painted ??= Date.now()));
  new MutationObserver(() => pages.querySelector("img") && requestAnimationFrame(painted))
    .observe(pages, { childList: true });
})"""


class Server(NamedTuple):
    origin: str
    sent: list[tuple[float, str]]
    """When each file was sent, in seconds, and its path."""


@contextmanager
def served():
    site, bare, sent = Path("site").resolve(), Path("bare").resolve(), []
    subprocess.run([sys.executable, ROOT / "web/build.py", site], check=True, stdout=sys.stderr)
    write_folder(bare, PYODIDE.files | BARE)
    folders = {"site": site, "bare": bare}
    with serving(folders, lambda path: sent.append((time.time(), path))) as origin:
        yield Server(origin, sent)


def compressed_size(path):
    data = Path(path).read_bytes()
    return min(len(data), len(gzip.compress(data, compresslevel=6)))


@contextmanager
def new_visitor(browser):
    """A tab with nothing cached or stored."""
    with browser.new_context(viewport=live.WINDOW) as window:
        window.set_default_timeout(MILLISECONDS_TO_WAIT)
        yield window.new_page()


def seconds_until(tab, moment):
    return tab.evaluate(f"async () => (await {moment} - performance.timeOrigin) / 1000")


def first_visit(browser, server):
    """The bytes and seconds to the solo race's preview, for someone who picks it at once."""
    with new_visitor(browser) as tab:
        tab.add_init_script(WATCH)
        server.sent.clear()
        tab.goto(f"{server.origin}site/", wait_until="domcontentloaded")
        tab.locator(".tiles a[href$='make/solo']").dispatch_event("click")
        tab.wait_for_function("() => window.painted", polling=200)
        # From then on the site fetches all the rest, to work offline.
        answered = tab.evaluate("answered") / 1000
        seconds = seconds_until(tab, "painted")
    return sum(compressed_size(path) for at, path in server.sent if at <= answered), seconds


def bare_boot(browser, server):
    with new_visitor(browser) as tab:
        tab.goto(f"{server.origin}bare/")
        return seconds_until(tab, "booted")


def first_visits(server, rounds):
    """Three series, taken in turns: a first visit's bytes, its seconds, and a bare boot's."""
    with live.chromium() as browser:
        runs = [(*first_visit(browser, server), bare_boot(browser, server)) for _ in range(rounds)]
    return zip(*runs, strict=True)


def changes(server, printkit, rounds):
    """For each job: its name, what is changed, and the seconds on the site and on the desktop."""
    with (
        live.desktop_studio(printkit) as address,
        live.chromium() as browser,
        new_visitor(browser) as shell,
        new_visitor(browser) as desktop,
    ):
        shell.goto(f"{server.origin}site/")
        frame = shell.wait_for_selector("#studio.shown").content_frame()
        samples = [*Path().glob("*.csv"), *Path().glob("*.toml")]
        frame.locator(".drop [type=file]").set_input_files(samples)
        frame.wait_for_selector(".said p")
        # Filling the cache would take time from the changes.
        shell.evaluate("import('./offline.js').then((module) => module.keepOffline())")
        for job, (path, (name, text, change)) in live.JOBS.items():
            # So that the last job's pages are not taken for this one's.
            frame.evaluate("document.querySelector('.pages')?.remove()")
            shell.goto(f"{server.origin}site/#/make/{path}")
            frame.wait_for_selector(".pages img")
            desktop.goto(f"{address}make/{path}")
            desktop.wait_for_selector(".pages img")
            typed = ([name, text.format(number)] for number in range(1, rounds + 1))
            times = [
                [tab.evaluate(live.CHANGE, each) for tab in (frame, desktop)] for each in typed
            ]
            yield job, change, *zip(*times, strict=True)
