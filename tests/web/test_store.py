"""store.js on its own, with Chromium's IndexedDB and a real Pyodide in each of two tabs."""

import pytest
from playwright.sync_api import Error

from tests.web.file_server import serving

_NEW_WORKER = """() => {
    const script = new Blob([], { type: "text/javascript" });
    window.worker = new Worker(URL.createObjectURL(script), { type: "module" });
}"""
# With `onPause` the work waits, with its changes made, until `goOn()` is called.
_START = """async () => {
    const { bootPython } = await import(`${location.origin}/games/boot.js`);
    const pyodide = await bootPython(`${location.origin}/games/`);
    pyodide.runPython("import os, shutil; from pathlib import Path; top = Path('/printkit')");
    self.startAfresh = async (site) => {
        pyodide.runPython("shutil.rmtree(top, ignore_errors=True)");
        const script = `${location.origin}/${site}/store.js?${crypto.randomUUID()}`;
        const { withFolder } = await import(script);
        self.run = (program, onPause) => withFolder(pyodide, async () => {
            const result = pyodide.runPython(program);
            if (onPause) await new Promise((resolve) => onPause((self.goOn = resolve)));
            onPause = null;
            return result;
        });
    };
}"""
_EVERYTHING = """' '.join(
    f"{path.relative_to(top)}={path.read_text() if path.is_file() else '/'}"
    for path in sorted(top.rglob('*')))"""


def start_worker(page, origin):
    # Any page of this origin that runs no script.
    page.goto(f"{origin}games/vendor/")
    with page.expect_worker() as started:
        page.evaluate(_NEW_WORKER)
    started.value.evaluate(_START)
    return started.value


@pytest.fixture(scope="module")
def booted(site, browser):
    with serving({"games": site, "other": site}) as origin, browser.new_context() as window:
        yield [start_worker(window.new_page(), origin) for _ in range(2)]


@pytest.fixture
def tabs(booted):
    for tab in booted:
        tab.evaluate("startAfresh('games')")
    run(booted[0], "_ = shutil.rmtree(top), top.mkdir()")
    return booted


def run(tab, program):
    return tab.evaluate("(program) => run(program)", program)


def start_paused(tab, program):
    script = "async (program) => void await new Promise((done) => (self.job = run(program, done)))"
    tab.evaluate(script, program)


def test_each_request_sees_what_the_other_tab_wrote_renamed_and_deleted(tabs):
    first, second = tabs
    run(first, "(top / 'a').mkdir(); (top / 'a/é.md').write_text('1')")
    assert run(second, _EVERYTHING) == "a=/ a/é.md=1"
    run(second, "(top / 'a/é.md').write_text('2')")
    assert run(first, _EVERYTHING) == "a=/ a/é.md=2"
    run(first, "_ = (top / 'a/é.md').rename(top / 'b'), (top / 'a').rmdir()")
    run(first, "_ = (top / 'b').rename(top / 'a')")
    assert run(second, _EVERYTHING) == "a=2"
    run(second, "(top / 'a').unlink()")
    assert run(first, _EVERYTHING) == ""


def test_files_keep_their_times_and_belong_to_one_site(tabs):
    tab, _ = tabs
    run(tab, "(top / 'a').write_text('1'); os.utime(top / 'a', (5, 5))")
    tab.evaluate("startAfresh('other')")
    assert run(tab, _EVERYTHING) == ""
    tab.evaluate("startAfresh('games')")
    assert run(tab, "(top / 'a').stat().st_mtime") == 5


def test_a_long_job_blocks_no_save_and_is_not_repeated(tabs):
    first, second = tabs
    start_paused(first, _EVERYTHING)
    run(second, "(top / 'a').write_text('1')")
    assert first.evaluate("goOn(), job") == ""


def test_of_two_saves_at_once_the_later_sees_the_earlier(tabs):
    first, second = tabs
    start_paused(first, "(top / ('b' if (top / 'a').exists() else 'a')).write_text('slow')")
    run(second, "(top / 'a').write_text('quick')")
    first.evaluate("goOn(), job")
    assert run(first, _EVERYTHING) == run(second, _EVERYTHING) == "a=quick b=slow"


def test_work_that_fails_leaves_nothing(tabs):
    tab, _ = tabs
    run(tab, "(top / 'a').write_text('1'); (top / 'b').write_text('2')")
    changes = "(top / 'a').write_text('3'); (top / 'b').unlink(); (top / 'c').mkdir()"
    with pytest.raises(Error, match="ZeroDivisionError"):
        run(tab, f"{changes}; (top / 'c/d').touch(); 1 / 0")
    assert run(tab, _EVERYTHING) == "a=1 b=2"
